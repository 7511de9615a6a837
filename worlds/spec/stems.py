"""Finds phrases in any inflected form, with the Snowball stemmer of a language."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import regex
from Stemmer import Stemmer

from worlds.spec.folding import clean, split_words

_SAME_STEMMER = {"nb": "no", "nn": "no", "hr": "sr", "bs": "sr"}
_CYRILLIC = regex.compile(r"\p{Cyrillic}")
# A shorter stem is shared by words that have nothing to do with each other.
_SHORTEST_STEM = 3
_SHORTEST_RUSSIAN_STEM = 2  # "яд", "ядом"
# The stemmers leave the prefix of a German or Dutch participle on: "gefälscht", "fälschte".
_PARTICIPLE = regex.compile(r"ge(\w{3,}(?:[dt](?:e[mnrs]?)?|en))")


def primary_language(tag: str) -> str:
    """Return the language without its region: `de` for `de-AT`."""
    return tag.lower().partition("-")[0]


@lru_cache(maxsize=20_000)
def stems(word: str, language: str) -> frozenset[str]:
    """Return the word and its stems, folded. Two forms of one word share one of these.

    A stemmer needs the accents, which a writer may have left out, so both spellings are stemmed.
    """
    plain = _fold(word)
    if _CYRILLIC.match(word) and _SAME_STEMMER.get(language, language) != "sr":
        language = "ru"  # the nearest stemmer for Ukrainian and Bulgarian too
    try:
        # A stemmer is cheap to make, and is not safe to share between threads.
        stemmer = Stemmer(_SAME_STEMMER.get(language, language), 0)
    except KeyError:
        return frozenset({plain})
    forms = [word.casefold(), plain]
    if language in ("de", "nl") and (participle := _PARTICIPLE.fullmatch(word)):
        forms.append(participle[1])
    shortest = _SHORTEST_RUSSIAN_STEM if language == "ru" else _SHORTEST_STEM
    found = map(_fold, stemmer.stemWords(forms))
    return frozenset({plain, *(stem for stem in found if len(stem) >= shortest)})


def words_as_written(text: str) -> list[str]:
    """Split text into words with case and accents, and a STOP wherever a phrase must end."""
    return split_words(clean(text, keep_accents=True))


class _Word(NamedTuple):
    stems: frozenset[str]
    needs_capital: bool
    bare_stems: frozenset[str]  # of a name: "Wells" is not in "well", nor "Harding" in "hard"


class StemIndex:
    """Phrases by the stems of their first word, so a search does not slow as they are added."""

    def __init__(self, language: str) -> None:
        self._language = primary_language(language)
        self._phrases: dict[str, list[tuple[str, list[_Word]]]] = defaultdict(list)

    def add(self, phrase: str, *, match_case: bool = False) -> None:
        written = [word for word in words_as_written(phrase) if word[0].isalnum()]
        words = [self._word(word, match_case) for word in written]
        for stem in words[0].stems if words else ():
            self._phrases[stem].append((phrase, words))

    def find(self, text: str) -> set[str]:
        words = words_as_written(text)
        return {
            phrase
            for start, word in enumerate(words)
            for stem in stems(word, self._language)
            for phrase, wanted in self._phrases.get(stem, ())
            if len(run := words[start : start + len(wanted)]) == len(wanted)
            and all(map(self._is_form_of, run, wanted))
        }

    def _word(self, word: str, match_case: bool) -> _Word:
        own, capital = stems(word, self._language), word[0].isupper()
        # Only in English does a capital alone mark a name. German gives one to every noun.
        is_name = capital and (match_case or self._language == "en")
        return _Word(own, capital and match_case, own - {_fold(word)} if is_name else frozenset())

    def _is_form_of(self, word: str, wanted: _Word) -> bool:
        if (wanted.needs_capital and not word[0].isupper()) or _fold(word) in wanted.bare_stems:
            return False
        return not wanted.stems.isdisjoint(stems(word, self._language))


def _fold(word: str) -> str:
    return word.lower() if word.isascii() else clean(word).casefold()
