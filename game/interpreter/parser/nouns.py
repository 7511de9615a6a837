"""Finds the things in view that some words name: in full, in part, by alias or misspelt."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise, product

from game.engine.view.shapes import Ally, Foe, Item, Person, Place, PlayerView, Thing
from game.english import word_set
from game.interpreter.parser.function_words import FUNCTION_WORDS, PREPOSITIONS, TITLES
from game.interpreter.parser.lexicon import is_verb
from game.interpreter.parser.quantities import is_quantity
from game.interpreter.parser.spelling import Typo, nearest, stem
from game.interpreter.parser.thesaurus import FIGURES_OF_SPEECH
from game.interpreter.parser.words import Words, split_name, texts
from worlds.spec.inflection import plurals, singulars

_LONGEST_NAME = 12
_EPITHETS = word_set("old young little big great new")
_BUILDINGS = ("house", "yard", "room", "shop")  # "the jail" is the Jailhouse
_COMPOUND = re.compile(
    r"(?!(?:whis|mon|don|tur)key)"
    r"(\w{3,}?)(card|sword|book|house|kit|key|gun|bow|knife|axe|hammer|pack|coat|room|yard|stone|"
    r"light|glass|skin|pick|pad|bar|box|shop|master|keeper|smith)s?"
)


class Fit(IntEnum):
    LOOSE = 1  # a word of the name, but not the one that says what it is: "iron"
    PART = 2  # "cane"
    WHOLE = 3  # "iron cane", or an alias


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    things: tuple[Thing, ...]  # those that fit equally well, nearest first
    fit: Fit
    doubtful: bool  # it rests on a spelling that may be another word
    plural: bool

    @property
    def handle(self) -> str:
        return self.things[0].handle


@dataclass(frozen=True, slots=True)
class _Naming:
    names: tuple[frozenset[str], ...]
    heads: frozenset[str]
    forms: dict[str, str]  # each way to type a word of a name, and that word
    links: frozenset[str]  # "of" and "and", which count only inside a name


class Nouns:
    def __init__(self, view: PlayerView) -> None:
        self._namings = {thing.handle: _naming_of(thing) for thing in view.things()}
        self._owners: dict[str, set[str]] = defaultdict(set)
        for handle, naming in self._namings.items():
            for form in naming.forms:
                self._owners[form].add(handle)
        self._spellings = sorted(self._owners)
        self._prose = {*texts(split_name(view.description))}
        self._respelt: dict[str, tuple[str, Typo]] = {}

    def knows(self, word: str) -> bool:
        return word in self._owners

    def mentions(self, words: Words, among: Iterable[Thing]) -> Iterator[Mention]:
        pool = list(among)
        at = 0
        while pool and at < len(words):
            found = self.starting(words, at, pool)
            if found:
                yield found
            at = found.end if found else at + 1

    def first(self, words: Words, among: Iterable[Thing], fit: Fit = Fit.PART) -> Mention | None:
        """Return the first good mention that is not a possessive, as "Tam's" is in "Tam's boat"."""
        found = self.mentions(words, among)
        return next((m for m in found if m.fit >= fit and not words[m.end - 1].owns), None)

    def starting(self, words: Words, at: int, among: Iterable[Thing]) -> Mention | None:
        owners = self._owners.get(self._spelt(words[at].text)[0]) if at < len(words) else None
        if not owners:
            return None
        runs: dict[str, Mention] = {}
        for thing in among:
            if thing.handle in owners and thing.handle not in runs:
                if isinstance(thing, Person) and _is_titled_otherwise(words, at, thing):
                    continue
                runs[thing.handle] = self._run(words, at, thing)
        if not runs:
            return None
        best = max(runs.values(), key=_rank)
        equal = tuple(run.things[0] for run in runs.values() if _is_as_good(run, best))
        return Mention(at, best.end, equal, best.fit, best.doubtful, best.plural)

    def _run(self, words: Words, at: int, thing: Thing) -> Mention:
        naming = self._namings[thing.handle]
        matched: dict[str, Typo] = {}
        end, plural, halved = at, False, False
        for n, word in enumerate(words[at : at + _LONGEST_NAME], at):
            spelt, typo = self._spelt(word.text)
            if (own := naming.forms.get(spelt)) and own not in matched:
                matched[own], end = typo, n + 1
                plural |= len(spelt) >= len(own) and spelt != own and not spelt.endswith(own)
                half = own.endswith(spelt) or own.removeprefix(spelt) in _BUILDINGS
                halved |= half and own != spelt and n == at
            elif word.text not in naming.links:
                break
        whole = any(name <= matched.keys() for name in naming.names) and not halved
        fit = Fit.WHOLE if whole else Fit.PART if naming.heads & matched.keys() else Fit.LOOSE
        return Mention(at, end, (thing,), fit, Typo.LIKELY not in matched.values(), plural)

    def _spelt(self, word: str) -> tuple[str, Typo]:
        if word in self._owners:
            return word, Typo.LIKELY
        if word not in self._respelt:
            real = word in FUNCTION_WORDS or word in FIGURES_OF_SPEECH or word in self._prose
            unknown = not (real or is_verb(word) or is_quantity(word) or word in TITLES)
            meant, typo = nearest(word, self._spellings) if unknown else ("", Typo.NONE)
            self._respelt[word] = (meant if typo else "", typo)
        return self._respelt[word]


def _rank(mention: Mention) -> tuple[bool, int, Fit]:
    return mention.fit > Fit.LOOSE, mention.end, mention.fit


def _is_titled_otherwise(words: Words, at: int, who: Person) -> bool:
    """Return whether the title rules this person out: "Mrs Hay" is not Mr Hay."""
    typed = TITLES.intersection(texts(words[max(0, at - 1) : at + 1]))
    own = TITLES.intersection(texts(split_name(" ".join((who.name, *who.aliases)))))
    return not typed & own and any(
        (one in _EPITHETS) == (other in _EPITHETS)
        and one[:4] != other[:4]
        and (one[0], one[-1]) != (other[0], other[-1])
        for one, other in product(typed, own)
    )


def _is_as_good(run: Mention, best: Mention) -> bool:
    """Return whether it ties with the best: "sticks" fits Walking Sticks as well as a Stick."""
    as_written = best.plural and not run.plural and _rank(run)[:2] == _rank(best)[:2]
    return as_written or _rank(run) == _rank(best)


def _naming_of(thing: Thing) -> _Naming:
    kind = (thing.base,) if isinstance(thing, Item) and thing.base else ()
    any_word = isinstance(thing, Person | Place | Foe | Ally)
    return _naming((thing.name, *thing.aliases), kind, any_word)


@lru_cache(maxsize=4096)
def _naming(names: tuple[str, ...], kind: tuple[str, ...], any_word: bool) -> _Naming:
    spelt = [texts(split_name(name)) for name in (*names, *kind)]
    cores = [[w for w in name if w not in FUNCTION_WORDS] or list(name) for name in spelt]
    own = {word for core in cores for word in core}
    heads = {word for name in spelt for word in _heads(name)}
    if any_word:
        owners = {word.text for name in names for word in split_name(name) if word.owns}
        heads |= own - _EPITHETS - owners
    forms = {form: word for word in sorted(own) for form in (*plurals(word), *singulars(word))}
    forms |= {stem(word): word for word in own if word.endswith("ing") and not any_word}
    # "Medkit" and "med kit" are one thing, whichever of them the author wrote.
    run_together = {"".join(core): core[-1] for core in cores if core[1:]}
    halves = [found for word in sorted(own) if (found := _COMPOUND.fullmatch(word))]
    run_together |= {found[2]: found[0] for found in halves}
    links = {word for name in spelt for word in name} - own | {found[1] for found in halves}
    links |= {"my", "the", "his", "her"} if "of" in links else set()
    run_together |= {found[1]: found[0] for found in halves if any_word and found[2] in _BUILDINGS}
    return _Naming(
        tuple(frozenset(core) for core in cores[: len(names)] if core),
        frozenset(heads),
        run_together | forms | {word: word for word in own},
        frozenset(links),
    )


def _heads(name: tuple[str, ...]) -> Iterator[str]:
    """Yield a name's head nouns: "key" for Brass Key, "flask" and "oil" for Flask of Oil."""
    yield from (word for word, after in pairwise(name) if after in PREPOSITIONS)
    yield from [word for word in name if not word.isdigit()][-1:]
