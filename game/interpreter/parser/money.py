"""Words for money, and the sums that they come to."""

from game.engine.view.shapes import Beat
from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.quantities import number
from game.interpreter.parser.spelling import stem
from game.interpreter.parser.words import (
    Words,
    has,
    split_name,
)

_MONEY = word_set(
    "gold coin coins money cash gp g purse savings funds piece pieces buck bucks quid"
)


def is_money(word: str, context: Context) -> bool:
    currency = [stem(each.text) for each in split_name(context.view.sheet.currency)]
    clipped = bool(word[3:]) and any(each.startswith(stem(word)) for each in currency)  # "creds"
    return word in _MONEY or stem(word) in currency or clipped


def sum_named(words: Words, context: Context) -> int:
    """Return how much money the words count out, as in "I peel off ten dollars"."""
    at = next((n for n, word in enumerate(words) if is_money(word.text, context)), 0)
    before = words[max(0, at - 3) : at]
    return (number(before) or int(has(before[-1:], {"a", "an"}))) if at else 0


def costs_money(beat: Beat, context: Context) -> bool:
    """Return whether the beat's cost names money, and not only a check or a resource."""
    return context.view.sheet.currency in beat.cost
