"""What the author's own words allow, though the record does not show it."""

import re
from collections.abc import Iterator
from functools import cached_property

from game.english import verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.words import Kind, plain, split
from game.narration.guard.claims import Fault
from game.narration.guard.evaluation import contradictions
from game.narration.guard.parsing.mentions import Mentions
from game.narration.guard.parsing.reader import Reader, Reading
from game.narration.guard.record import Record
from worlds.spec.sentences import split_sentences

_OF_PEOPLE = ("absent", "dead", "death")
_OF_NOTHING = ("money", "success", "failure", "ability", "death", "wound", "healing", "resource")


class Licence:
    """Nothing is read until there is a fault to excuse, which is seldom."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._passages = [each.text for each in record.scene.passages]
        self._mentions = Mentions(record)

    def covers(self, fault: Fault, clause: Clause) -> bool:
        if fault.kind in _OF_PEOPLE and self._is_retold(fault.about, clause.verb):
            return True
        if fault.kind not in _OF_NOTHING and not any(
            self._names(text, fault.about) for text in self._passages
        ):
            return False
        allowed = [each.about for each in self._faults if each.kind == fault.kind]
        if fault.kind == "money" and fault.about <= {"", "1"}:
            return bool(allowed)
        return any(about == fault.about or about & fault.about for about in allowed)

    def quotes(self, sentence: str) -> bool:
        said = _wording(sentence)
        return any(said in _wording(text) for text in self._passages)

    @cached_property
    def _faults(self) -> list[Fault]:
        """Whatever the guard would have held against this turn's passages is the author's wish."""
        readings = self._read(self._passages)
        found = [fault for each in readings for fault, _ in contradictions(each, self._record)]
        clauses = [clause for each in readings for clause in each.clauses if clause.asserted]
        return [*found, *(fault for clause in clauses for fault in self._implied(clause))]

    def _implied(self, clause: Clause) -> Iterator[Fault]:
        """A retelling may put a verb that the guard knows for one that it does not."""
        subject = clause.subject
        active = clause.verb not in ("", "be", "have", "lie") and clause.when is not When.EARLIER
        if subject.is_a(Kind.PERSON) and active and clause.verb not in verbs.REPOSE:
            yield from (Fault(kind, subject.keys) for kind in ("absent", "dead"))
        if not subject.is_hero and not any(each.is_hero for each in clause.objects):
            return
        for each in clause.objects if clause.verb not in verbs.PERCEIVE else ():
            if each.is_a(Kind.ITEM) and each.keys.isdisjoint(self._record.carried):
                yield Fault("use", each.keys)

    def _is_retold(self, people: frozenset[str], verb: str) -> bool:
        """What someone does in the author's speech or background may be retold, and no more."""
        world, state = self._record.world, self._record.after
        truths = [world.secrets[key].truth for key in (*state.revealed, *state.tellable)]
        unquoted = [re.sub('["“”]', "", text) for text in self._passages]
        texts = [
            text
            for text in (*unquoted, *self._record.setting, *truths)
            if self._names(text, people)
        ]
        return verb not in ("be", "say") and any(
            clause.verb == verb and clause.subject.keys & people
            for reading in self._read(texts)
            for clause in reading.clauses
        )

    def _names(self, text: str, keys: frozenset[str]) -> bool:
        words = self._mentions.marked(split(plain(text)))
        return any(word.ref and word.ref.keys & keys for word in words)

    def _read(self, texts: list[str]) -> list[Reading]:
        readers = ((Reader(self._record), plain(text)) for text in texts if text)
        return [
            reader.read(each.text) for reader, text in readers for each in split_sentences(text)
        ]


def _wording(text: str) -> str:
    return re.sub(r"\W+", " ", f" {text.lower()} ")
