"""Moves the story's clock. No other module creates a `TimePassed` event."""

from collections.abc import Callable

from game.engine.events import TimePassed
from game.engine.play import Play
from game.engine.state import HOUR


def advance_clock(play: Play, minutes: int, hourly: Callable[[Play], bool] | None = None) -> int:
    """Let time pass, and return how many minutes did.

    `hourly` is called after each full hour, and cuts the rest short by returning True.
    """
    passed = 0
    while passed < minutes:
        step = min(minutes - passed, HOUR) if hourly else minutes
        play.emit(TimePassed(step))
        passed += step
        if hourly and step == HOUR and hourly(play):
            break
    return passed
