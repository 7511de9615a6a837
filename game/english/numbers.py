"""Number words."""

import re
from collections.abc import Sequence

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth"
_MOST_DIGITS = 9

UNITS = {word: n for n, word in enumerate(_UNITS.split())}
CARDINALS = UNITS | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
ORDINALS = {word: n for n, word in enumerate(_ORDINALS.split(), 1)}
# "One", "first" and "second" are mostly not figures.
_FIGURES = {*CARDINALS, *MULTIPLES, *ORDINALS, "twice"} - {"zero", "one", "first", "second"}
FIGURE = re.compile(rf"(?i)\d|\b(?:{'|'.join(sorted(_FIGURES))})\b")


def first_number(words: Sequence[str], known: dict[str, int] = CARDINALS) -> int | None:
    """Return the first number in lower-case words. One that is no count, as -2 or 1.5, is 0."""
    total: int | None = None
    for word in words:
        if word.lstrip("-")[:1].isdigit() and total is None:
            total = int(word[:_MOST_DIGITS]) if word.isdecimal() else 0
        elif word in MULTIPLES:
            total = (total or 1) * MULTIPLES[word] // (2 if "half" in words else 1)
        elif word in known and (total is None or (total >= 20 and not total % 10)):
            total = (total or 0) + known[word]
        elif total is not None and word != "and":
            break
    return 0 if total and {"minus", "negative"} & {*words} else total
