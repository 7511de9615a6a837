"""Works out the state at every turn of a save: its current line, and then the lines it left."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from game.engine.state import State
from game.narration.scene import Scene
from game.saves.contents import Contents, LeftTurn, SavedEvent, SavedTurn, Step, unfold
from game.saves.envelope import BadSave
from game.saves.replaying import replay_turn
from game.turns.branch_points import TurnVersion, VerdictEvent
from worlds.spec.world import World

_Asked = frozenset[tuple[str, str, str]]


@dataclass(frozen=True)
class UnfoldedTurn:
    number: int
    saved: SavedTurn
    scene: Scene
    told: State  # once its narration had been shown
    end: State  # once its verdicts had landed
    asked_before: _Asked  # what the judge had been asked on its line, if it was replayed
    asked: _Asked


def unfold_save(
    world: World, contents: Contents, *, replay: bool
) -> Iterator[tuple[int, UnfoldedTurn, LeftTurn | None]]:
    """Each turn with its place in the save. Parents come before their children.

    With `replay`, only what the rules give is kept. A left line is cut short where they give
    something else, since a turn that went wrong is just the kind that a player undoes.
    """

    def unfolded(number: int, saved: SavedTurn, before: State, earlier: _Asked) -> UnfoldedTurn:
        [(scene, told, end)], asked = unfold(world, [saved], before), set(earlier)
        if replay:
            saved = replay_turn(number, saved, scene, end, asked, contents.names_told)
            [(scene, told, end)] = unfold(world, [saved], before)
        return UnfoldedTurn(number, saved, scene, told, end, earlier, frozenset(asked))

    def played_from(parent: UnfoldedTurn, left: LeftTurn) -> UnfoldedTurn:
        if version := left.parent_version:
            earlier = _in_version(parent.saved, version)
            parent = unfolded(parent.number, earlier, parent.scene.before, parent.asked_before)
            landed = (each for each in parent.saved.events if each.step == Step.VERDICT)
            version.events = [VerdictEvent.model_validate(dict(each)) for each in landed]
        return unfolded(parent.number + 1, left.turn, parent.end, parent.asked)

    last_child = {left.parent: at for at, left in enumerate(contents.left)}
    parents: dict[int, UnfoldedTurn | None] = {}
    state, asked = State(), _Asked()
    for number, saved in enumerate(contents.turns):
        turn = unfolded(number, saved, state, asked)
        state, asked = turn.end, turn.asked
        if number in last_child:
            parents[number] = turn
        yield number, turn, None
    for at, left in enumerate(contents.left):
        parent = parents.pop(left.parent) if last_child[left.parent] == at else parents[left.parent]
        place, child = len(contents.turns) + at, None
        with suppress(BadSave):
            child = played_from(parent, left) if parent else None
        if place in last_child:
            parents[place] = child
        if child:
            yield place, child, left


def _in_version(turn: SavedTurn, version: TurnVersion) -> SavedTurn:
    if not version.chosen <= len(version.tellings) <= len(turn.tellings):
        raise ValueError("The version has tellings that its turn lacks.")
    events = [each for each in turn.events if each.step != Step.VERDICT]
    events += [SavedEvent(step=Step.VERDICT, **dict(each)) for each in version.events]
    tellings = [
        telling.model_copy(update={"prose": prose})
        for telling, prose in zip(turn.tellings, version.tellings, strict=False)
    ]
    changes = {"landings": version.landings, "events": events, "tellings": tellings}
    return turn.model_copy(update=changes)
