"""Finds claims that someone who is absent or dead speaks or acts."""

import re
from collections.abc import Iterator

from game.engine import events
from game.english import grammar, nouns, verbs, word_set
from game.english.prose.clauses import Clause, When
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind, Ref
from game.english.verb_forms import Form
from game.narration.guard.claims import Violation
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record

_ELSEWHERE = re.compile(
    r"\b(?:somewhere|elsewhere|wherever|far (?:off|away|from|below|above|behind)|miles|distant"
    r"|distance|out there|back (?:at|in|on)|across (?:the )?(?:town|city|water|bay|river|harbou?r)"
    r"|radio|intercom|comms?|speakers?|phone|telephone|screen|ghost|meanwhile|^outside"
    r"|still waits)\b",
    re.I,
)
_NEAR = ("beside", "behind", "toward", "opposite", "near", "to", "at", "past", "over", "with")
_THRESHOLDS = word_set("door doorway threshold corner room shadows")
_SOUNDS = word_set("voice laugh laughter shout")
_ACTING_PARTS = _SOUNDS | word_set("hand hands fingers eyes head arm")


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    if clause.when is When.EARLIER and not _has_just_come(clause):
        return
    for phrase, who in _actors(clause, parsed):
        kind = _why_unable(who, record) or _left_behind(who, clause, parsed, record)
        if not kind or not _means_this_person(phrase, record):
            continue
        if kind == "dead" and _could_describe_a_corpse(clause, parsed):
            continue
        if not _is_set_elsewhere(clause, parsed, record):
            yield Violation(kind, who.keys)


def _has_just_come(clause: Clause) -> bool:
    """Return whether a perfect tense says where someone is now: "has come in behind you"."""
    joins = clause.verb in ("follow", "join") and any(each.is_hero for each in clause.objects)
    behind = any(each.is_hero for each in clause.after("behind", "beside"))
    return clause.auxiliaries == ["has"] and (joins or (behind and clause.verb in verbs.DOING))


def _why_unable(who: Ref, record: Record) -> str | None:
    """Return "dead" or "absent" if this person cannot speak or act here, or else None."""
    if who.kind is not Kind.PERSON or not who.keys or not who.keys.isdisjoint(record.company):
        return None
    return "dead" if who.keys.issubset(record.after.dead) else "absent"


def _left_behind(who: Ref, clause: Clause, parsed: ParsedSentence, record: Record) -> str | None:
    """Return "absent" if someone whom the hero only passed is said to have come along."""
    if who.kind is not Kind.PERSON or not who.keys or any(map(record.after.is_here, who.keys)):
        return None
    stirred = (*record.each(events.PersonMoved), *record.each(events.PersonDied))
    if len(record.places) == 1 or stirred:
        return None
    with_hero = any(each.is_hero for each in clause.phrases) and not clause.has("with", "out")
    follows = clause.verb in ("follow", "join", "accompany") and with_hero
    arrives = any(record.after.place in each.keys for each in clause.after("in", "into"))
    lingers = parsed.has_arrived and not parsed.says("behind", "back", "still")
    return "absent" if follows or arrives or lingers else None


def _actors(clause: Clause, parsed: ParsedSentence) -> Iterator[tuple[Phrase, Ref]]:
    subject = clause.subject
    if subject.ref and subject.is_a(Kind.PERSON) and _acts(clause, parsed):
        yield subject, subject.ref
    elif subject.owner and subject.head in _ACTING_PARTS and _part_acts(clause):
        yield subject, subject.owner
    if (
        subject.head == "it"
        and clause.verb == "be"
        and clause is parsed.clauses[-1]
        and clause.openers & {";", ":", "—"}
    ):
        yield from ((each, each.ref) for each in clause.objects if each.ref and each.named)
    if subject.is_hero and clause.when is When.NOW and _meets(clause):
        yield from ((each, each.ref) for each in clause.objects[:1] if each.ref)


def _meets(clause: Clause) -> bool:
    inner = clause.inner
    if clause.verb == "find":
        return inner is not None and inner.form is Form.ING
    reported = inner is not None and inner.has_subject and not clause.objects[1:]
    return clause.verb in verbs.MEET and not reported


