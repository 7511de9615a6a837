"""Passages that the player has asked the narrator to keep in mind."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from django.db import transaction
from django.db.models import QuerySet

from game.memory.recall.story_index import StoryIndex
from game.memory.recall.terms import terms
from game.models import Campaign, Pin, Turn
from game.models.sql import select

# One fewer than the narrator is handed, so that the moment itself always has a say.
MOST_PINS = 3
_PINNED = """
    SELECT t.number, p.quote FROM game_pin p JOIN game_turn t ON t.id = p.turn_id
    WHERE p.campaign_id = %s AND t.on_line ORDER BY t.number, p.id
"""


class TooManyPins(Exception):
    pass


def pins_of(campaign: Campaign) -> QuerySet[Pin]:
    return Pin.objects.filter(campaign=campaign, turn__on_line=True).order_by("turn__number", "pk")


def current_quote(pin: Pin) -> str:
    """If its words are from a telling that was replaced, the nearest sentence of the chosen one."""
    turn, quoted = pin.turn, _letters(pin.quote)
    if quoted in _letters(turn.narration) or quoted in _letters(turn.input):
        return pin.quote
    if not any(quoted in _letters(each.narration) for each in turn.tellings.all()):
        return pin.quote
    words = set(terms(pin.quote))
    shared = {each.text: len(words.intersection(terms(each.text))) for each in turn.sentences}
    return max(shared, key=shared.__getitem__) if any(shared.values()) else ""


def _letters(text: str) -> str:
    """What is selected on a page lacks the marks of emphasis, and is spaced otherwise."""
    return "".join(filter(str.isalnum, text.casefold()))


def pinned_words(campaign: Campaign) -> list[tuple[int, str]]:
    """Each pin's turn number and quote."""
    return select(_PINNED, [campaign.pk])


@transaction.atomic
def pin(turn: Turn, quote: str, seat: int | None = None) -> Pin:
    """Pinning the same words again gives the same pin."""
    campaign = Campaign.objects.select_for_update(no_key=True).get(pk=turn.campaign_id)
    pinned = pins_of(campaign)
    if same := pinned.filter(turn=turn, quote=quote).first():
        return same
    if pinned.count() >= MOST_PINS:
        raise TooManyPins
    return Pin.objects.create(campaign=campaign, turn=turn, quote=quote, seat=seat)


def pinned_passages(index: StoryIndex, pins: Sequence[tuple[int, str]]) -> Iterator[int]:
    """For each pin, the passage of its round that is nearest to its words."""
    for number, quote in pins[:MOST_PINS]:
        if passages := range(*index.numbers.searchsorted([number, number + 1])):
            shared = [_overlap(index.texts[at], quote) for at in passages]
            yield passages[shared.index(max(shared))]


@lru_cache(maxsize=4096)
def _overlap(text: str, quote: str) -> float:
    own = set(terms(text))
    return len(own.intersection(terms(quote))) ** 2 / max(1, len(own))
