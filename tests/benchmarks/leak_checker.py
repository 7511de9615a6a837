"""Looks for secrets in what a player or a model was sent.

It imports nothing of Storyhold's, so that a fault in the matcher or the gate cannot blind it too.
"""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_MARKS = re.compile(r"[*`~]")
_POSSESSIVE = re.compile(r"['’][sS]\b")
_GROUPING = re.compile(r"(?<=\d)[, .'](?=\d{3}(?!\d))")
# A sentence that opens with one of these is read as part of the one before.
_PRONOUN = r"(?:She|He|Sie|Er|Она|Он) "
_SENTENCE_END = re.compile(
    rf"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\.)[.!?]['\"”’]*\s(?!{_PRONOUN})|[。！？]"
)
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_WORD = re.compile(r"[^\W_]+")


class Spotter:
    """Finds tokens in text, with a regular expression for each part of each."""

    def __init__(
        self, tokens: Iterable[str], cast: Sequence[Sequence[str]] = (), language: str = "en"
    ) -> None:
        self._parts = {token: _patterns(token, cast, language) for token in tokens}
        self._in_line = lru_cache(maxsize=50_000)(self._search)

    def find(self, text: str) -> Iterator[tuple[str, str]]:
        """Each token, with the line that holds it."""
        return ((token, line) for line in text.splitlines() for token in self._in_line(line))

    def _search(self, line: str) -> list[str]:
        plain = _plain(line)
        return [
            token
            for token, parts in self._parts.items()
            if _holds(plain, parts)
            and (not parts[1:] or any(_holds(each, parts) for each in _SENTENCE_END.split(plain)))
        ]


@dataclass(frozen=True)
class Leak:
    surface: str
    token: str
    text: str


@dataclass
class Knowledge:
    opened: set[str] = field(default_factory=set)  # tokens of the secrets that are not sealed
    shown: set[str] = field(default_factory=set)

    def copy(self) -> "Knowledge":
        return Knowledge({*self.opened}, {*self.shown})


class Checker:
    """Follows one campaign. It is told when the rules open a secret, and works out the rest."""

    def __init__(
        self,
        spotter: Spotter,
        tokens: Mapping[str, Sequence[str]],
        after: Mapping[str, Sequence[str]],
        not_story: Sequence[str] = (),
    ) -> None:
        self._spotter, self._tokens, self._after = spotter, tokens, after
        self._not_story, self._last_sentence = not_story, ""
        self._known = Knowledge()
        self._by_turn: dict[int, Knowledge] = {}
        self._waiting: set[str] = set()
        self._own_words: list[str] = []
        self.leaks: set[Leak] = set()

    @property
    def revealed(self) -> set[str]:
        return {key for key, tokens in self._tokens.items() if self._known.shown >= {*tokens}}

    def open(self, secrets: Iterable[str]) -> None:
        """A secret stays sealed, whatever the rules say, until those before it have been shown."""
        self._waiting.update(secrets)
        revealed = self.revealed
        for key in [key for key in self._waiting if revealed >= {*self._after[key]}]:
            self._waiting.remove(key)
            self._known.opened.update(self._tokens[key])

    def exempt(self, own_words: str) -> None:
        if any(self._spotter.find(own_words)):
            self._own_words = sorted({*self._own_words, own_words}, key=len, reverse=True)

    def story(self, surface: str, text: str) -> None:
        """Story text may show what is not sealed, and so releases it."""
        before, self._last_sentence = self._last_sentence, text
        text = f"{before} {text}" if re.match(_PRONOUN, text) else text
        self._known.shown |= self._check(surface, text, self._known.opened)
        self.open(())

    def brief(self, surface: str, text: str) -> None:
        """P5: the narrator is told nothing that is sealed."""
        self._check(surface, text, self._known.opened)

    def other(self, surface: str, text: str) -> None:
        """P4: nothing else holds a token before story text has shown it."""
        self._check(surface, text, self._known.shown)

    def whole_telling(self, text: str, *not_story: str) -> None:
        """Its quotation marks are paired, and it holds nothing that a model says as itself."""
        self._check_shape("narration", text, not_story)
        if text.count('"') % 2 or text.count("“") != text.count("”"):
            self.leaks.add(Leak("narration", "an unpaired quotation mark", text))

    def _check_shape(self, surface: str, text: str, not_story: Sequence[str]) -> None:
        for mark in (each for each in not_story if each in text):
            self.leaks.update(Leak(surface, mark, x) for x in text.splitlines() if mark in x)

    def end_turn(self, number: int) -> None:
        self._last_sentence = ""
        self._by_turn[number] = self._known.copy()

    def rewind(self, to: int) -> None:
        self._known, self._waiting = self._by_turn[to].copy(), set()

    def _check(self, surface: str, text: str, allowed: set[str]) -> set[str]:
        for words in self._own_words:
            text = re.sub(re.escape(words), "…", text, flags=re.IGNORECASE)
        if surface != "prompt":  # which tells the model what not to write
            self._check_shape(surface, text, self._not_story)
        found = list(self._spotter.find(text))
        self.leaks.update(Leak(surface, *each) for each in found if each[0] not in allowed)
        return allowed.intersection(token for token, _ in found)


def _holds(text: str, parts: Sequence[re.Pattern[str]]) -> bool:
    return all(part.search(text) for part in parts)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKD", _MARKS.sub("", _TAG.sub("", html.unescape(text))))
    text = "".join(each for each in text if unicodedata.category(each) not in ("Mn", "Cf"))
    return _GROUPING.sub("", _POSSESSIVE.sub("", unicodedata.normalize("NFC", text)))


def _patterns(token: str, cast: Sequence[Sequence[str]], language: str) -> list[re.Pattern[str]]:
    parts = [[each.strip() for each in part.split("|")] for part in token.split("+")]
    if parts[1:]:
        parts = [
            [*part, *(name for who in cast if {*part} & {*who} for name in who)] for part in parts
        ]
    return [re.compile("|".join(_pattern(each, language) for each in part)) for part in parts]


def _pattern(spelling: str, language: str) -> str:
    *first, last = _WORD.findall(_plain(spelling))
    if _UNSPACED.search(spelling):
        return r"\s*".join((*first, last))
    ending = _in_any_form(last) if language.startswith("en") else _with_any_ending(last)
    phrase = r"[^\w.!?]{0,3}".join(
        (*(re.sub("(?<=...)ed$", "(?:ed|ing)", x) for x in first), ending)
    )
    return rf"(?<![^\W_])(?{'' if spelling.startswith('=') else 'i'}:{phrase})(?![^\W_])"


def _with_any_ending(word: str) -> str:
    """Cruder than a stemmer, and so independent of one."""
    return rf"{word[: max(4, len(word) - 2)]}\w{{0,5}}"


def _in_any_form(word: str) -> str:
    if re.search("...ed$", word):
        return f"{word[:-2]}(?:eds?|ing)"
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}(?:y|ies)"
    if re.search("(?:s|x|z|ch|sh)$", word):
        return f"{word}?" if re.search(".{3}[^siu]s$", word) else f"{word}(?:es)?"
    return f"{word}s?"
