"""Tells whether a sentence refers to a person or a thing that it does not name."""

from typing import NamedTuple

import regex

from worlds.spec.stems import primary_language
from worlds.spec.tokens import words

# For people; for things; and for the person spoken to, who outside speech is the hero.
_PRONOUNS = {
    "en": (
        "he him his himself she her hers herself they them their themselves i me my myself we",
        "it this",
        "you your yourself",
    ),
    "de": ("er ihn ihm sie ihr ihre ihren sein seine seinen ich mir wir", "es dies", "du"),
    "fr": ("il elle ils elles lui eux son sa ses je j moi nous", "c ce cela ça l", "tu toi vous"),
    "nl": ("hij hem zij ze haar hun ik mij wij we", "dit dat", "jij je u"),
    "ru": ("он она они его её их ему ей им него неё ней ним я мы", "это оно", "ты вы"),
    "zh": ("他 她 我", "它 这 這", "你 您"),
}
_QUOTATION_MARK = regex.compile(r"[\"“”«»„「」]|^\s*[—–‘']")


class Reference(NamedTuple):
    to_a_person: bool
    to_a_thing: bool
    only_to_the_listener: bool = False


def is_explicit(language: str) -> bool:
    """Return whether the language is known to need pronouns. Many leave the subject out."""
    return primary_language(language) in _PRONOUNS


def reference_in(sentence: str, language: str) -> Reference:
    """Return what the sentence's pronouns may refer to. In an unlisted language, anything."""
    if not is_explicit(language):
        return Reference(True, True)
    said = set(words(sentence))
    person, thing, listener = (not said.isdisjoint(x) for x in _FOLDED[primary_language(language)])
    listener = listener and bool(_QUOTATION_MARK.search(sentence))
    return Reference(person or listener, thing, only_to_the_listener=listener and not person)


_FOLDED = {tag: [frozenset(words(kind)) for kind in kinds] for tag, kinds in _PRONOUNS.items()}
