"""Whom some words mean: by name, by pronoun, or as "the old man"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.intents import UNKNOWN
from game.engine.view.shapes import Person, Thing
from game.english import word_set
from game.english.grammar import ARTICLES
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import (
    DETERMINERS,
    PERSON_PRONOUNS,
    TITLES,
    is_content,
)
from game.interpreter.parser.nouns import Fit
from game.interpreter.parser.words import (
    QUOTE,
    Words,
    has,
    joined,
    split,
    split_name,
    texts,
)

_MEN = word_set("man guy fellow gentleman boy lad chap bloke dude geezer him")
_WOMEN = word_set("woman lady girl lass her")
_ANYONE = _MEN | _WOMEN | word_set("person stranger friend companion npc them")
_TRADERS = word_set("merchant trader shopkeeper vendor seller shopkeep storekeeper")
_HE = word_set("he his him man boy sir lord mr father brother king uncle")
_SHE = word_set("she her woman girl lady dame mrs miss mother sister queen aunt widow")
EPITHETS = TITLES | word_set("poor good dear kind nice grumpy tired friend other same")
_LONGEST_EPITHET = 3
_PAUSE = re.compile(r'[,.!?;:"“”]')


class Someone(NamedTuple):
    end: int  # how many words name them
    options: tuple[Thing, ...]

    @property
    def handle(self) -> str:
        """Return the person's handle, or "" if it could be several, which the engine asks about."""
        return "" if self.options[1:] else self.options[0].handle if self.options else UNKNOWN


def someone_at(words: Words, context: Context, *, surely: bool = False) -> Someone | None:
    """Return the person that the words start with. `surely` rules out a doubtful spelling."""
    determined = bool(words) and words[0].text in DETERMINERS
    for at, word in enumerate(words[: _LONGEST_EPITHET + 1]):
        mention = context.nouns.starting(words, at, context.people)
        if mention and mention.fit > Fit.LOOSE and not (surely and mention.doubtful):
            if _is_another_of_that_title(words, mention.end, context):
                return None
            here = tuple(who for who in mention.things if who in context.view.present)
            return Someone(mention.end, here or mention.things[:1])
        if word.text in _ANYONE | _TRADERS and not _names_a_title_holder(words, at, context):
            return Someone(at + 1, _described(word.text, context))
        adjective = determined and is_content(word.text) and not context.nouns.knows(word.text)
        if not (word.text in EPITHETS or (word.text in DETERMINERS and not at) or adjective):
            break
    return _by_description(words, context) if determined else None


def someone_in(words: Words, context: Context) -> str:
    """Return the handle of a person or ally who is here and is named anywhere in the words."""
    if mention := context.nouns.first(words, (*context.view.present, *context.view.allies)):
        return mention.handle
    pronoun = next((word.text for word in words if word.text in PERSON_PRONOUNS), "")
    meant = _described(pronoun, context) if pronoun else ()
    return meant[0].handle if len(meant) == 1 else ""


def hearer(said: str, context: Context) -> str:
    """Return whom speech is for: one who is called by name in it, or the one named around it."""
    here = {who.handle for who in context.view.present}
    for text in (said, context.text):
        for typed in _PAUSE.split(text):
            piece = split_name(typed)
            who = someone_at(piece, context, surely=True)
            if who and who.end == len(piece) and who.handle in here:
                return who.handle
            titled = len(piece) == 2 and piece[0].text in TITLES and typed.istitle()
            if titled and not who:
                return UNKNOWN
    around = split(context.text)
    found = context.nouns.mentions(around if has(around, {QUOTE}) else (), context.view.present)
    named = {each.handle for each in found if each.fit > Fit.LOOSE and not each.doubtful}
    return "" if len(named) != 1 else named.pop()


def names_a_stranger(words: Words, context: Context) -> bool:
    """Return whether the words bring in a person who is not here, as "a widow" or "the girl"."""
    for at, word in enumerate(words[1:]):
        if words[at].text in ARTICLES and word.text in _HE | _SHE | _TRADERS:
            who = someone_at(words[at:], context)
            if not who or not any(each in context.view.present for each in who.options):
                return True
    return False


def _is_another_of_that_title(words: Words, end: int, context: Context) -> bool:
    """Return whether another name follows the title: "Captain Reed" is not Captain Ash."""
    following = words[end : end + 1]
    if words[end - 1].text not in TITLES or not following:
        return False
    word = following[0]
    capital = context.text[word.start].isupper() and is_content(word.text)
    return capital and not context.nouns.knows(word.text) and not context.text.isupper()


def _names_a_title_holder(words: Words, at: int, context: Context) -> bool:
    return words[at].text in EPITHETS and context.nouns.knows(joined(words[at + 1 : at + 2]))


def _described(word: str, context: Context) -> tuple[Thing, ...]:
    present: Sequence[Person] = context.view.present
    if word in _TRADERS:
        return tuple(who for who in present if who.wares)
    if word == "companion":
        return tuple(who for who in present if who.companion)
    wanted, other = (_HE, _SHE) if word in _MEN else (_SHE, _HE) if word in _WOMEN else ((), ())
    fitting = [who for who in present if _says(who, wanted) or not _says(who, other)]
    if word in PERSON_PRONOUNS and (latest := context.in_focus(fitting)):
        return (latest,)
    evident = [who for who in fitting if _says(who, wanted)]
    return tuple(evident or [who for who in fitting if not who.companion] or fitting)


def _says(who: Person, wanted: Sequence[str] | frozenset[str]) -> bool:
    known = texts(split_name(" ".join((who.name, *who.aliases, who.description))))
    return any(word in wanted or word[-5:] == "woman" in wanted for word in known) or (
        wanted is _HE and any(w.endswith("man") and w not in ("woman", "human") for w in known)
    )


def _by_description(words: Words, context: Context) -> Someone | None:
    """Match "the smith" to someone whose description opens by calling them that."""
    noun = joined(words[1:2])
    if not is_content(noun) or context.nouns.knows(noun) or words[0].text != "the":
        return None
    fitting = tuple(
        who for who in context.view.present if noun in texts(split_name(who.description)[:4])
    )
    return Someone(2, fitting) if noun and fitting else None
