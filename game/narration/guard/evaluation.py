"""Runs every family of check on each asserted clause of a sentence."""

from collections.abc import Iterator

from game.engine.hero_names import seat_of_marker
from game.english.prose.clauses import Clause
from game.narration.guard.claims import (
    Violation,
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
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record

_FAMILIES = (presence, death, items, money, travel, abilities, attacks, checks, vitals)
# Where a party's hero is named, these must be true of that one and not just of someone.
_PER_HERO = (items, money, abilities, attacks)


def violations_in(parsed: ParsedSentence, record: Record) -> Iterator[tuple[Violation, Clause]]:
    for clause in parsed.clauses:
        if clause.asserted:
            seat = seat_of_marker(clause.subject.head)
            own = record if seat is None else Record(record.scene, seat)
            for family in _FAMILIES:
                against = own if family in _PER_HERO else record
                yield from (
                    (violation, clause) for violation in family.violations(clause, parsed, against)
                )
    yield from checks.negated_violations(parsed, record)
