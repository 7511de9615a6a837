"""Plays turns on the real engine, without narration, and counts them against a work budget."""

from dataclasses import dataclass

from game.engine.after_narration import finish_scene
from game.engine.clarifications import awaiting_yes
from game.engine.intents import Intent
from game.engine.play import Play
from game.engine.resolve import just, resolve
from game.engine.state import State
from game.engine.verdicts import earned_questions, grant_verdicts
from game.interpreter.parser import parse
from game.narration.finishing import finish
from game.narration.scene import Scene
from worlds.spec.world import World

Action = Intent | str  # a line is typed, for what only the parser can decide


def advance(world: World, state: State, action: Action) -> State | None:
    """Return the state after an action, confirming it if asked. None if no turn was played."""
    plan = (lambda look: parse(action, look)) if isinstance(action, str) else just(action)
    outcome = resolve(world, state, plan)
    if outcome.intents[-1].asked and (meant := awaiting_yes(outcome.intents)):
        outcome = resolve(world, state, just(*outcome.intents[:-1], meant))
    if outcome.state.turn == state.turn:
        return None
    if outcome.state.tellable:
        play, _ = finish(Scene(world, state, outcome.state, outcome.events))
    else:  # no narration could release a token
        finish_scene(play := Play(world, outcome.state), ())
    while earned := earned_questions(world, play.state):
        grant_verdicts(play, earned)
    return play.state


@dataclass(frozen=True, slots=True)
class Path:
    state: State
    action: Action = ""
    before: "Path | None" = None

    def turns(self) -> list["Path"]:
        """Return the path's turns, from the first to this one."""
        turns, path = [], self
        while path.before:
            turns.append(path)
            path = path.before
        return turns[::-1]


class OutOfBudget(Exception):
    pass


class Simulator:
    """Plays turns up to an allowance, which counts work and not time so that results repeat."""

    def __init__(self, world: World, allowance: int, untypable: set[Action]) -> None:
        self.world = world
        self.allowance = allowance
        self._untypable = untypable

    def spend(self) -> None:
        if self.allowance <= 0:
            raise OutOfBudget
        self.allowance -= 1

    def play(self, path: Path, action: Action) -> Path | None:
        if path.state.over or action in self._untypable:
            return None
        self.spend()
        state = advance(self.world, path.state, action)
        return Path(state, action, path) if state else None
