"""What the narrator's prompt takes from before this turn, and which rounds it holds whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.llm import estimate_tokens
from game.memory.recollection import Recollection

ROUNDS_SHARE = 0.37  # of the context
# Each is how many turns apart compactions are, and how many rounds one leaves. The first plan whose
# rounds fit is used. All of them fall on fixed turn numbers, so that prompts share their start.
_COMPACTIONS = ((16, 4), (16, 2), (8, 4), (8, 2), (4, 2), (2, 1), (1, 1))
_LABEL_TOKENS = 16


@dataclass(frozen=True, slots=True)
class PastTurn:
    number: int
    input: str
    narration: str


@dataclass(frozen=True)
class Preferences:
    """What the player has asked of the narrator."""

    hero_name: str = ""
    scene_length: str = "medium"


@dataclass(frozen=True)
class History:
    rounds: Sequence[PastTurn] = ()
    summary: Sequence[Recollection] = ()  # the same from one compaction to the next
    memories: Sequence[Recollection] = ()  # candidates for this turn
    preferences: Preferences = field(default_factory=Preferences)


def earliest_round(number: int) -> int:
    """The first round that the prompt for this turn can hold."""
    return _first_round(number, *_COMPACTIONS[0])


def rounds_that_fit(rounds: list[PastTurn], number: int, context_tokens: int) -> list[PastTurn]:
    """The rounds since the last compaction before turn `number`. The latest is always kept."""
    sizes = [estimate_tokens(each.input + each.narration) + _LABEL_TOKENS for each in rounds]
    for plan in _COMPACTIONS:
        first = _first_round(number, *plan)
        skipped = sum(each.number < first for each in rounds)
        if sum(sizes[skipped:]) <= context_tokens * ROUNDS_SHARE:
            return rounds[skipped:]
    return rounds[-1:]


def _first_round(number: int, interval: int, kept: int) -> int:
    compacted = (number - 1 - kept) // interval * interval
    return compacted + 1 if compacted > 0 else 0
