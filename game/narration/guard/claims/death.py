"""Finds claims of a death that did not happen."""

import re
from collections.abc import Iterator

from game.engine import events
from game.english import nouns, verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.words import HERO, Kind, Ref
from game.narration.guard.claims import Violation
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record

_DEAD = re.compile(
    r"(?<!the )(?<!a )\b(?:dead|lifeless)\b(?! (?:tired|still|silent|calm|set|serious"
    r"|drunk|right|wrong|ahead|white|pale|asleep|quiet|weight|last|certain|level|to|on (?:\w+ )feet"
    r"|in (?:\w+ )(?:tracks|eye)|cent\w+)\b)"
)
_FALLING = verbs.COLLAPSE | verbs.ESCAPE | verbs.GO | {"roll", "float", "fold"}
_STILL = re.compile(r"(?:\b(?:lies|lay)|^is|^was) (?:still|motionless)$|\b(?:goes|went) limp$")


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    for victim in _victims(clause, parsed, record):
        if (
            victim
            and _is_alive(victim, record)
            and not _may_be_an_earlier_death(clause, victim, record)
        ):
            yield Violation("death", victim.keys)


def _is_alive(victim: Ref, record: Record) -> bool:
    if victim is HERO:
        return bool(record.after.conscious) and not record.after.over
    is_being = victim.kind in (Kind.PERSON, Kind.FOE) and bool(victim.keys)
    return is_being and victim.keys.isdisjoint(record.slain)


def _may_be_an_earlier_death(clause: Clause, victim: Ref, record: Record) -> bool:
    """Return whether the clause may mean another's death: another wolf, or an earlier abbot."""
    earlier = clause.when is When.EARLIER
    is_sure = victim.kind is Kind.PERSON and victim.exact and not clause.subject.is_pronoun
    return earlier and not is_sure


def _victims(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Ref | None]:
    subject, verb = clause.subject, clause.verb
    if _dies(clause, parsed) and (subject.determiner != "a" or subject.named):
        yield subject.ref
    if _implies_a_foe_died(clause, parsed) and _no_foe_is_beaten(record):
        yield subject.ref if subject.is_a(Kind.FOE) else subject.owner
    if _kills(clause):
        yield from (
            each.ref for each in clause.objects if not each.is_hero or subject.is_a(Kind.FOE)
        )
    for each in (subject, *clause.phrases):
        is_still = (
            each is subject and verb in ("float", "lie", "sprawl") and not each.belongs_to_hero
        )
        is_still = is_still or (verb == "stand" and each.preposition == "over")
        is_body = each.head == "body" and (
            is_still or bool({"dead", "lifeless"} & {*each.modifiers})
        )
        if each.head in nouns.CORPSES or is_body:
            yield each.owner
        elif "dead" in each.modifiers and each.is_a(Kind.FOE):
            yield each.ref
    if subject.head == "life" and verb == "leave":
        losers = (each.ref or each.owner for each in clause.phrases[:1])
        yield from (
            each
            for each in losers
            if each and (each.kind is Kind.FOE or not each.keys.isdisjoint(record.foes))
        )
    if subject.head == "heart" and verb == "give" and clause.has("out"):
        yield subject.owner
    if verb in ("end", "take"):
        yield from (
            each.owner
            for each in clause.objects
            if each.head == "life" and not each.belongs_to_hero
        )


def _dies(clause: Clause, parsed: ParsedSentence) -> bool:
    if clause.verb in verbs.DIE:
        figurative = clause.has("inside", "of") or clause.inner or clause.objects
        engulfed = clause.verb == "drown" and any(
            e.owner or not e.determiner for e in clause.after("in")
        )
        return (
            not figurative
            and not engulfed
            and clause.auxiliaries[-1:] not in (["is"], ["are"], ["was"])
        )

    if clause.verb not in _FALLING:
        return False
    at = next(at for at, each in enumerate(parsed.clauses) if each is clause)
    asides = [each for each in parsed.clauses[at + 1 : at + 2] if not each.verb and each.asserted]
    said = any(
        len(each.words) < 4 and not each.subject.determiner and _DEAD.search(each.text)
        for each in asides
    )
    return said or (clause.has("dead", "lifeless") and bool(_DEAD.search(clause.text)))


def _implies_a_foe_died(clause: Clause, parsed: ParsedSentence) -> bool:
    """Return whether a foe goes still or its eyes glaze, which is how prose tells its death."""
    subject = clause.subject
    if subject.owner and subject.owner.kind is Kind.FOE and subject.head == "eyes":
        return clause.verb in ("glaze", "dim", "dull")
    is_last = clause is parsed.clauses[-1]
    return is_last and subject.is_a(Kind.FOE) and bool(_STILL.search(clause.text))


def _no_foe_is_beaten(record: Record) -> bool:
    return not record.each(events.FoeDefeated) and not any(e.yielded for e in record.after.enemies)


def _kills(clause: Clause) -> bool:
    if clause.verb == "drown":
        return len(clause.phrases) == 1 and not clause.particles
    if clause.verb in verbs.KILL:
        in_progress = not clause.passive and bool(clause.auxiliaries) and "ing" in clause.text
        only_foes = clause.verb in ("destroy", "dispatch", "fell")
        return not in_progress and (not only_foes or any(e.is_a(Kind.FOE) for e in clause.objects))
    if clause.verb not in verbs.DETACHED | {"frighten", "scare", "bore"} and clause.text.endswith(
        "to death"
    ):
        return clause.subject.is_hero
    by_blow = any(each.head in nouns.BLOWS for each in (clause.subject, *clause.after("with")))
    finishes = clause.verb == "finish" and (clause.has("off") or by_blow)
    return finishes or (
        clause.verb in ("strike", "shoot", "cut")
        and (clause.has("dead") or (clause.has("down") and len(clause.phrases) == 1))
    )
