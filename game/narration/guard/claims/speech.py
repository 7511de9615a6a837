"""Who speaks, and whether they could say it: they must be here, and know what they voice."""

import re
from collections.abc import Iterator

from game.engine.conditions import knows
from game.engine.world_index import world_index
from game.english import grammar, verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.words import HERO, Kind, Ref
from game.narration.guard.claims import Fault
from game.narration.guard.parsing.reader import Reading
from game.narration.guard.record import Record

_PUZZLED = re.compile(r"\?|\b(?:no|not|never|nothing)\b|n't\b", re.I)
_NEW_MATTER = frozenset(("while", "as", "but", ";", "though", "although", "yet"))
_BEINGS = (Kind.HERO, Kind.PERSON, Kind.FOE)


class Speakers:
    """Follows who has the floor. `None` is a speaker who cannot be told."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._floor = _only_listener(record)
        self._speaking: Ref | None = None
        self._silenced: Fault | None = None
        self._heard = set(self._tokens(record.scene.input))

    def faults(self, reading: Reading) -> list[Fault]:
        voices = reading.voices
        if voices.speech:
            self._speaking = self._speaker(reading)
        said = [(self._speaking, voices.speech), *_reported(reading)]
        found = [fault for who, text in said if who and text for fault in self._voiced(who, text)]
        if voices.continued and self._silenced:
            found.append(self._silenced)
        self._pass_the_floor(reading)
        return found

    def note(self, reading: Reading, fault: Fault | None) -> None:
        """The rest of a speech goes the way of its start, if its speaker was never there."""
        if not reading.voices.continued:
            self._silenced = fault if fault and fault.kind in ("absent", "dead") else None

    def _speaker(self, reading: Reading) -> Ref | None:
        if tag := speech_tag(reading):
            return tag.subject.ref
        if reading.voices.continued:
            return self._speaking
        return _actor(reading) if reading.clauses else self._floor

    def _pass_the_floor(self, reading: Reading) -> None:
        if not reading.voices.speech:
            self._floor = _actor(reading) or (
                None if reading.says("read", "reads") else self._floor
            )
        elif reading.voices.speech.rstrip().endswith("?"):
            self._floor = _only_listener(self._record) if self._speaking is HERO else None
        else:
            self._floor = self._speaking

    def _voiced(self, who: Ref, text: str) -> Iterator[Fault]:
        if not self._record.after.revealed and not self._record.after.tellable:
            return
        tokens = self._tokens(text)
        if who is HERO:
            self._heard |= tokens
        elif who.kind is Kind.PERSON and who.keys and who.keys <= self._record.company:
            # Someone who is asked about a thing may say its name back, to ask or to deny.
            fresh = tokens - self._heard if _PUZZLED.search(text) else tokens
            if any(all(self._is_beyond(key, token) for key in who.keys) for token in fresh):
                yield Fault("knowledge", who.keys)

    def _is_beyond(self, who: str, token: str) -> bool:
        world, state = self._record.world, self._record.after
        keys = [k for k in (*state.revealed, *state.tellable) if token in world.secrets[k].tokens]
        if not keys or any(knows(world, state, who, key) for key in keys):
            return False
        return not any(token in self._tokens(text) for text in self._lines_of(who))

    def _lines_of(self, who: str) -> Iterator[str]:
        """What the author has this person say, or lets them be called."""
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


def speech_tag(reading: Reading) -> Clause | None:
    """The clause that says who speaks the sentence's quotation."""
    tags = [each for each in reading.clauses if each.verb in verbs.SPEAK and each.has_subject]
    return min(tags, key=lambda each: grammar.QUOTATION not in each.openers, default=None)


def _only_listener(record: Record) -> Ref | None:
    keys = [record.scene.speaker] if record.scene.speaker else record.addressed
    return Ref(Kind.PERSON, frozenset(keys)) if len(keys) == 1 else None


def _actor(reading: Reading) -> Ref | None:
    """Whoever the narration is about, which is how prose marks an untagged speaker."""
    subjects = (each.subject for each in reading.clauses)
    refs = (each.ref if each.is_a(*_BEINGS) else each.owner for each in subjects)
    return next((ref for ref in refs if ref and ref.kind in _BEINGS), None)


def _reported(reading: Reading) -> Iterator[tuple[Ref | None, str]]:
    narration = reading.voices.narration
    for at, clause in enumerate(reading.clauses):
        if clause.words[0].text == "according" and (sources := clause.after("to")):
            yield sources[0].ref, narration
        elif _reports(clause, reading.clauses[at + 1 :]) and really_speaks(clause):
            is_aside = clause.openers == {","} and at > 0 and not clause.inner
            start = 0 if is_aside else clause.words[0].start
            yield clause.subject.ref, narration[start : _end_of_report(reading.clauses[at + 1 :])]


def _reports(clause: Clause, later: list[Clause]) -> bool:
    """Prose has more verbs for speaking than any list: "rambles about", "lets on that"."""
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
        is_new = "if" not in clause.openers and not clause.openers.isdisjoint(_NEW_MATTER)
        if turns_to_hero or is_new:
            return clause.words[0].start
    return None
