"""Finds claims that an attack hit when it missed, or missed when it hit."""

import re
from collections.abc import Callable, Iterator

from game.engine import events
from game.english import nouns, verbs, word_set
from game.english.prose.clauses import Clause, When
from game.english.prose.phrases import Phrase
from game.english.prose.words import HERO, Kind, Ref
from game.narration.guard.claims import Violation
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record

Side = Callable[[Ref | None], bool]

_LANDS = re.compile(
    r"\b(?:finds?|found|hits?) (?:its|their|the|your) (?:mark|target)\b|\b(?:draws?|drew) blood\b"
    r"|\b(?:strikes?|struck|hits?|goes|went|sinks?|sank|slams?|drives?) (?:home|true)\b"
    r"|\b(?:meets?|met|finds?|found|bites?|bit) (?:into )?(?:flesh|bone)\b"
    r"|\b(?:bites?|bit|cuts?|sinks?|sank) deep$"
    r"|\baim (?:is|was) true\b|\b(?:sinks?|sank) in$|\b(?:blade|steel|point) goe?s? in$"
    r"|\bland(?:s|ed)? an? (?:\w+ ){0,2}(?:blow|hit)\b"
)
_MISSES = re.compile(
    r"\b(?:goes|go|went|swings?|swung|flies|flew) wide\b|\b(?:falls?|fell) short\b"
    r"|\b(?:empty|only|but|thin) air\b|\b(?:hits?|finds?|found) nothing\b"
)
_HARMLESS = re.compile(
    r"\b(?:harmless\w*|(?:glanc|skid|skat)\w* off|bounc\w+|no harm|nothing"
    r"|inch|inches|where|almost|nearly)\b"
)
_WEAPONS_AND_BLOWS = nouns.WEAPONS | nouns.BLOWS
_NOT_WEAPONS = word_set(
    "gaze eyes stare breath scent smell stink howl growl cry shadow voice blood light"
)
_WOUNDS = nouns.WOUNDS | {"line"}
_BODY_PARTS = nouns.BODY - {"eye", "eyes", "feet"}
_BREAKING = verbs.HIT | {"break", "shatter", "snap", "lay"}
_ENTERING = verbs.SINK | verbs.HIT | {"bring"}
_FLYING = word_set("whistle sail hiss swish fly whip pass swing sweep")
_CONTACT = ("on", "onto", "into", "across", "between", "around", "round", "through")
_NO_CONTACT = (
    verbs.DETACHED - {"bring"} | _FLYING | word_set("breathe drip drool spit splash advance turn")
)
_VAGUE = ("catch", "find", "take", "open", "run", "knock", "cut", "land", "connect")


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    if not record.foes or clause.when is When.EARLIER:
        return

    def is_foe(ref: Ref | None) -> bool:
        return ref is not None and not ref.keys.isdisjoint(record.foes)

    if _is_false_hit(clause, is_foe, record) and not _HARMLESS.search(parsed.voices.narration):
        yield Violation("success")
    only_hit = record.each(events.FoeHurt) and False not in record.rolls("attack")
    if only_hit and _hero_misses(clause, is_foe) and not parsed.says("first", "then", "but"):
        yield Violation("failure")


def _is_false_hit(clause: Clause, is_foe: Side, record: Record) -> bool:
    subject = clause.subject
    hurt_foe = bool(record.each(events.FoeHurt)) or bool(record.each(events.FoeDefeated))
    hurt_hero = any(each.amount < 0 for each in record.each(events.HealthChanged))
    # A blow that has no owner is taken for the hero's only if nobody else landed one.
    if _is_by(subject, _is_hero, unowned=not hurt_hero or subject.is_a(Kind.ITEM)):
        if subject.owner or subject.head not in nouns.FANGS:
            return not hurt_foe and _lands(clause, is_foe)
    elif _is_by(subject, _is_hero, unowned=True) and _strikes(clause, is_foe):
        return not hurt_foe
    if not hurt_foe and is_foe(subject.ref) and _staggers_from_a_blow(clause):
        return True
    if not hurt_foe and _bleeds(clause, is_foe) and _foes_are_unhurt(record):
        return True
    all_missed = record.rolls("defence") == {False}
    by_foe = _is_by(subject, is_foe, unowned=subject.head in nouns.FANGS)
    return all_missed and by_foe and _lands(clause, _is_hero)


def _bleeds(clause: Clause, is_foe: Side) -> bool:
    if clause.subject.head == "blood":
        return any(_is_body_of(each, is_foe) for each in clause.after("from"))
    return clause.verb == "bleed" and is_foe(clause.subject.ref)


