"""Puts each asserted clause to every family of claim."""

from collections.abc import Iterator

from game.engine.hero_names import seat_of_marker
from game.english.prose.clauses import Clause
from game.narration.guard.claims import (
    Fault,
    abilities,
    attacks,
    checks,
    death,
    items,
    money,
    presence,
    travel,
    vitals,
)
from game.narration.guard.parsing.reader import Reading
from game.narration.guard.record import Record

_FAMILIES = (presence, death, items, money, travel, abilities, attacks, checks, vitals)
# Where a party's hero is named, these must be true of that one and not just of someone.
_OF_THE_DOER = (items, money, abilities, attacks)


def contradictions(reading: Reading, record: Record) -> Iterator[tuple[Fault, Clause]]:
    for clause in reading.clauses:
        if clause.asserted:
            seat = seat_of_marker(clause.subject.head)
            own = record if seat is None else Record(record.scene, seat)
            for family in _FAMILIES:
                against = own if family in _OF_THE_DOER else record
                yield from ((fault, clause) for fault in family.faults(clause, reading, against))
    yield from checks.denials(reading, record)
