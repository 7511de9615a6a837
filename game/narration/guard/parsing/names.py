"""Indexes every spelling by which prose may name the things of one world."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from game.engine.catalogue import Catalogue
from game.english import grammar, nouns
from game.english.prose.quotations import Quotations
from game.english.prose.words import Kind, Word, plain, split
from worlds.spec.inflection import plurals, singulars
from worlds.spec.world import Named, Person, World

Spelling = tuple[str, ...]
_ARTICLES = ("the", "a", "an")


@dataclass(frozen=True, slots=True)
class Name:
    kind: Kind
    key: str
    exact: bool
    proper: bool = False  # it counts only with a capital letter


class Names:
    def __init__(self, world: World, catalogue: Catalogue) -> None:
        self.spellings: dict[Spelling, list[Name]] = defaultdict(list)
        for kind, section in ((Kind.HERO, world.heroes), (Kind.PERSON, catalogue.cast)):
            for key, who in section.items():
                self._add_person(kind, key, who)
        for kind, things in (
            *((Kind.FOE, world.bestiary), (Kind.ITEM, catalogue.items)),
            *((Kind.PLACE, catalogue.places), (Kind.ABILITY, world.abilities)),
        ):
            for key, thing in things.items():
                self._add_thing(kind, key, thing)
        self.spellings["hero",] += [Name(Kind.HERO, key, False) for key in world.heroes]
        self._add_bases(catalogue)
        self._add_money(world.currency)
        self.longest: dict[str, int] = {}
        for spelling in sorted(filter(None, self.spellings), key=len):
            self.longest[spelling[0]] = len(spelling)
        self.genders = {key: _gender(who) for key, who in catalogue.cast.items()}

    def _add_person(self, kind: Kind, key: str, who: Named) -> None:
        for called in _called(who):
            words = _bare(called)
            described = len(words) < len(split(plain(called))) or not called[0].isupper()
            proper = len(words) == 1 and not described
            self.spellings[_spelling(words)].append(Name(kind, key, True, proper))
            for part, is_proper in _parts_of_a_name(words, described=described):
                self.spellings[part].append(Name(kind, key, is_proper or len(part) > 1, is_proper))

    def _add_thing(self, kind: Kind, key: str, thing: Named) -> None:
        for called in _called(thing):
            whole = _spelling(_bare(called))
            heads = () if kind is Kind.ABILITY else _heads(whole)
            for spelling in (whole, *heads):
                exact = spelling == whole
                for form in (spelling,) if kind is Kind.PLACE else _with_plurals(spelling):
                    self.spellings[form].append(Name(kind, key, exact))

    def _add_bases(self, catalogue: Catalogue) -> None:
        """Add each item's base as another name for it: a named dagger is also "the dagger"."""
        for key, item in catalogue.items.items():
            if item.base and item.base in catalogue.items:
                self._add_thing(Kind.ITEM, key, catalogue.items[item.base])

    def _add_money(self, currency: str) -> None:
        whole = _spelling(_bare(currency))
        coins = [whole, whole[-1:], *((word,) for word in nouns.MONEY | nouns.SUMS)]
        for spelling in (form for coin in coins for form in _with_plurals(coin)):
            self.spellings[spelling].append(Name(Kind.MONEY, "", True))
        for single in singulars(whole[-1]) if whole else ():
            self.spellings[single,].append(Name(Kind.MONEY, "", False))


_NAMES: WeakKeyDictionary[Catalogue, Names] = WeakKeyDictionary()


def names_of(world: World, catalogue: Catalogue) -> Names:
    if (known := _NAMES.get(catalogue)) is None:
        known = _NAMES[catalogue] = Names(world, catalogue)
    return known


def _called(thing: Named) -> tuple[str, ...]:
    return (thing.name, *thing.aliases, *([thing.mask] if thing.mask else []))


def _bare(name: str) -> list[Word]:
    words = split(plain(name))
    return words[1:] if words[1:] and words[0].text in _ARTICLES else words


def _spelling(words: list[Word]) -> Spelling:
    return tuple(word.text for word in words)


def _with_plurals(spelling: Spelling) -> Iterator[Spelling]:
    yield spelling
    if spelling:
        at = spelling.index("of", 1) - 1 if "of" in spelling[1:] else len(spelling) - 1
        yield from ((*spelling[:at], form, *spelling[at + 1 :]) for form in plurals(spelling[at]))


def _heads(whole: Spelling) -> Iterator[Spelling]:
    """Yield a name's short forms: "ledger" for the Salt Ledger, "potion" for Potion of Healing."""
    joints = (at for at, word in enumerate(whole) if at and word in grammar.PREPOSITIONS | {","})
    front = whole[: next(joints, len(whole))]
    heads = {whole[-1:]} if front and front[-1] in nouns.PORTIONS and front != whole else set()
    for head in sorted({*heads, front[-1:], front[-2:]} - {whole, ()}):
        if head[0] != grammar.POSSESSIVE and (head[1:] or head[0] not in nouns.COMMONPLACE):
            yield head


def _parts_of_a_name(words: list[Word], *, described: bool) -> Iterator[tuple[Spelling, bool]]:
    """Yield each part of a name, and whether it needs a capital: "Dray" does, "captain" not."""
    texts = _spelling(words)
    if described:
        yield from ((head, False) for head in _heads(texts))
        return
    own = texts[: texts.index("of")] if "of" in texts else texts
    for at, text in enumerate(own if texts[1:] else ()):
        is_role = text in nouns.TITLES or ("the" in own[:at] and at == len(own) - 1)
        if words[at].is_content and text not in nouns.COMMONPLACE and len(text) > 1:
            yield ("doctor" if text == "dr" else text,), not is_role
            yield from (((title, text), False) for title in own[:at] if title in nouns.TITLES)
            if at and own[at - 1] != "the":
                yield own[at - 1 : at + 1], False


def _gender(who: Person) -> str:
    """Return the pronoun that the author uses for someone, or "" if that is unclear."""
    titles = (nouns.TITLES.get(word.text) for word in _bare(who.name))
    if titled := next(filter(None, titles), ""):
        return titled
    texts = (*who.description, *who.greeting, *who.shrug, *(v for t in who.topics for v in t.text))
    narration = " ".join(Quotations().split_speech(each.text).narration for each in texts)
    used = [grammar.GENDERS.get(word) for word in re.findall(r"\w+", narration.lower())]
    he, she = used.count("he"), used.count("she")
    return "he" if he > 2 * she else "she" if she > 2 * he else ""
