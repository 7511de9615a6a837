"""Splits a sentence into words, with contractions spelled out."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from game.english import grammar
from game.english.numbers import CARDINALS, MULTIPLES


class Kind(Enum):
    """What a name can refer to. If several things share a name, the earliest kind wins."""

    HERO = auto()
    FOE = auto()
    PERSON = auto()
    MONEY = auto()
    ITEM = auto()
    PLACE = auto()
    ABILITY = auto()


@dataclass(frozen=True, slots=True)
class Ref:
    """What some words stand for. A claim is wrong only if it is wrong for all of `keys`."""

    kind: Kind
    keys: frozenset[str] = frozenset()
    exact: bool = True  # a whole name or alias, and not a part of one


HERO = Ref(Kind.HERO)
SOMEONE = Ref(Kind.PERSON)


@dataclass(slots=True)
class Word:
    text: str
    capital: bool = False
    is_adverb: bool = False
    is_number: bool = False
    is_content: bool = True
    start: int = 0
    ref: Ref | None = None
    named: bool = False  # certainly a name, and so never a verb


_FUNCTION_WORDS = frozenset().union(
    *(grammar.PRONOUNS, grammar.DETERMINERS, grammar.PREPOSITIONS, grammar.AUXILIARIES),
    *(grammar.OPENERS, {grammar.POSSESSIVE}),
)
_WORD = re.compile(
    r"\d{1,3}(?:,\d{3}){1,3}|[^\W_]+(?=n't\b)|n't\b|'(?:s|d|ll|ve|re|m)\b|(?<=s)'"
    r"|[^\W_]+(?:-[^\W_]+(?:ed|ing)\b)?"
    r"|[,;:()“]|[—–…]|--|\.\.\.|(?<= )-(?= )",
    re.I,
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_SPELLED_OUT = {
    **{f"'{ending}": word for ending, word in grammar.CONTRACTIONS.items()},
    **{
        "n't": "not",
        "'": grammar.POSSESSIVE,
        "cannot": "could",
        "ca": "can",
        "wo": "will",
        "sha": "shall",
    },
    **dict.fromkeys(("–", "…", "--", "...", "-"), "—"),
}
NUMBERS = CARDINALS | {"both": 2}


def plain(text: str) -> str:
    """Remove accents and straighten apostrophes, which writers use inconsistently."""
    if text.isascii():
        return text
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text)).replace("’", "'")


def split(text: str) -> list[Word]:
    """Split text into words. The text must already have been through `plain`."""
    words: list[Word] = []
    for found in _WORD.finditer(text):
        written = found[0]
        if written == "'s" and words and words[-1].text in grammar.TAKES_IS:
            written = "is"
        words.append(Word(*_spelled(written), start=found.start()))
    return words


@lru_cache(maxsize=8192)
def _spelled(written: str) -> tuple[str, bool, bool, bool, bool]:
    lower = written.lower()
    text = _SPELLED_OUT.get(lower) or lower.replace(",", "") or lower
    adverb = text in grammar.ADVERBS or grammar.is_ly_adverb(text)
    number = text in NUMBERS or text in MULTIPLES or text.isdecimal()
    content = not (adverb or number or text in _FUNCTION_WORDS)
    return text, written[0].isupper(), adverb, number, content
