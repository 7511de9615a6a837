"""Parses noun phrases, and finds the verbs at which they stop."""

from dataclasses import dataclass, field

from game.english import grammar, nouns, verbs, word_set
from game.english.numbers import MULTIPLES
from game.english.prose.words import HERO, NUMBERS, Kind, Ref, Word
from game.english.verb_forms import KNOWN, UNCHANGING, Form, as_verb

_BEINGS = (Kind.HERO, Kind.PERSON)
_PLURAL_SUBJECTS = frozenset(("teeth", "feet", "men", "people", "both"))
_VERBS_BEFORE_OF = word_set("smells tastes tasted speaks spoke talks talked thinks tells")
_AFTER_A_VERB = grammar.DETERMINERS | grammar.PREPOSITIONS
_COINS = ("piece", "pieces", "bits", "note", "notes", "bill", "bills")
_MAX_DEPTH = 4


@dataclass(slots=True)
class Phrase:
    head: str = ""
    ref: Ref | None = None
    owner: Ref | None = None  # whose it is, or what it is part of
    preposition: str = ""
    determiner: str = ""
    number: int | None = None
    modifiers: list[str] = field(default_factory=list)
    named: bool = False
    of: "Phrase | None" = None

    def is_a(self, *kinds: Kind) -> bool:
        return self.ref is not None and self.ref.kind in kinds

    @property
    def keys(self) -> frozenset[str]:
        return self.ref.keys if self.ref else frozenset()

    @property
    def is_hero(self) -> bool:
        return self.ref is HERO

    @property
    def belongs_to_hero(self) -> bool:
        return self.owner is HERO

    @property
    def is_pronoun(self) -> bool:
        return self.head in grammar.PRONOUNS or self.head == "her"

    @property
    def is_denied(self) -> bool:
        return self.determiner in grammar.NOBODY or self.head in grammar.NOBODY


def starts_phrase(word: Word) -> bool:
    text = word.text
    return (
        word.is_content or word.is_number or text in grammar.DETERMINERS or text in grammar.PRONOUNS
    )


def read_phrase(
    words: list[Word], at: int, depth: int = 0, *, before_verb: bool = False
) -> tuple[Phrase, int]:
    """Return the phrase that starts here, and the index at which it ends."""
    if _is_pronoun(words, at):
        text = words[at].text
        return Phrase(text, HERO if text in grammar.HERO_PRONOUNS else None), at + 1
    phrase, start = Phrase(), at
    while at < len(words) and (at == start or _continues(phrase, words, at)):
        is_whole = phrase.ref or phrase.head in nouns.LOCKS or phrase.head in nouns.WEAPONS
        if before_verb and is_whole and words[at].text in KNOWN:  # "lets the key fall"
            break
        _absorb(phrase, words[at])
        at += 1
    if _text(words, at) == "of" and _text(words, at + 1) and depth < _MAX_DEPTH:
        inner, end = read_phrase(words, at + 1, depth + 1)
        if starts_phrase(words[at + 1]) and not _is_gerund(words, at + 1):
            return _joined(phrase, inner), end
    return phrase, at


def is_verb_after(head: Word, words: list[Word], at: int) -> bool:
    """Return whether this word is a verb, given the noun or pronoun before it."""
    word = words[at]
    if word.named or not (word.is_content or word.text in grammar.ALSO_VERBS):
        return word.text in grammar.AUXILIARIES and not word.named
    if head.text in grammar.PRONOUNS or (head.named and head.ref and head.ref.kind in _BEINGS):
        return True
    if head.ref and head.ref.kind is Kind.PERSON and word.text in verbs.GO:
        return True  # "Tam and the clerk come"
    if head.named and head.ref and head.ref.kind is Kind.PLACE and word.text in verbs.ALL:
        return _text(words, at + 1) in grammar.PREPOSITIONS  # "the pans of Salt Island spread out"
    if (word.ref and word.text not in KNOWN) or "-" in word.text:
        return False
    following = words[at + 1] if at + 1 < len(words) else None
    if following and _is_surer_verb(word, following):
        return False
    form = as_verb(word.text).form
    plural = head.text in _PLURAL_SUBJECTS or as_verb(head.text).form is Form.THIRD
    if word.text not in KNOWN:
        agrees = form is (Form.PLAIN if plural else Form.THIRD)
        if agrees and following and following.text in _AFTER_A_VERB:  # "the keel grates on"
            return True
        return form is not Form.PLAIN and (head.ref is not None or form is Form.PAST)
    return (
        form is not Form.PLAIN
        or word.text in UNCHANGING
        or (plural and word.text not in ("free", "clear", "loose", "empty"))
    )


