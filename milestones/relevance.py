"""Checks that the sentences which a judge quotes have something to do with its question."""

from collections.abc import Iterator, Sequence

from game.memory.recall.terms import terms
from worlds.spec.pronouns import is_explicit, reference_in
from worlds.spec.stems import primary_language, stems, words_as_written
from worlds.spec.tokens import holds_phrase
from worlds.spec.world import World

# Outside English there is no list of words such as "the", but most of them are shorter than this.
_SHORTEST_KEYWORD = 4


def is_relevant(question: str, evidence: Sequence[str], narration: str, world: World) -> bool:
    """The evidence must share a word with the question, or name something that it names."""
    language = primary_language(world.language)
    text = " ".join(evidence)
    if is_explicit(language) and reference_in(text, language).to_a_person:
        # "You beg her pardon" leans on an earlier sentence for the name.
        text = narration.partition(evidence[-1])[0] + text
    asked = _keywords(question, language) - {"hero"}
    if not asked.isdisjoint(_keywords(text, language)):
        return True
    return any(holds_phrase(text, x) for x in _other_names(world, question))


def _keywords(text: str, language: str) -> set[str]:
    if language == "en":
        return set(terms(text))
    long = (word for word in words_as_written(text) if len(word) >= _SHORTEST_KEYWORD)
    # `terms` pairs up the characters of scripts that are written without spaces.
    unspaced = {term for term in terms(text) if term[0] >= "\u0e00"}
    return unspaced.union(*(stems(word, language) for word in long))


def _other_names(world: World, question: str) -> Iterator[str]:
    for section in (world.cast, world.items, world.places, world.bestiary):
        for thing in section.values():
            names = (thing.name, *thing.aliases, *filter(None, [thing.mask]))
            if any(holds_phrase(question, name) for name in names):
                yield from names
