"""Stems words, and grades how likely it is that one word is a typo for another."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ALIKE = ("ck", "sz", "iy", "cs")
_distance: Any = OSA.distance  # its stubs disagree with those of `extract`
_SHORTEST = 3
_SHORT = 4
_LONG = 7
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ed|(?<!s)s|es|e)$")
_DOUBLED = re.compile(r"(.)\1+")


class Typo(IntEnum):
    NONE = 0
    POSSIBLE = 1  # "tunic" may be "tonic", or a tunic
    LIKELY = 2  # "tnoic", "tonik", "tonnic"


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Return a crude stem, which is the same for "stab", "stabs" and "stabbing"."""
    root = _SUFFIX.sub("", re.sub(r"(?<=\w{2})ie[sd]$", "y", word))
    return root[:-1] if len(root) > _SHORTEST and root[-1] == root[-2] else root


def nearest(typed: str, known: Iterable[str]) -> tuple[str, Typo]:
    if len(typed) < _SHORTEST or not typed.isalpha():
        return "", Typo.NONE
    near = process.extract(typed, known, scorer=_distance, score_cutoff=2, limit=5)
    graded = ((word, _typo_grade(typed, word, int(distance))) for word, distance, _ in near)
    return max(graded, key=lambda pair: pair[1], default=("", Typo.NONE))


def _typo_grade(typed: str, word: str, distance: int) -> Typo:
    if len(word) >= _SHORTEST and _DOUBLED.sub(r"\1", typed) == _DOUBLED.sub(r"\1", word):
        return Typo.LIKELY
    if distance == 1 and (sorted(typed) == sorted(word) or _is_one_letter_off(typed, word)):
        return Typo.LIKELY
    if typed[0] != word[0] or len(word) < (_SHORT if distance == 1 else _LONG):
        return Typo.NONE
    return Typo.POSSIBLE


def _is_one_letter_off(typed: str, word: str) -> bool:
    """Return whether one wrong letter is likely a typo. Short words have many real neighbours."""
    at = Prefix.similarity(typed, word)
    if len(typed) == len(word) and any({typed[at], word[at]} == set(pair) for pair in _ALIKE):
        return len(word) >= _SHORT
    if not at or len(word) < _SHORT:
        return False
    if len(word) >= _LONG:
        return True
    if len(typed) < len(word):
        return len(word) > _SHORT or (word[at] in "aeiou" and at < len(typed))
    if len(typed) > len(word):
        neighbours = typed[at - 1] + typed[at + 1 : at + 2]
        return typed[at - 1 : at + 1] == "ck" or any(_adjacent(typed[at], n) for n in neighbours)
    unstressed = {typed[at], word[at]} <= set("aeiou") and at >= len(word) - 2
    return len(word) > _SHORT and (unstressed or _adjacent(typed[at], word[at]))


def _adjacent(one: str, other: str) -> bool:
    return any(one + other in row or other + one in row for row in _ROWS)
