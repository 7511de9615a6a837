"""A secret's tokens: how they are written, and whether a text holds them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from worlds.spec.folding import STOP, clean, split_words
from worlds.spec.phrases import PhraseIndex
from worlds.spec.sentences import split_sentences

MATCH_CASE = "="
_ARTICLES = ("the", "a", "an")


@dataclass(frozen=True)
class Token:
    source: str
    parts: tuple[tuple[str, ...], ...]

    @property
    def joined(self) -> bool:
        return len(self.parts) > 1


class Part(NamedTuple):
    """What stands between two `+` signs of a token, or the whole of a token that has none."""

    token: Token
    number: int


def complete_tokens(parts: frozenset[Part]) -> frozenset[str]:
    """Return the sources of the tokens that have all their parts among these."""
    return frozenset(token.source for token in _complete(parts))


def _complete(parts: frozenset[Part]) -> list[Token]:
    if not parts:
        return []
    seen = Counter(part.token for part in parts)
    return [token for token, count in seen.items() if count == len(token.parts)]


def parse_token(source: str) -> Token:
    """Read `Odile + forged|faked`. A case-sensitive spelling keeps its leading `=`."""
    parts = tuple(
        tuple(spelling.strip() for spelling in part.split("|")) for part in source.split("+")
    )
    for spelling in (spelling for part in parts for spelling in part):
        if not spelling:
            raise ValueError(
                f'The token "{source}" has an empty part. Write a word on each side of + and |.'
            )
        if not words(spelling):
            raise ValueError(
                f'In the token "{source}", "{spelling}" has no letters or digits to match.'
            )
    return Token(source, parts)


class TokenMatcher:
    """Finds any number of tokens in one pass. `names` holds each person's name, then aliases."""

    def __init__(self, tokens: Iterable[str], names: Iterable[Sequence[str]] = ()) -> None:
        self._any_case = PhraseIndex(match_case=False)
        self._exact_case = PhraseIndex(match_case=True)
        self.parts_by_spelling: dict[str, list[Part]] = defaultdict(list)
        self.cast = cast = [person for person in names if person]
        self.people: set[Part] = set()  # the parts of `+` tokens that name one of the cast
        for token in map(parse_token, dict.fromkeys(tokens)):
            for number, part in enumerate(token.parts):
                for spelling in _with_other_names(part, cast) if token.joined else part:
                    self.parts_by_spelling[spelling].append(Part(token, number))
                if token.joined and any(_people_called(spelling, cast) for spelling in part):
                    self.people.add(Part(token, number))
        for spelling in self.parts_by_spelling:
            index = self._exact_case if spelling.startswith(MATCH_CASE) else self._any_case
            index.add(spelling, label=spelling)

    def find(self, text: str) -> frozenset[str]:
        """Return the sources of the tokens in the text.

        A `+` token's parts must share a sentence.
        """
        held = _complete(self.parts_in(text))
        found = {token.source for token in held if not token.joined}
        if len(found) < len(held):
            for sentence in split_sentences(text, self.splits_token):
                found |= self.find_in_unit(sentence.text)
        return frozenset(found)

    def find_in_unit(self, text: str) -> frozenset[str]:
        """Like `find`, for a text that is read as one thing, such as a choice or a title."""
        return complete_tokens(self.parts_in(text))

    def splits_token(self, before: str, after: str) -> bool:
        """Return whether a cut between the two is inside a spelling, or may yet be."""
        return self._any_case.spans_cut(before, after) or self._exact_case.spans_cut(before, after)

    def parts_in(self, text: str) -> frozenset[Part]:
        spellings = self._any_case.find(text) | self._exact_case.find(text)
        return frozenset(part for each in spellings for part in self.parts_by_spelling[each])


def holds_phrase(text: str, phrase: str) -> bool:
    """Return whether the text holds a plain phrase, in which `|`, `+` and `=` mean nothing."""
    return bool(_index_of(phrase).find(text))


def words(text: str) -> list[str]:
    """Split text into folded words. In Chinese, Japanese and Thai, each character is one."""
    return [word for word in split_words(clean(text).casefold()) if word != STOP]


@lru_cache(maxsize=4096)
def _index_of(phrase: str) -> PhraseIndex:
    index = PhraseIndex(match_case=False)
    index.add(phrase, label=phrase)
    return index


def _with_other_names(part: tuple[str, ...], cast: list[Sequence[str]]) -> set[str]:
    named = (person for spelling in part for person in _people_called(spelling, cast))
    return {*part, *(name for person in named for name in person)}


def _people_called(spelling: str, cast: list[Sequence[str]]) -> list[Sequence[str]]:
    """Return the people with this name or alias, else the one whose name contains it."""
    if called := [person for person in cast if _bare_name(spelling) in map(_bare_name, person)]:
        return called
    if spelling.islower():
        return []
    called = [person for person in cast if {*_bare_name(spelling)} <= {*_bare_name(person[0])}]
    return called if len(called) == 1 else []


@lru_cache(maxsize=4096)
def _bare_name(name: str) -> tuple[str, ...]:
    said = words(name)
    return tuple(said[1:] if len(said) > 1 and said[0] in _ARTICLES else said)
