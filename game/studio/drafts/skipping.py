"""Builds the events that take a new story to the opening of a later act."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from game.engine import events
from game.engine.effects import impose_effects
from game.engine.play import Cause, Play
from game.engine.state import Status
from game.playtest.session import Session
from game.studio.drafts.effects import secrets_up_to
from game.studio.sources import Sources, next_acts
from worlds.spec.expressions import Call, Condition, Node, Operation
from worlds.spec.world import Act, World

# The hero should arrive unhurt and not in a fight.
_SKIPPED_EFFECTS = ("fight", "harm", "reveal")
_GRANTS = {"has": "gain", "flag": "set", "active": "start", "completed": "start", "owed": "promise"}
_MAX_DEPTH = 100


class Steps(NamedTuple):
    hero: str
    seed: int
    typed: tuple[str, ...]


def events_up_to_act(world: World, act: str, route: Steps) -> list[events.Event] | None:
    """Play a route until it opens the act, and return its events. None if it never does."""
    session = Session(world, route.hero, route.seed)
    for step in route.typed:
        if act in session.state.acts or session.state.over:
            break
        session.type_and_confirm(step)
    arrived = session.state.acts[-1] == act and not session.state.over
    return session.events if arrived else None


class ActSkipper:
    """Skips to an act with no route to follow, by granting what the earlier acts require."""

    def __init__(self, play: Play) -> None:
        self._play, self._world, self._sources = play, play.world, Sources(play.world)
        self._begun: set[Call] = set()
        self._depth = 0

    def advance_to(self, target: str) -> None:
        play = self._play
        for key, when in _acts_up_to(self._world, play.act, target):
            for name, milestone in play.act.milestones.items():
                if not milestone.optional:
                    self._make_test_true(Call("reached", (name,)))
            self._satisfy(when)
            play.emit(events.ActOpened(key))
            play.tell(play.text(play.act.opening), "frame", verbatim=True)

    def _satisfy(self, condition: Condition | None) -> None:
        if condition and not self._play.holds(condition):
            self._make_true(condition.tree)

    def _make_true(self, node: Node) -> None:
        if isinstance(node, Call):
            self._make_test_true(node)
        elif isinstance(node, Operation) and node.operator in ("and", "or"):
            for operand in node.operands if node.operator == "and" else node.operands[:1]:
                self._make_true(operand)

    def _make_test_true(self, test: Call) -> None:
        settled = not test.args or self._play.holds(Condition(str(test), test))
        if not (settled or test in self._begun or self._depth == _MAX_DEPTH):
            self._begun.add(test)
            self._depth += 1
            self._grant(test, str(test.args[0]))
            self._depth -= 1

    def _grant(self, test: Call, key: str) -> None:
        play, world = self._play, self._world
        if test.name == "done":
            self._satisfy(world.beats[key].when)
            play.emit(events.BeatDone(key))
            self._apply(world.beats[key].do)
        elif test.name == "reached":
            milestone = world.milestones[key]
            self._satisfy(milestone.when)
            for beat in milestone.shown_by[:1]:
                self._make_test_true(Call("done", (beat,)))
            play.emit(events.MilestoneReached(key))
            self._apply(milestone.do)
        else:
            # By the beat that grants it, so that the beat is not on offer afterwards.
            beats = [each.key for each in self._sources.of_call(test) if each.section == "beats"]
            for beat in beats[:1]:
                self._make_test_true(Call("done", (beat,)))
            if not play.holds(Condition(str(test), test)):
                self._force(test, key)

    def _force(self, test: Call, key: str) -> None:
        if test.name == "revealed":
            self._reveal(key)
        elif test.name == "met":
            self._play.emit(events.Met(key))
        elif test.name in _GRANTS:
            self._apply([Call(_GRANTS[test.name], test.args)])
        if test.name == "completed":
            self._satisfy(self._world.quests[key].done_when)
            self._play.emit(events.QuestClosed(key, Status.COMPLETED))
            self._apply(self._world.quests[key].reward)

    def _apply(self, effects: Iterable[Call]) -> None:
        for effect in effects:
            if effect.name == "reveal":
                self._reveal(str(effect.args[0]))
            elif effect.name not in _SKIPPED_EFFECTS:
                impose_effects(self._play, [effect], Cause())

    def _reveal(self, secret: str) -> None:
        play = self._play
        for key in secrets_up_to(self._world, secret):
            if key not in play.state.revealed:
                for token in self._world.secrets[key].tokens:
                    play.emit(events.TokenReleased(token))
                play.emit(events.SecretRevealed(key))


def _acts_up_to(world: World, now: Act, target: str) -> list[tuple[str, Condition | None]]:
    """Return the shortest run of acts, each with its branch's condition, or else the target."""
    acts = {act.id: act for act in world.acts}
    runs: dict[str, list[tuple[str, Condition | None]]] = {now.id: []}
    waiting = deque([now.id])
    while waiting:
        at = waiting.popleft()
        for key, when in next_acts(world, acts[at]).items():
            if key not in runs:
                runs[key] = [*runs[at], (key, when)]
                waiting.append(key)
    return runs.get(target, [(target, None)])
