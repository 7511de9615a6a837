"""Tracks who speaks, and finds speakers who voice a secret that they do not know."""

import re
from collections.abc import Iterator

from game.engine.conditions import knows
from game.engine.world_index import world_index
from game.english import grammar, verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.words import HERO, Kind, Ref
from game.narration.guard.claims import Violation
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record

_PUZZLED = re.compile(r"\?|\b(?:no|not|never|nothing)\b|n't\b", re.I)
_ENDS_A_REPORT = frozenset(("while", "as", "but", ";", "though", "although", "yet"))
_BEINGS = (Kind.HERO, Kind.PERSON, Kind.FOE)


class Speakers:
    """Tracks who is speaking from sentence to sentence. `None` means an unknown speaker."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._default_speaker = _only_listener(record)
        self._speaking: Ref | None = None
        self._speech_violation: Violation | None = None
        self._heard = set(self._tokens(record.scene.input))

    def violations(self, parsed: ParsedSentence) -> list[Violation]:
        voices = parsed.voices
        if voices.speech:
            self._speaking = self._speaker(parsed)
        said = [(self._speaking, voices.speech), *_reported(parsed)]
        found = [
            violation
            for who, text in said
            if who and text
            for violation in self._knowledge_violations(who, text)
        ]
        if voices.continued and self._speech_violation:
            found.append(self._speech_violation)
        self._update_default_speaker(parsed)
        return found

    def note(self, parsed: ParsedSentence, violation: Violation | None) -> None:
        """Remember an absent or dead speaker, so that the rest of the speech is dropped too."""
        if not parsed.voices.continued:
            self._speech_violation = (
                violation if violation and violation.kind in ("absent", "dead") else None
            )

    def _speaker(self, parsed: ParsedSentence) -> Ref | None:
        if tag := speech_tag(parsed):
            return tag.subject.ref
        if parsed.voices.continued:
            return self._speaking
        return _actor(parsed) if parsed.clauses else self._default_speaker

    def _update_default_speaker(self, parsed: ParsedSentence) -> None:
        if not parsed.voices.speech:
            self._default_speaker = _actor(parsed) or (
                None if parsed.says("read", "reads") else self._default_speaker
            )
        elif parsed.voices.speech.rstrip().endswith("?"):
            self._default_speaker = _only_listener(self._record) if self._speaking is HERO else None
        else:
            self._default_speaker = self._speaking

    def _knowledge_violations(self, who: Ref, text: str) -> Iterator[Violation]:
        if not self._record.after.revealed and not self._record.after.tellable:
            return
        tokens = self._tokens(text)
        if who is HERO:
            self._heard |= tokens
        elif who.kind is Kind.PERSON and who.keys and who.keys <= self._record.company:
            # Someone who is asked about a thing may say its name back, to ask or to deny.
            fresh = tokens - self._heard if _PUZZLED.search(text) else tokens
            if any(all(self._cannot_know(key, token) for key in who.keys) for token in fresh):
                yield Violation("knowledge", who.keys)

    def _cannot_know(self, who: str, token: str) -> bool:
        world, state = self._record.world, self._record.after
        keys = [k for k in (*state.revealed, *state.tellable) if token in world.secrets[k].tokens]
        if not keys or any(knows(world, state, who, key) for key in keys):
            return False
        return not any(token in self._tokens(text) for text in self._lines_of(who))

    def _lines_of(self, who: str) -> Iterator[str]:
        """Yield this person's name and the lines that the author gives them."""
        scene, person = self._record.scene, self._record.catalogue.cast[who]
        yield person.name
        for each in scene.passages:
            speaker = each.speaker or scene.speaker
            if speaker == who or (not speaker and re.search('["“]', each.text)):
                yield each.text
        for number in scene.after.topics_heard.get(who, ()):
            yield from (variant.text for variant in person.topics[number].text)

    def _tokens(self, text: str) -> frozenset[str]:
        return world_index(self._record.world).find_in_unit(text)


def speech_tag(parsed: ParsedSentence) -> Clause | None:
    """Return the clause that says who speaks the sentence's quotation."""
    tags = [each for each in parsed.clauses if each.verb in verbs.SPEAK and each.has_subject]
    return min(tags, key=lambda each: grammar.QUOTATION not in each.openers, default=None)


def _only_listener(record: Record) -> Ref | None:
    keys = [record.scene.speaker] if record.scene.speaker else record.addressed
    return Ref(Kind.PERSON, frozenset(keys)) if len(keys) == 1 else None


def _actor(parsed: ParsedSentence) -> Ref | None:
    """Return whom the narration is about, which is how prose marks an untagged speaker."""
    subjects = (each.subject for each in parsed.clauses)
    refs = (each.ref if each.is_a(*_BEINGS) else each.owner for each in subjects)
    return next((ref for ref in refs if ref and ref.kind in _BEINGS), None)


def _reported(parsed: ParsedSentence) -> Iterator[tuple[Ref | None, str]]:
    narration = parsed.voices.narration
    for at, clause in enumerate(parsed.clauses):
        if clause.words[0].text == "according" and (sources := clause.after("to")):
            yield sources[0].ref, narration
        elif _reports(clause, parsed.clauses[at + 1 :]) and really_speaks(clause):
            is_aside = clause.openers == {","} and at > 0 and not clause.inner
            start = 0 if is_aside else clause.words[0].start
            yield clause.subject.ref, narration[start : _end_of_report(parsed.clauses[at + 1 :])]


def _reports(clause: Clause, later: list[Clause]) -> bool:
    """Return whether the clause reports speech, even by an unlisted verb: "rambles about"."""
    has_matter = clause.has("about") or (
        bool(later) and later[0].openers == {"that"} and not clause.phrases
    )
    return clause.verb in verbs.SPEAK or (has_matter and clause.verb not in verbs.DETACHED)


def really_speaks(clause: Clause) -> bool:
    silent = clause.verb in verbs.GESTURE or any(each.is_denied for each in clause.objects)
    return clause.asserted and clause.when is not When.EARLIER and not silent


def _end_of_report(later: list[Clause]) -> int | None:
    for clause in later:
        turns_to_hero = clause.subject.is_hero and "that" not in clause.openers
        is_new = "if" not in clause.openers and not clause.openers.isdisjoint(_ENDS_A_REPORT)
        if turns_to_hero or is_new:
            return clause.words[0].start
    return None
