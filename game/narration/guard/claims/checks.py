"""Finds claims that a failed check succeeded, or that a successful one failed."""

import re
from collections.abc import Iterator

from game.engine import events
from game.english import nouns, verbs, word_set
from game.english.prose.clauses import Clause, When
from game.english.prose.words import Kind
from game.english.verb_forms import as_verb
from game.narration.guard.claims import Violation, outcome_phrases
from game.narration.guard.claims.rewards import shows_the_reward
from game.narration.guard.claims.success import succeeds
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record, words_in

_SETBACK = re.compile(r"\b(?:but|only|until|before|nothing|empty|as far as)\b", re.I)
_BRIEFLY = re.compile(r"\bfor (?:an?|one) (?:\w+,? ){0,2}(?:moment|instant|heartbeat)\b", re.I)
_ON_THE_WAY = re.compile(r"\b(?:but|first|then|until|before|second|last|finally|moment)\b", re.I)
_SUPPOSED = re.compile(r"\?|\b(?:if|unless|hopes?|prays?|thinks?|fears?)\b", re.I)
_BARRIERS = nouns.LOCKS | word_set("door gate gates portcullis lid hatch barrier")


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    if clause.when is When.EARLIER:
        return
    narration = parsed.voices.narration
    if record.checks == {False} and not _is_undone(clause, narration):
        if succeeds(clause, _attempt_words(record)) or shows_the_reward(clause, record):
            yield Violation("success")
    elif record.checks == {True} and not _ON_THE_WAY.search(narration) and _fails(clause):
        yield Violation("failure")


def negated_violations(
    parsed: ParsedSentence, record: Record
) -> Iterator[tuple[Violation, Clause]]:
    """Check negated clauses: "nobody sees you" claims success, "you do not make it" failure."""
    narration = parsed.voices.narration
    if len(record.checks) != 1 or _ON_THE_WAY.search(narration) or _SUPPOSED.search(narration):
        return
    for clause in (each for each in parsed.clauses[-1:] if each.openers <= {",", "and"}):
        if True in record.checks:
            if outcome_phrases.UNMOVED.search(clause.text):
                yield Violation("failure"), clause
        elif outcome_phrases.UNSEEN.search(clause.text) and verbs.SNEAK & _attempt_words(record):
            yield Violation("success"), clause


def _is_undone(clause: Clause, narration: str) -> bool:
    """Return whether the sentence takes the success back, as in "you reach the top, but..."."""
    return bool(_SETBACK.search(narration, clause.words[0].start) or _BRIEFLY.search(narration))


def _attempt_words(record: Record) -> frozenset[str]:
    """Return the words for what was tried, and for what success would have brought."""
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
    if _stays_shut(clause) or (subject.is_hero and clause.text.endswith(("give up", "gave up"))):
        return True
    resists = subject.head in _BARRIERS | {"it"} or subject.is_a(Kind.PERSON)
    is_plain = not clause.inner or verb == "refuse"
    concerned = tries or (resists and verb != "find")
    return concerned and is_plain and bool(outcome_phrases.DEFEAT.search(clause.text))


def _stays_shut(clause: Clause) -> bool:
    if clause.subject.head in nouns.LOCKS and clause.verb in ("refuse", "hold"):
        return True
    return clause.subject.head in _BARRIERS and bool(outcome_phrases.STAYS_SHUT.search(clause.text))
