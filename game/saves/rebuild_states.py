"""Works out the state at every turn of a save: its current line, and then the lines it left."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from game.engine.events import Event
from game.engine.state import State
from game.narration.scene import Scene
from game.saves.contents import Contents, LeftTurn, SavedEvent, SavedTurn, Step
from game.saves.envelope import BadSave
from game.saves.replaying import replay_turn
from game.turns.branch_points import TurnVersion, VerdictEvent
from worlds.spec.world import World

_Asked = frozenset[tuple[str, str, str]]


@dataclass(frozen=True)
class RebuiltTurn:
    number: int
    saved: SavedTurn
    scene: Scene
    told: State  # after its narration
    end: State  # after its verdicts
    asked_before: _Asked  # what the judge had been asked on its line, if it was replayed
    asked: _Asked
    place: int  # in the save's `turns` followed by its `left`
    left: LeftTurn | None = None


def rebuild_turns(world: World, contents: Contents, *, replay: bool) -> Iterator[RebuiltTurn]:
    """Yield every turn of a save, parents before their children.

    With `replay`, only what the rules give is kept. A left line is cut short where they give
    something else, since a turn that went wrong is just the kind that a player undoes.
    """

    def rebuild(number: int, saved: SavedTurn, before: State, earlier: _Asked) -> RebuiltTurn:
        (scene, told, end), asked = _apply_turn(world, saved, before), set(earlier)
        if replay:
            saved = replay_turn(number, saved, scene, end, asked, contents.names_told)
            scene, told, end = _apply_turn(world, saved, before)
        return RebuiltTurn(number, saved, scene, told, end, earlier, frozenset(asked), number)

    def played_from(parent: RebuiltTurn, left: LeftTurn) -> RebuiltTurn:
        if version := left.parent_version:
            earlier = _in_version(parent.saved, version)
            parent = rebuild(parent.number, earlier, parent.scene.before, parent.asked_before)
            verdicts = (each for each in parent.saved.events if each.step == Step.VERDICT)
            version.events = [VerdictEvent.model_validate(dict(each)) for each in verdicts]
        return rebuild(parent.number + 1, left.turn, parent.end, parent.asked)

    last_child = {left.parent: at for at, left in enumerate(contents.left)}
    parents: dict[int, RebuiltTurn | None] = {}
    state, asked = State(), _Asked()
    for number, saved in enumerate(contents.turns):
        turn = rebuild(number, saved, state, asked)
        state, asked = turn.end, turn.asked
        if number in last_child:
            parents[number] = turn
        yield turn
    for at, left in enumerate(contents.left):
        parent = parents.pop(left.parent) if last_child[left.parent] == at else parents[left.parent]
        place, child = len(contents.turns) + at, None
        with suppress(BadSave):
            child = played_from(parent, left) if parent else None
        if place in last_child:
            parents[place] = child
        if child:
            yield replace(child, place=place, left=left)


def _apply_turn(world: World, turn: SavedTurn, before: State) -> tuple[Scene, State, State]:
    """Return the turn's scene, the state after its narration, and that after its verdicts."""
    happened = turn.load(Step.RESOLVE)
    scene = Scene(world, before, _after(before, happened), happened, turn.input, turn.typed)
    told = _after(scene.after, turn.load(Step.CLOSE))
    return scene, told, _after(told, turn.load(Step.VERDICT))


def _after(before: State, happened: Sequence[Event]) -> State:
    state = before.copy()
    for each in happened:
        each.apply(state)
    return state


def _in_version(turn: SavedTurn, version: TurnVersion) -> SavedTurn:
    if not version.chosen <= len(version.tellings) <= len(turn.tellings):
        raise ValueError("The version has tellings that its turn lacks.")
    events = [each for each in turn.events if each.step != Step.VERDICT]
    events += [SavedEvent(step=Step.VERDICT, **dict(each)) for each in version.events]
    tellings = [
        telling.model_copy(update={"prose": prose})
        for telling, prose in zip(turn.tellings, version.tellings, strict=False)
    ]
    changes = {"verdict_batches": version.verdict_batches, "events": events, "tellings": tellings}
    return turn.model_copy(update=changes)
