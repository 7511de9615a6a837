"""Finds the world's names in a sentence, and makes one word of each."""

from game.engine.formatting import bare
from game.engine.gate import player_gate
from game.engine.hero_names import hero_name, name_marker
from game.english import nouns
from game.english.prose.words import HERO, Kind, Ref, Word, plain, split
from game.narration.guard.parsing.names import Name, names_of
from game.narration.guard.record import Record

_BEINGS = (Kind.HERO, Kind.PERSON)


class Mentions:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._names = names_of(record.world, record.catalogue)
        self._heroes = _heroes(record)

    def marked(self, words: list[Word]) -> list[Word]:
        marked: list[Word] = []
        at = 0
        while at < len(words):
            word, length = words[at], 1
            if word.text in self._names.longest or word.text in nouns.FOES:
                word, length = self._longest_at(words, at)
            if self._heroes:
                word, length = self._hero_at(words, at, word, length) or (word, length)
            # "Captain Dray" is one mention, though nobody spelled her name so.
            if word.named and marked and marked[-1].capital and marked[-1].text in nouns.TITLES:
                marked.pop()
            marked.append(word)
            at += length
        return marked

    def _hero_at(
        self, words: list[Word], at: int, rival: Word, rivals_length: int
    ) -> tuple[Word, int] | None:
        """Match a party hero's name here, unless one of the author's names fits as well."""
        least = rivals_length + (rival.ref not in (None, HERO))
        for spelling, seat in self._heroes if words[at].capital else ():
            here = tuple(word.text for word in words[at : at + len(spelling)])
            if here == spelling and len(spelling) >= least:
                word = Word(name_marker(seat), True, start=words[at].start, ref=HERO, named=True)
                return word, len(spelling)
        return None

    def _longest_at(self, words: list[Word], at: int) -> tuple[Word, int]:
        first = words[at]
        for length in range(min(self._names.longest.get(first.text, 0), len(words) - at), 0, -1):
            spelling = tuple(word.text for word in words[at : at + length])
            names = self._names.spellings.get(spelling, ())
            if fitting := [name for name in names if self._fits(name, first, opens=not at)]:
                ref = self._chosen(fitting)
                is_long = length > 1 and (first.capital or spelling[-1] not in nouns.FIGURATIVE)
                named = is_long or (first.capital and (at > 0 or ref.kind in _BEINGS))
                return Word(
                    spelling[-1], first.capital, start=first.start, ref=ref, named=named
                ), length
        if first.text in nouns.FOES and self._record.foes:
            first.ref = Ref(Kind.FOE, self._record.foes, exact=False)
        return first, 1

    def _fits(self, name: Name, first: Word, *, opens: bool) -> bool:
        if name.proper and (not first.capital or (opens and first.text in nouns.ALSO_NAMES)):
            return False
        if name.kind is Kind.HERO:
            return any(name.key == sheet.hero for sheet in self._record.sheets)
        return name.kind is not Kind.FOE or name.key in self._record.foes

    def _chosen(self, names: list[Name]) -> Ref:
        """Choose among things that share a name: someone who is here, or else an exact match."""
        here = [name for name in names if self._is_here(name)]
        best = min(here or names, key=lambda name: (not name.exact, name.kind.value))
        if best.kind is Kind.HERO:
            return HERO
        keys = frozenset(name.key for name in here or names if name.kind is best.kind)
        return Ref(best.kind, keys, best.exact)

    def _is_here(self, name: Name) -> bool:
        if name.kind is Kind.PERSON:
            return name.key in self._record.company
        return name.kind in (Kind.HERO, Kind.FOE)


def _heroes(record: Record) -> list[tuple[tuple[str, ...], int]]:
    """Return each spelling of a party hero's name, with the seat, longest first."""
    state = record.after
    gate, seats = player_gate(record.world, state), state.party if state.in_a_party else ()
    names = {seat: split(plain(bare(hero_name(gate, state, seat)))) for seat in seats}
    spelt = [
        (tuple(word.text for word in words), seat)
        for seat, words in names.items()
        if any(word.is_content for word in words)
    ]
    firsts = [(spelling[:1], seat) for spelling, seat in spelt if state.sheets[seat].name]
    # "Bea", for Bea Lark, if that could be nobody else.
    spelt += [
        (first, seat)
        for first, seat in firsts
        if split(first[0])[0].is_content and sum(x[:1] == first for x, _ in spelt) == 1
    ]
    return sorted(spelt, key=lambda each: -len(each[0]))
