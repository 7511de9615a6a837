"""Plays an author's walkthrough as a player would type it, with no model."""

from dataclasses import dataclass

from game.engine.intents import Verb
from game.playtest.session import PlayedTurn, Session
from worlds.spec.world import Walkthrough, World

# What the parser falls back on when the words match nothing. A player is not refused for that,
# but an author who wrote such a step almost always meant something else by it.
_IDLE = (Verb.STORY, Verb.MUSE)


@dataclass(frozen=True)
class FailedStep:
    number: int  # from 1
    step: str
    why: str

    def __str__(self) -> str:
        return f'Step {self.number}, "{self.step}": {self.why}'


@dataclass(frozen=True)
class Replay:
    session: Session
    reached: bool
    failed_step: FailedStep | None  # the first step that was refused or not understood


def replay(world: World, walkthrough: Walkthrough) -> Replay:
    """Play every step, even after one fails, since the story may still reach its ending."""
    session = Session(world, walkthrough.hero, walkthrough.seed)
    failed_step = None
    for number, step in enumerate(walkthrough.steps, 1):
        why = _why_failed(session.type_and_confirm(step, *walkthrough.steps[number : number + 1]))
        if why and not failed_step:
            failed_step = FailedStep(number, step, why)
    return Replay(session, session.state.ending == walkthrough.ending, failed_step)


def _why_failed(played: PlayedTurn) -> str:
    if played.asked:  # The next step answers it.
        return ""
    if played.refused:
        return next(line.text for line in played.lines if line.refused)
    idle = all(intent.verb in _IDLE for intent in played.intents)
    rolled_or_changed = any(line.kind != "understood" for line in played.lines)
    return "It was not understood as an action." if idle and not rolled_or_changed else ""
