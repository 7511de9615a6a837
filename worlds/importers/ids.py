"""Generates ids from names, and guesses a text's language from its script."""

import re
from collections import Counter
from collections.abc import Iterable

import regex
from anyascii import anyascii

from worlds.spec.world import HERO

_LONGEST_STEM = 48
# Conditions and effects would read these as their own words.
_RESERVED = (HERO, "nowhere", "and", "or", "not", "true", "false")
_SCRIPTS = {
    "ja": r"[\p{Hiragana}\p{Katakana}]",
    "ko": r"\p{Hangul}",
    "zh": r"\p{Han}",
    "uk": "[іїєґ]",
    "ru": r"\p{Cyrillic}",
    "el": r"\p{Greek}",
    "he": r"\p{Hebrew}",
    "ar": r"\p{Arabic}",
    "th": r"\p{Thai}",
}


class Ids:
    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {*taken, *_RESERVED}
        self._tries: Counter[str] = Counter()

    def new(self, name: str, kind: str) -> str:
        """`kind` leads an id that would otherwise not start with a letter."""
        words = re.findall("[a-z0-9]+", anyascii(name).lower().replace("'", ""))
        if not words or words[0][0].isdigit():
            words.insert(0, kind)
        key = stem = "_".join(words)[:_LONGEST_STEM].rstrip("_")
        while key in self._taken:
            self._tries[stem] += 1
            key = f"{stem}_{self._tries[stem] + 1}"
        self._taken.add(key)
        return key


def language_by_script(text: str) -> str | None:
    """None for text that is mostly in Latin letters, which could be in any language."""
    letters = "".join(regex.findall(r"\p{L}+", text[:5000]))
    other = regex.sub(r"\p{Latin}+", "", letters)
    if len(other) * 2 <= len(letters):
        return None
    shares = ((tag, len(regex.findall(script, other))) for tag, script in _SCRIPTS.items())
    return next((tag for tag, count in shares if count * 50 > len(other)), None)
