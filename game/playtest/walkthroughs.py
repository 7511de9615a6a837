"""Plays an author's walkthrough as a player would type it, with no model."""

from dataclasses import dataclass

from game.engine.intents import Verb
from game.playtest.session import PlayedTurn, Session
from worlds.spec.world import Walkthrough, World

# What the parser falls back on when the words match nothing. A player is not refused for that,
# but an author who wrote such a step almost always meant something else by it.
_IDLE = (Verb.STORY, Verb.MUSE)


@dataclass(frozen=True)
class Stumble:
    number: int  # from 1
    step: str
    why: str

    def __str__(self) -> str:
        return f'Step {self.number}, "{self.step}": {self.why}'


@dataclass(frozen=True)
class Replay:
    table: Session
    reached: bool
    stumble: Stumble | None  # the first step that was refused or not understood


def replay(world: World, walkthrough: Walkthrough) -> Replay:
    """Every step is played, since a story can reach its ending in spite of a stumble."""
    table = Session(world, walkthrough.hero, walkthrough.seed)
    stumble = None
    for number, step in enumerate(walkthrough.steps, 1):
        why = _fault(table.insist(step, *walkthrough.steps[number : number + 1]))
        if why and not stumble:
            stumble = Stumble(number, step, why)
    return Replay(table, table.state.ending == walkthrough.ending, stumble)


def _fault(played: PlayedTurn) -> str:
    if played.asked:  # The next step answers it.
        return ""
    if played.refused:
        return next(line.text for line in played.lines if line.refused)
    idle = all(intent.verb in _IDLE for intent in played.intents)
    rolled_or_changed = any(line.kind != "understood" for line in played.lines)
    return "It was not understood as an action." if idle and not rolled_or_changed else ""