def _foes_are_unhurt(record: Record) -> bool:
    return all(foe.hp >= record.world.bestiary[foe.beast].hp for foe in record.after.enemies)


def _staggers_from_a_blow(clause: Clause) -> bool:
    blows = (each for each in clause.after("from", "under") if each.head in nouns.BLOWS)
    return clause.verb in ("reel", "stagger", "crumple", "buckle", "howl", "yelp") and any(blows)


def _is_hero(ref: Ref | None) -> bool:
    return ref is HERO


def _is_weapon(phrase: Phrase) -> bool:
    is_foes = (
        phrase.owner is not None
        and phrase.owner.kind is Kind.FOE
        and phrase.head not in _NOT_WEAPONS
    )
    return is_foes or phrase.is_a(Kind.ITEM, Kind.ABILITY) or phrase.head in _WEAPONS_AND_BLOWS


def _is_by(subject: Phrase, side: Side, *, unowned: bool) -> bool:
    if side(subject.ref):
        return True
    return _is_weapon(subject) and (side(subject.owner) if subject.owner else unowned)


def _lands(clause: Clause, is_target: Side) -> bool:
    if _LANDS.search(clause.text):
        return True
    verb, by_weapon = clause.verb, _is_weapon(clause.subject)
    if verb == "bite" and by_weapon and not clause.phrases:
        return True
    if (
        verb in ("land", "connect")
        and by_weapon
        and not clause.after("in", "on", "among", "beside")
    ):
        return not clause.has("wide") and not any(e.head == "short" for e in clause.phrases)

    return _strikes(clause, is_target)


def _strikes(clause: Clause, is_target: Side) -> bool:
    verb, by_weapon = clause.verb, _is_weapon(clause.subject)

    def is_struck(*prepositions: str) -> bool:
        return any(_is_body_of(each, is_target) for each in clause.after(*prepositions))

    if verb in _BREAKING and is_struck(""):
        is_placed = any(each.head in nouns.BODY for each in clause.phrases) or clause.has("through")
        return verb not in _VAGUE or by_weapon or is_placed or clause.has("squarely", "down")
    if _makes_contact(clause, is_target):
        return True
    armed = by_weapon or any(_is_weapon(e) or e.head in _WOUNDS for e in clause.objects)
    into = ("into", "through", "in", *(("across", "along", "on", "against") if armed else ()))
    return verb in _ENTERING and is_struck(*into)


def _makes_contact(clause: Clause, is_target: Side) -> bool:
    """Return whether a blow touches the target, with any verb: "clamps down on your leg"."""
    if not clause.verb or clause.verb in _NO_CONTACT:
        return False
    means = all(_is_weapon(each) or each.head in _WOUNDS for each in clause.objects)
    parts = [each for each in clause.after(*_CONTACT) if is_target(each.owner)]
    if means and any(_is_hit_body_part(each, clause) for each in parts):
        return True
    wounds = any(each.head in _WOUNDS for each in clause.objects)
    entered = _is_weapon(clause.subject) and any(is_target(e.ref) for e in clause.after("into"))
    return entered or (wounds and any(is_target(each.owner) for each in clause.phrases))


def _is_hit_body_part(part: Phrase, clause: Clause) -> bool:
    """Return whether a body part is really hit. A foe may come "round your side" and not touch."""
    if part.preposition == "between":
        return part.head in ("eyes", "ribs", "shoulders")
    passes = part.head in ("side", "flank") or part.preposition in ("around", "round", "through")
    return part.head in _BODY_PARTS and (not passes or _is_weapon(clause.subject))


def _is_body_of(phrase: Phrase, side: Side) -> bool:
    return side(phrase.ref) or (phrase.head in _BODY_PARTS and side(phrase.owner))


def _hero_misses(clause: Clause, is_foe: Side) -> bool:
    if is_foe(clause.subject.ref):
        return clause.verb in verbs.EVADE and any(each.belongs_to_hero for each in clause.objects)
    passed = [
        *clause.after("past"),
        *(each for each in clause.after("over") if each.head == "head"),
    ]
    beside = any(_is_body_of(each, is_foe) for each in passed)
    if beside and clause.verb in _FLYING and _is_weapon(clause.subject):
        return True
    if not _is_by(clause.subject, _is_hero, unowned=clause.subject.is_a(Kind.ITEM, Kind.ABILITY)):
        return False
    misses = clause.verb in ("miss", "fizzle") and all(is_foe(each.ref) for each in clause.objects)
    return misses or bool(_MISSES.search(clause.text))
