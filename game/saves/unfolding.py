"""Works out the state at every turn of a save: its current line, and then the lines it left."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.campaigns.branch_points import TurnVersion, VerdictEvent
from game.engine.state import State
from game.narration.scene import Scene
from game.saves.contents import Contents, LeftTurn, SavedEvent, SavedTurn, Step, unfold
from game.saves.replaying import replay_turn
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
) -> Iterator[tuple[UnfoldedTurn, LeftTurn | None]]:
    """Parents come before their children. With `replay`, only what the rules give is kept."""

    def unfolded(number: int, saved: SavedTurn, before: State, earlier: _Asked) -> UnfoldedTurn:
        [(scene, told, end)], asked = unfold(world, [saved], before), set(earlier)
        if replay:
            saved = replay_turn(number, saved, scene, end, asked, contents.hero_name)
            [(scene, told, end)] = unfold(world, [saved], before)
        return UnfoldedTurn(number, saved, scene, told, end, earlier, frozenset(asked))

    last_child = {left.parent: at for at, left in enumerate(contents.left)}
    parents: dict[int, UnfoldedTurn] = {}
    state, asked = State(), _Asked()
    for number, saved in enumerate(contents.turns):
        turn = unfolded(number, saved, state, asked)
        state, asked = turn.end, turn.asked
        if number in last_child:
            parents[number] = turn
        yield turn, None
    for at, left in enumerate(contents.left):
        parent = parents.pop(left.parent) if last_child[left.parent] == at else parents[left.parent]
        if version := left.parent_version:
            earlier = _in_version(parent.saved, version)
            parent = unfolded(parent.number, earlier, parent.scene.before, parent.asked_before)
            landed = (each for each in parent.saved.events if each.step == Step.VERDICT)
            version.events = [VerdictEvent.model_validate(dict(each)) for each in landed]
        turn = unfolded(parent.number + 1, left.turn, parent.end, parent.asked)
        if (index := len(contents.turns) + at) in last_child:
            parents[index] = turn
        yield turn, left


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
