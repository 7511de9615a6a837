"""The exact words of a text, as search compares them."""

import threading
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise
from zlib import crc32

import regex
from Stemmer import Stemmer

from worlds.spec.folding import STOP, clean, split_words
from worlds.spec.inflection import korean_stems
from worlds.spec.sentences import UNSPACED_SCRIPTS

# IDF discounts what a story says often. These are rare in some stories, and still mean nothing.
_EMPTY_WORDS = frozenset(
    """a about again all am an and any are as at be been being but by can could d did didnt do does
    doesnt doing dont for from had has have he her here hers him his how i if in into is isnt it its
    ll m me my no not of on or our re she should so some than that the their them then there these
    they this those to us ve was we were what when where whether which while who whom whose why with
    would you your""".split()  # noqa: SIM905
)
_UNSPACED = regex.compile(f"[{UNSPACED_SCRIPTS}]")
_IDEOGRAPH = regex.compile(r"\p{Han}")
_NAME = regex.compile(r"(?<=[\w,] )\p{Lu}\p{Ll}{2,}")
_HANGUL = regex.compile(r"\p{Hangul}")

_stemmer, _stemming = Stemmer("english", 0), threading.Lock()


def terms(text: str) -> list[str]:
    found: list[str] = []
    for unspaced, run in groupby(split_words(clean(text).casefold()), _is_unspaced):
        if unspaced:
            found += _pairs(list(run))
        else:
            found += (_stem(word) for word in run if word != STOP and word not in _EMPTY_WORDS)
    return found


def names(text: str) -> list[str]:
    """The terms that have a capital in the middle of a sentence."""
    return terms(" ".join(_NAME.findall(text)))


def term_ids(found: Iterable[str]) -> list[int]:
    """Each distinct term as a 32-bit hash, so that no vocabulary need be stored."""
    return [crc32(term.encode()) for term in dict.fromkeys(found)]


def _is_unspaced(word: str) -> bool:
    return not word.isascii() and bool(_UNSPACED.match(word))


def _pairs(characters: list[str]) -> list[str]:
    """With no spaces to go by, any two neighbours may be a word, and so may one ideograph."""
    return [*map("".join, pairwise(characters)), *filter(_IDEOGRAPH.match, characters)]


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    if _HANGUL.match(word):
        return min(korean_stems(word), key=len)
    with _stemming:
        return str(_stemmer.stemWord(word))
