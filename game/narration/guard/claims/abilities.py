"""Finds claims that the hero cast an ability that was not used."""

from collections.abc import Iterator

from game.engine import events
from game.english import verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind
from game.narration.guard.claims import Violation
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record

_ONLY_HOLDS = verbs.DETACHED | {"hold", "ready", "prepare", "learn", "reserve"}


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    if clause.when is When.EARLIER:
        return
    used = {each.ability for each in record.each(events.AbilityUsed)}
    for phrase in _cast(clause):
        if phrase.is_a(Kind.ABILITY) and phrase.keys.isdisjoint(used):
            yield Violation("ability", phrase.keys)
        elif phrase.head == "spell" and not used and not record.used:
            yield Violation("ability")


def _cast(clause: Clause) -> Iterator[Phrase]:
    """Yield the phrases that the clause casts.

    An ability may be called Light or Mend, so a lower-case name needs an explicit verb.
    """
    subject = clause.subject
    if subject.is_hero:
        for each in (*clause.objects, *clause.after("on", "with")):
            is_explicit = clause.verb in verbs.CAST and not each.of and not each.preposition
            strikes = each.preposition == "with" and clause.verb not in verbs.STATE
            acts = clause.verb in verbs.LAUNCH or clause.verb not in _ONLY_HOLDS
            if is_explicit or (each.named and (strikes or acts)):
                yield each
    elif (
        (clause.verb in verbs.ERUPT or clause.verb in verbs.ACT)
        and subject.is_a(Kind.ABILITY)
        and not subject.of
    ):
        from_hero = any(each.belongs_to_hero for each in clause.after("from"))
        if from_hero or subject.belongs_to_hero or (subject.named and not subject.owner):
            yield subject
