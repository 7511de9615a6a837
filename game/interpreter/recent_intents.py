"""The intents of the last few turns, which short replies and pronouns refer to."""

from collections.abc import Iterable
from itertools import islice

from game.engine.intents import Intent, Miss, Verb

_TURNS_BACK = 6


def recent_of(turns: Iterable[list[Intent]]) -> list[Intent]:
    """`turns` runs from the latest back, and is read only as far as it bears on the next input."""
    recent: list[Intent] = []
    for intents in islice(turns, _TURNS_BACK):
        waiting = intents and (intents[-1].asked or intents[-1].verb == Verb.UNCLEAR)
        if waiting and all(map(_is_an_aside, recent)):
            return [*recent, *intents]  # The question is still open.
        recent[:0] = intents
        if not intents or not all(_is_an_aside(x) or x.verb == Verb.GO for x in intents):
            break
    return recent


def _is_an_aside(intent: Intent) -> bool:
    return intent.verb == Verb.ASK or Miss.OUT_OF_CHARACTER in intent.options
