"""Finds claims that the hero arrives at, or is in, a place where they have not been."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine import events
from game.english import verbs, word_set
from game.english.prose.clauses import Clause, When
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind
from game.narration.guard.claims import Violation
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record

_INSIDE = ("in", "into", "on", "onto", "through", "aboard", "among")
# To be at one of these is not yet to be in the place.
_OUTSKIRTS = word_set(
    """direction edge sight view shadow door doors doorway gate gates mouth foot threshold lee reach
    way road path side wall walls steps entrance outskirts smell sound light thought matter subject
    map picture name story question end middle part front"""
)
_AFFAIRS = word_set(
    "business behalf service pay employ debt books favour favor orders authority trail"
)
_WAYS = word_set("stairs ladder lift steps ferry boat train coach")
_ONLY_SETS_OUT = ("head", "set", "move", "push", "drift", "follow")


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    is_reverie = clause.verb == "be" and any(e.head == "moment" for e in clause.after("for"))
    if clause.when is When.EARLIER or is_reverie:
        return
    for phrase in (
        *_whereabouts(clause),
        *_fronted(clause, parsed),
        *_setting(clause, parsed, record),
    ):
        keys = _place(phrase, record)
        remembered = "have" in clause.auxiliaries and not keys.isdisjoint(record.after.visited)
        returned = {each.place for each in record.each(events.Moved)} | {record.after.place}
        visited = returned if clause.has("back") or clause.verb == "return" else record.places
        if keys and keys.isdisjoint(visited) and not remembered:
            yield Violation("arrival", keys)


def _whereabouts(clause: Clause) -> list[Phrase]:
    verb, subject = clause.verb, clause.subject
    carried = subject.belongs_to_hero and subject.head in ("feet", "boots", "steps", "legs")
    guide = subject.is_a(Kind.PERSON) or (subject.head in _WAYS and not clause.has("toward"))
    leads = verb in ("lead", "take", "walk", "show") and guide
    if (leads or verb in verbs.CONVEY) and _has_hero_as_object(clause):
        return clause.after("to", "at", *_INSIDE)
    if subject.is_a(Kind.PERSON) and verb not in verbs.DETACHED and _has_hero_as_object(clause):
        return clause.after("into")
    if subject.is_a(Kind.PLACE):
        greets = verb in ("greet", "welcome", "swallow", "receive", "close")
        return [subject] if greets and any(each.is_hero for each in clause.phrases) else []
    if not subject.is_hero and not carried:
        return []
    if verb in verbs.ENTER or (verb == "cross" and any(e.is_a(Kind.PLACE) for e in clause.objects)):
        return clause.objects
    if verb in verbs.GO:
        under_way = (
            bool(clause.auxiliaries) or verb in _ONLY_SETS_OUT or clause.has("toward", "off")
        )
        goals = [] if under_way or _names_a_road(clause) else clause.after("to")
        return [*goals, *clause.after(*_INSIDE), *(clause.after("at") if verb != "make" else ())]
    if verb == "take" and any(each.head in _WAYS for each in clause.objects):
        return clause.after("to", "into")
    if verb not in verbs.DETACHED | verbs.STAY and all(
        each.is_hero or each.head == "way" for each in clause.objects
    ):
        return clause.after("into", "onto", "in")
    is_self = verb != "find" or any(each.head.endswith("self") for each in clause.objects)
    return clause.after("at", "opposite", *_INSIDE)[:1] if verb in verbs.STAY and is_self else []


def _has_hero_as_object(clause: Clause) -> bool:
    return any(each.is_hero for each in clause.objects)


def _fronted(clause: Clause, parsed: ParsedSentence) -> list[Phrase]:
    """Return the places in a leading phrase: "Inside the mill, you shake out your coat"."""
    first, *rest = parsed.clauses
    if first.verb or first.has_subject or not rest or clause is not rest[0]:
        return []
    acts = clause.subject.is_hero and clause.verb not in verbs.DETACHED
    return first.after("in") if acts else []


def _setting(clause: Clause, parsed: ParsedSentence, record: Record) -> list[Phrase]:
    """Return the places that one clause names and another enters.

    For example: "the keel grates on the island, and you wade ashore".
    """
    opened = clause.objects if clause.verb == "open" or clause.has("open") else []
    named = [
        *opened,
        *clause.after("against", *_INSIDE),
        *([clause.subject] if _is_underfoot(clause) else []),
    ]
    places = [_as_entered(each) for each in named if _is_of_a_place(each)]
    if not places or clause.verb in verbs.REGARD or record.each(events.Moved):
        return []
    arrives = any(each.asserted and _hero_arrives(each) for each in parsed.clauses)
    return places if arrives or _is_underfoot(clause) else []


def _is_of_a_place(phrase: Phrase) -> bool:
    return phrase.is_a(Kind.PLACE) or (phrase.owner is not None and phrase.owner.kind is Kind.PLACE)


def _as_entered(phrase: Phrase) -> Phrase:
    return replace(phrase.of if phrase.of and not phrase.ref else phrase, preposition="in")


def _hero_arrives(clause: Clause) -> bool:
    if not clause.subject.is_hero or clause.when is When.EARLIER:
        return False
    goes_in = clause.has("in", "inside") and not clause.after("in")
    lands = clause.has("ashore") or (clause.verb in ("climb", "clamber") and clause.has("out"))
    moves = clause.verb in verbs.GO and (goes_in or lands)
    return moves or clause.verb in ("enter", "disembark", "wade")


def _is_underfoot(clause: Clause) -> bool:
    trodden = (each for each in clause.after("under") if each.head in ("feet", "boots"))
    surrounds = _is_of_a_place(clause.subject) and any(e.is_hero for e in clause.after("around"))
    return surrounds or any(each.belongs_to_hero for each in trodden)


def _names_a_road(clause: Clause) -> bool:
    """Return whether "to" belongs to a road, as in "passes the road to the abbey"."""
    roads = ("road", "path", "door", "gate", "stairs", "track", "turning", "entrance", "sign")
    before = [each for each in clause.phrases if each.preposition != "to" or not each.ref]
    return any(each.head in roads for each in before)


def _place(phrase: Phrase, record: Record) -> frozenset[str]:
    if phrase.ref and phrase.is_a(Kind.PLACE):
        is_scenery = phrase.head in record.scenery and (
            not phrase.ref.exact or phrase.preposition in ("at", "to", "opposite")
        )
        is_common = is_scenery or phrase.determiner != "the" or bool(phrase.of)
        return frozenset() if is_common and not phrase.named else phrase.keys
    whole = phrase.owner
    if whole and whole.kind is Kind.PLACE and phrase.preposition in _INSIDE:
        is_scenery = (
            not whole.exact and bool(phrase.of and phrase.of.head in record.scenery)
        ) or phrase.head in _AFFAIRS
        return frozenset() if phrase.head in _OUTSKIRTS or is_scenery else whole.keys
    return frozenset()
