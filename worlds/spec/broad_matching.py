"""Finds a token in its inflected forms, and across sentences that a pronoun joins.

A broad match is sometimes innocent, as "poison" is beside the token "poisoned". So it only holds
text back: it never releases a token, and no rule of a story depends on it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

from worlds.spec.commas import split_at_commas
from worlds.spec.phrases import PhraseIndex
from worlds.spec.pronouns import Reference, is_explicit, reference_in
from worlds.spec.sentences import split_sentences
from worlds.spec.stems import StemIndex
from worlds.spec.tokens import MATCH_CASE, Part, TokenMatcher, complete_tokens, words
from worlds.spec.world import World

_CACHED_SENTENCES = 2048
_CACHED_PASSAGES = 128
_CACHED_WORLDS = 32
_BARE_ANSWER = 2  # words, as in "Who forged it? Odile did."
_QUESTION = regex.compile(r"[?？]\W*$")


class Context(NamedTuple):
    """What a reader knows beside the text, from which to tell whom a pronoun means."""

    subject: str = ""  # whom the reader has in mind: the player's input, those present, a title
    in_a_scene: bool = False  # so where the text names nobody, "she" may be anyone
    before: str = ""  # the passage that the text follows


ALONE, IN_A_SCENE = Context(), Context(in_a_scene=True)


class BroadMatcher:
    """Finds all that `exact` does, and more."""

    def __init__(self, exact: TokenMatcher, language: str) -> None:
        self._exact, self._language = exact, language
        self._inflected = StemIndex(language)
        self._parts_by_form: dict[str, list[Part]] = defaultdict(list)
        for spelling, parts in exact.parts_by_spelling.items():
            # An earlier release published "petrel, wick" as one token, where two were meant.
            for form in split_at_commas(spelling):
                self._parts_by_form[form] += parts
        for form in self._parts_by_form:
            self._inflected.add(form, match_case=form.startswith(MATCH_CASE))
        self._names = PhraseIndex(match_case=False)
        for name in (name for person in exact.cast for name in person):
            self._names.add(name, label=name)
        self._about_people = {part.token for part in exact.people}
        # A passage is read again for each sentence that is added to it.
        self._parts = lru_cache(_CACHED_SENTENCES)(self._parts_in)
        self._sentences = lru_cache(_CACHED_PASSAGES)(self._split)
        # The author's private text is gated again for every prompt.
        self.find = lru_cache(_CACHED_SENTENCES)(self._find)

    def _find(self, text: str, context: Context = ALONE) -> frozenset[str]:
        """Return the sources of the tokens in a passage."""
        sentences = self._sentences(text)
        return self._exact.find(text).union(
            *(self.find_next(sentences[:at], each, context) for at, each in enumerate(sentences))
        )

    def find_next(
        self, earlier: Sequence[str], sentence: str, context: Context = ALONE
    ) -> frozenset[str]:
        """Return the tokens in a sentence, counting what its pronouns may stand for."""
        own = self._parts(sentence)
        if not any(part.token.joined for part in own):
            return complete_tokens(own)
        started = {part.token for part in own}
        meant = (x for x in self._antecedents(earlier, sentence, context) if x.token in started)
        return complete_tokens(own.union(meant))

    def find_in_unit(self, text: str) -> frozenset[str]:
        """Return the tokens in a text that is read as one thing, such as a choice."""
        return self.find_next((), text, IN_A_SCENE)

    def find_in_choice(self, text: str) -> frozenset[str]:
        """Return the tokens in a choice. It has no context, so its "she" or "you" may be anyone."""
        own = self._parts(text)
        if reference_in(f'"{text}"', self._language).to_a_person:
            started = {part.token for part in own}
            own = own.union(part for part in self._exact.people if part.token in started)
        return complete_tokens(own)

    def find_inflected(self, text: str) -> frozenset[str]:
        """Like `find`, with no regard to pronouns."""
        found = (complete_tokens(self._parts(each)) for each in self._sentences(text))
        return self._exact.find(text).union(*found)

    def _antecedents(self, earlier: Sequence[str], sentence: str, context: Context) -> set[Part]:
        reference = reference_in(sentence, self._language)
        leading_up = [*self._sentences(context.before), *earlier]
        meant = self._thing_antecedents(leading_up, reference)
        if earlier and _QUESTION.search(earlier[-1]) and len(words(sentence)) <= _BARE_ANSWER:
            meant |= self._parts(earlier[-1]) - self._exact.people
        if reference.only_to_the_listener:  # who, with nobody named, is the hero
            context = context._replace(in_a_scene=False)
        if reference.to_a_person:
            meant |= self._person_antecedents([*earlier, sentence], context)
        return meant

    def _person_antecedents(self, passage: Sequence[str], context: Context) -> set[Part]:
        """Return whom a pronoun may mean. A world gives no genders, so anyone named or in mind."""
        may_be_anyone = context.in_a_scene and is_explicit(self._language)
        if may_be_anyone and not any(map(self._names.find, passage)):
            return self._exact.people
        texts = [context.subject, context.before, *passage]
        return self._exact.people & set().union(*map(self._parts, texts))

    def _thing_antecedents(self, earlier: Sequence[str], reference: Reference) -> set[Part]:
        """Return what a pronoun may mean, from the last sentence and any linked to it."""
        meant: set[Part] = set()
        for sentence in reversed(earlier):
            if not any(reference):
                break
            meant |= {
                part
                for part in self._parts(sentence) - self._exact.people
                # Where a token names nobody in the cast, any part may be a person: "the butler".
                if reference.to_a_thing or part.token not in self._about_people
            }
            if not is_explicit(self._language):
                break
            reference = reference_in(sentence, self._language)
        return meant

    def _parts_in(self, text: str) -> frozenset[Part]:
        inflected = (x for form in self._inflected.find(text) for x in self._parts_by_form[form])
        return self._exact.parts_in(text).union(inflected)

    def _split(self, text: str) -> list[str]:
        return [each.text for each in split_sentences(text, self._exact.splits_token)]


def broad_matcher(world: World) -> BroadMatcher:
    return _cached_matcher(world.matcher, world.language)


_cached_matcher = lru_cache(_CACHED_WORLDS)(BroadMatcher)