def _acts(clause: Clause, parsed: ParsedSentence) -> bool:
    verb = clause.verb
    if parsed.voices.speech and (verb in verbs.SPEAK or (len(parsed.clauses) == 1 and not verb)):
        return True
    if verb in ("be", "wait"):
        return (clause.has("here") and clause.when is When.NOW) or _is_near(clause)
    if not verb or _is_general(clause, parsed):
        return False
    if clause.when is When.UNSURE and _sounds_recalled(clause):
        return False
    if verb in verbs.DOING:
        return True
    # "Signs the drafts" is a habit, and "arches an eyebrow" is not.
    is_moment = clause.form is not Form.PAST and all(
        each.determiner in ("a", "an", "his", "her") for each in clause.objects
    )
    is_moment = is_moment or (bool(clause.auxiliaries) and verb.endswith("ing"))
    return verb not in verbs.STATE and (is_moment or _is_near(clause) or _is_bodily(clause))


def _is_general(clause: Clause, parsed: ParsedSentence) -> bool:
    """Return whether the clause is hearsay, a habit, an office held or a figure of speech."""
    verb = clause.verb
    if verb in ("say", "claim", "insist", "swear"):
        return bool(clause.inner) and not clause.phrases
    if verb in verbs.HABITS and clause.form is not Form.ING and not clause.auxiliaries:
        return not _is_near(clause) and not any(each.determiner for each in clause.phrases)
    if verb in ("hold", "run", "work", "stand", "lead") and not _is_near(clause):
        if clause.form is Form.ING:
            return False
        return (bool(clause.objects) or clause.has("for", "between")) and not clause.has("out")
    in_thought = any(each.head in ("mind", "thoughts") for each in clause.phrases)
    return in_thought or (verb == "strike" and parsed.says("as"))


def _sounds_recalled(clause: Clause) -> bool:
    """Return whether it may recall the past: "Abney sat here", "Odile warned you"."""
    if clause.verb in verbs.GESTURE or _is_near(clause):
        return False
    of_this_place = clause.has("here") or "this way" in clause.text
    return of_this_place or clause.verb in verbs.SPEAK or clause.verb in ("give", "sell", "lend")


def _is_bodily(clause: Clause) -> bool:
    return any(each.head in nouns.BODY for each in clause.objects)


def _part_acts(clause: Clause) -> bool:
    if clause.when is not When.NOW or clause.has("still"):
        return False
    if clause.subject.head in _SOUNDS:
        heard = clause.verb in verbs.SPEAK | {
            "come",
            "cut",
            "ring",
            "boom",
            "rise",
            "sound",
            "roll",
        }
        return (
            heard and not clause.has("back") and not any(e.belongs_to_hero for e in clause.phrases)
        )
    touches = any(each.belongs_to_hero and each.head in nouns.BODY for each in clause.phrases)
    return touches or (clause.subject.head == "eyes" and _opens(clause))


def _opens(clause: Clause) -> bool:
    return clause.verb == "open" or (
        clause.has("open") and clause.verb not in verbs.STATE | verbs.REPOSE | {""}
    )


def _is_near(clause: Clause) -> bool:
    return any(
        (each.preposition in _NEAR[:5] and each.is_hero)
        or (each.belongs_to_hero and each.head in ("side", "elbow", "shoulder", "sleeve", "arm"))
        or (each.preposition in ("in", "at", "through") and each.head in _THRESHOLDS)
        for each in clause.phrases
    )


def _means_this_person(phrase: Phrase, record: Record) -> bool:
    """Return whether the phrase means this cast member. "A monk" may be any monk."""
    if phrase.named or phrase.is_pronoun or not phrase.is_a(Kind.PERSON):
        return phrase.determiner not in grammar.INDEFINITE or not phrase.is_a(Kind.PERSON)
    exact = phrase.ref is not None and phrase.ref.exact
    setting = " ".join(record.setting).lower()
    another = phrase.of or (not exact and phrase.modifiers) or phrase.head in setting
    return phrase.determiner == "the" and not another


def _could_describe_a_corpse(clause: Clause, parsed: ParsedSentence) -> bool:
    if parsed.voices.speech or clause.subject.head == "eyes":
        return False
    stirs = (clause.verb in ("sit", "look") and clause.has("up")) or (
        clause.verb == "sit" and clause.has("down")
    )
    is_busy = bool(clause.objects) and clause.verb not in verbs.ALL
    still = clause.verb in verbs.REPOSE or (clause.verb not in verbs.DOING and not is_busy)
    return (still and not stirs) or any(each.is_denied for each in clause.objects)


def _is_set_elsewhere(clause: Clause, parsed: ParsedSentence, record: Record) -> bool:
    if _ELSEWHERE.search(parsed.voices.narration):
        return True
    fronted = [each for other in parsed.clauses if not other.verb for each in other.phrases]
    return any(
        each.is_a(Kind.PLACE)
        and each.keys.isdisjoint(record.places)
        and each.preposition not in ("from", "with")
        for each in (*clause.phrases, *fronted)
    )