def _is_surer_verb(word: Word, following: Word) -> bool:
    """Return whether the next word shows this one to be no verb: "his cold hands shake"."""
    if following.text in grammar.AUXILIARIES or following.text == "of":
        return word.text not in _VERBS_BEFORE_OF
    form = as_verb(word.text).form
    if form is Form.THIRD:
        verb = KNOWN.get(following.text) if following.is_content and not following.ref else None
        return verb is not None and verb.form is Form.PLAIN and word.text in nouns.BODY
    is_thing = following.ref is not None and following.ref.kind in (Kind.ITEM, Kind.PLACE)
    return is_thing and not following.capital


def _text(words: list[Word], at: int) -> str:
    return words[at].text if at < len(words) else ""


def _names_an_item(words: list[Word], at: int) -> bool:
    ref = words[at].ref if at < len(words) else None
    return ref is not None and ref.kind is Kind.ITEM


def _is_gerund(words: list[Word], at: int) -> bool:
    word = words[at]
    return not word.ref and word.text in KNOWN and KNOWN[word.text].form is Form.ING


def _is_pronoun(words: list[Word], at: int) -> bool:
    if words[at].text == "her":
        following = words[at + 1] if at + 1 < len(words) else None
        return not following or not (following.is_content or following.text in ("back", "last"))
    return words[at].text in grammar.PRONOUNS and not words[at].named


def _continues(phrase: Phrase, words: list[Word], at: int) -> bool:
    word, previous = words[at], words[at - 1]
    if word.text == grammar.POSSESSIVE:
        return True
    if not phrase.head:
        awaited = bool(phrase.determiner or phrase.owner) and not previous.is_number
        modifies = word.is_adverb and (awaited or word.text == "more")
        return word.is_content or word.is_number or modifies or (awaited and word.text == "back")
    if previous.is_adverb:
        return word.is_content or word.is_number
    if (phrase.named and phrase.is_a(*_BEINGS)) or _starts_a_name(phrase, word):
        return False
    if phrase.is_a(Kind.MONEY) and word.text in _COINS:
        return True
    is_adjective = word.is_adverb and not phrase.ref and _names_an_item(words, at + 1)
    return is_adjective or (word.is_content and not is_verb_after(previous, words, at))


def _starts_a_name(phrase: Phrase, word: Word) -> bool:
    """Return whether a name starts a new phrase: "by the fire Odile", not "the startled Odile"."""
    is_name = word.named and word.ref is not None and word.ref.kind in _BEINGS
    is_whole = bool(phrase.determiner or phrase.ref) and not phrase.head.endswith(("ed", "ing"))
    return is_name and is_whole


def _absorb(phrase: Phrase, word: Word) -> None:
    text = word.text
    if text == grammar.POSSESSIVE:
        phrase.owner, phrase.determiner = phrase.ref or Ref(Kind.PERSON), text
        phrase.head, phrase.ref, phrase.named, phrase.modifiers = "", None, False, []
    elif text in grammar.DETERMINERS and not word.named:
        phrase.determiner = text
        phrase.owner = HERO if text in grammar.HERO_POSSESSIVES else None
    elif word.is_number and not word.named:
        phrase.number = _counted(phrase.number, text)
    elif not (phrase.is_a(Kind.MONEY) and text in _COINS):
        phrase.modifiers += [phrase.head] if phrase.head else []
        phrase.head, phrase.ref, phrase.named = text, word.ref, word.named


def _counted(so_far: int | None, text: str) -> int:
    if text in MULTIPLES:
        return (so_far or 1) * MULTIPLES[text]
    return (so_far or 0) + (NUMBERS[text] if text in NUMBERS else int(text[:12]))


def _joined(outer: Phrase, inner: Phrase) -> Phrase:
    is_part = not outer.head or (inner.ref is not None and outer.head in nouns.PORTIONS)
    if is_part and (inner.ref or inner.head in nouns.BODY) and not outer.is_denied:
        inner.number = outer.number or inner.number if outer.head else outer.number
        inner.determiner = inner.determiner or outer.determiner
        inner.owner = inner.owner or outer.owner
        return inner
    outer.owner = outer.owner or inner.ref or inner.owner
    outer.of = inner
    return outer
