"""Scores and excerpts text with no model. The word lists are English."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, takewhile

from game.english.numbers import FIGURE
from worlds.spec.tokens import words

_SHORT_WORD = 3
_COMMON = frozenset(
    words(
        "about after again against along also away back been before being between both came come "
        "could does doing down each even ever from goes going have here hero into just like little "
        "made make many more most much must never once only onto other over same said says seem "
        "should some still such take than that their them then there these they thing this those "
        "though through under until upon very want were what when where which while will with "
        "without would your"
    )
)
# These two are given lower-case text, which is much quicker than ignoring case.
_COMMITMENT = re.compile(
    r"\b(promis|swear|swor|owe[sd]?\b|debt|must\b|never\b|always\b|unless\b|agree|warn|terms\b"
    r"|price\b|password|secret|named?\b|called\b|tomorrow|tonight|until\b|deadline|remember)"
)
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]{2,}")
_FEELING = re.compile(
    r"\b(afraid|anger|angry|asham|betray|blood|cries|cried|dead\b|death|die[sd]\b|fear|forgiv"
    r"|furious|grie[fv]|hate|kill|laugh|love|mercy|scream|shame|sob|sorry|tears|terrif|thank|trembl"
    r"|weep|wept)"
)


def keywords(text: str) -> list[str]:
    """Return the distinct words that carry meaning, roughly stemmed."""
    return list(_keywords(text))


def importance(text: str) -> int:
    """Score text from 1 to 7, so that prose alone never counts as critical."""
    names = min(2, len(_NAME.findall(text)))
    return 1 + 2 * bool(FIGURE.search(text)) + 2 * bool(_COMMITMENT.search(text.lower())) + names


def emotion(text: str) -> int:
    return min(6, 2 * len(_FEELING.findall(text.lower())))


def excerpt(sentences: Sequence[str], limit: int) -> str:
    """Return the best-scoring run of whole sentences that fits, with its quotations closed."""
    if len(whole := " ".join(sentences)) <= limit:
        return _close_quotations(whole, "")
    # More words never score less, so only the longest run from each start can win.
    runs = (accumulate(sentences[at:], "{} {}".format) for at in range(len(sentences)))
    fitting = [x for run in runs for x in [*takewhile(lambda text: len(text) <= limit, run)][-1:]]
    best = max(fitting, key=lambda text: (importance(text) + emotion(text), len(text)), default="")
    return _close_quotations(best, whole.partition(best)[0]) if best else ""


def is_grounded(claim: str, source: str) -> bool:
    """Check that a third of a claim's keywords, and all of its figures, are in its source."""
    claimed, known = keywords(claim), set(keywords(source))
    invented_number = any(word.isdigit() and word not in known for word in claimed)
    return not invented_number and 0 < len(claimed) <= 3 * len(known.intersection(claimed))


def _close_quotations(text: str, before: str) -> str:
    for opening, closing in ('""', "“”"):
        if _is_open(before, opening, closing):
            text = opening + text
        if _is_open(text, opening, closing):
            text += closing
    return text


def _is_open(text: str, opening: str, closing: str) -> bool:
    marks = text.count(opening)
    return marks % 2 == 1 if opening == closing else marks > text.count(closing)


@lru_cache(maxsize=64)  # A note and its turn are read several times while the note is checked.
def _keywords(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(_stem, words(text)))))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """Return nothing for a common or short word."""
    if word in _COMMON or (len(word) <= _SHORT_WORD and word.isalpha() and word.isascii()):
        return ""
    return re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word)
