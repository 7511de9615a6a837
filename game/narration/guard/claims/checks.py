"""Success where a check failed, and plain failure where it succeeded."""

import re
from collections.abc import Iterator

from game.engine import events
from game.english import nouns, verbs, word_set
from game.english.prose.clauses import Clause, When
from game.english.prose.words import Kind
from game.english.verb_forms import as_verb
from game.narration.guard.claims import Fault, outcome_phrases
from game.narration.guard.claims.prize import shows_the_prize
from game.narration.guard.claims.success import succeeds
from game.narration.guard.parsing.reader import Reading
from game.narration.guard.record import Record, words_in

_SETBACK = re.compile(r"\b(?:but|only|until|before|nothing|empty|as far as)\b", re.I)
_BRIEFLY = re.compile(r"\bfor (?:an?|one) (?:\w+,? ){0,2}(?:moment|instant|heartbeat)\b", re.I)
_ON_THE_WAY = re.compile(r"\b(?:but|first|then|until|before|second|last|finally|moment)\b", re.I)
_SUPPOSED = re.compile(r"\?|\b(?:if|unless|hopes?|prays?|thinks?|fears?)\b", re.I)
_BARRIERS = nouns.LOCKS | word_set("door gate gates portcullis lid hatch barrier")


def faults(clause: Clause, reading: Reading, record: Record) -> Iterator[Fault]:
    if clause.when is When.EARLIER:
        return
    narration = reading.voices.narration
    if record.checks == {False} and not _is_undone(clause, narration):
        if succeeds(clause, _attempt(record)) or shows_the_prize(clause, record):
            yield Fault("success")
    elif record.checks == {True} and not _ON_THE_WAY.search(narration) and _fails(clause):
        yield Fault("failure")


def denials(reading: Reading, record: Record) -> Iterator[tuple[Fault, Clause]]:
    """ "Nobody sees you" tells of success, and "you do not make it" of failure."""
    narration = reading.voices.narration
    if len(record.checks) != 1 or _ON_THE_WAY.search(narration) or _SUPPOSED.search(narration):
        return
    for clause in (each for each in reading.clauses[-1:] if each.openers <= {",", "and"}):
        if True in record.checks:
            if outcome_phrases.UNMOVED.search(clause.text):
                yield Fault("failure"), clause
        elif outcome_phrases.UNSEEN.search(clause.text) and verbs.SNEAK & _attempt(record):
            yield Fault("success"), clause


def _is_undone(clause: Clause, narration: str) -> bool:
    """ "You reach the top, but..." and "you succeed only in..." are failures after all."""
    return bool(_SETBACK.search(narration, clause.words[0].start) or _BRIEFLY.search(narration))


def _attempt(record: Record) -> frozenset[str]:
    """The words for what was tried, and for what would have come of it."""
    beats = [record.world.beats[each.beat] for each in record.each(events.BeatFailed)]
    texts = [text for beat in beats for text in (beat.label or "", *(v.text for v in beat.text))]
    said = words_in((record.scene.input, *texts))
    return said | {as_verb(word).plain for word in said}


def _fails(clause: Clause) -> bool:
    subject, verb = clause.subject, clause.verb
    tries = subject.is_hero or subject.head in nouns.EFFORTS
    if verb in ("unconvinced", "unmoved"):
        return not clause.has("by")
    if verb == "fail":
        conceals = clause.inner and clause.inner.verb in ("hide", "notice", "see", "keep")
        return (tries or (subject.head == "it" and not clause.inner)) and not conceals
    if _holds_fast(clause) or (subject.is_hero and clause.text.endswith(("give up", "gave up"))):
        return True
    resists = subject.head in _BARRIERS | {"it"} or subject.is_a(Kind.PERSON)
    is_plain = not clause.inner or verb == "refuse"
    concerned = tries or (resists and verb != "find")
    return concerned and is_plain and bool(outcome_phrases.DEFEAT.search(clause.text))


def _holds_fast(clause: Clause) -> bool:
    if clause.subject.head in nouns.LOCKS and clause.verb in ("refuse", "hold"):
        return True
    return clause.subject.head in _BARRIERS and bool(outcome_phrases.STAYS_SHUT.search(clause.text))
