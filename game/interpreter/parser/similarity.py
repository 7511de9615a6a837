"""Compares two wordings by what they are about: "the ferryman" is "Old Tam"."""

from collections.abc import Sequence
from typing import NamedTuple

from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import PREPOSITIONS, is_content
from game.interpreter.parser.nouns import Fit
from game.interpreter.parser.quantities import is_quantity
from game.interpreter.parser.spelling import Typo, nearest, stem
from game.interpreter.parser.thesaurus import nouns_agree
from game.interpreter.parser.words import Words

_SYNONYM = 0.8
_SHORTEST_PART = 4  # "book" in "daybook"


class Concept(NamedTuple):
    word: str
    stem: str
    handles: frozenset[str]  # of the things in view that it names
    link: str  # the preposition before it; none for a verb's own object
    owns: bool

    @property
    def is_a_person(self) -> bool:
        return any(handle.startswith("person") for handle in self.handles)


def concepts(words: Words, context: Context) -> list[Concept]:
    found: list[Concept] = []
    link, at = "", 0
    while at < len(words):
        named = context.nouns.starting(words, at, context.things)
        named = named if named and named.fit > Fit.LOOSE and not named.doubtful else None
        at = named.end if named else at + 1
        word = words[at - 1]
        if named or (is_content(word.text) and not is_quantity(word.text)):
            handles = frozenset(thing.handle for thing in named.things) if named else frozenset()
            found.append(Concept(word.text, stem(word.text), handles, link, word.owns))
        elif word.text in PREPOSITIONS:
            link = word.text
    return found


def likeness(one: Concept, other: Concept) -> float:
    if one.stem == other.stem or one.handles & other.handles:
        return 1
    if one.handles and other.handles:
        return 0
    if one.word[:1] == other.word[:1] and nearest(other.word, [one.word])[1] is Typo.LIKELY:
        return 1
    short, long = sorted((one.word.removesuffix("s"), other.word.removesuffix("s")), key=len)
    inside = len(short) >= _SHORTEST_PART and (long.startswith(short) or long.endswith(short))
    return _SYNONYM if inside or nouns_agree(one.stem, other.stem) else 0


def found_in(wanted: Concept, said: Sequence[Concept]) -> float:
    return max((likeness(wanted, each) for each in said), default=0)


def share(wanted: Sequence[Concept], said: Sequence[Concept]) -> float:
    """Return how much of what is wanted was said, from 0 to 1."""
    return sum(found_in(each, said) for each in wanted) / len(wanted) if wanted else 0
