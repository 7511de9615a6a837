"""A hero whose player said nothing this turn is given no words."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from game.engine import events
from game.engine.hero_names import seat_of_marker
from game.engine.state import person as holder_of
from game.english import grammar, verbs
from game.english.prose.clauses import Clause
from game.narration.guard.claims import Fault
from game.narration.guard.claims.speech import really_speaks, speech_tag
from game.narration.guard.parsing.reader import Reader, Reading
from game.narration.guard.record import Record
from game.narration.scene import Said
from worlds.spec.sentences import split_sentences

# Words go with these as a matter of course.
_DEALINGS = (
    *(events.Talked, events.PromiseMade, events.CompanyChanged, events.Together),
    *(events.GoldChanged, events.GoldPassed, events.AbilityUsed),
)
# With no quotation, most verbs of speaking can mean something else: "you note", "you breathe".
_REPORTING = frozenset(("say", "tell", "ask", "reply", "shout", "whisper", "announce", "declare"))
_VOICED = verbs.SPEAK | {"sing", "pray", "curse", "greet"}
_UNSPOKEN = verbs.PERCEIVE | verbs.IMAGINE | {"think", "read", "remember", "recall", "write"}
_SAYS_I = re.compile(r"\b(?:I|[Mm]y)\b")
# In other languages only the plainest tag is known: "sagst du", "dites-vous", "говоришь ты".
_INVERTED_TAG = re.compile(
    r"[\"“”«»],?\s(?:[—–]\s)?(?!denk|hör|lies|pens|дума)[^\W\d]+(?:st du|-vous|-tu|шь ты)\b"
)


class Silence:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._has_the_floor = False  # The last sentence was a silent hero's speech.
        self._paragraph: list[Reading] = []

    def faults(self, sentence: str, reading: Reading, *, opens_paragraph: bool) -> list[Fault]:
        self._paragraph = [reading] if opens_paragraph else [*self._paragraph, reading]
        speakers = list(_heroes_speaking(reading))
        if sentence.endswith(('"', "”")):
            speakers += _untagged_hero(self._paragraph)
        goes_on = reading.voices.continued or not (reading.clauses or opens_paragraph)
        self._has_the_floor = any(map(self._is_silent, speakers)) or (
            self._has_the_floor and goes_on and bool(reading.voices.speech)
        )
        return [Fault("speech")] if self._has_the_floor else []

    def faults_in_any_language(self, sentence: str) -> list[Fault]:
        tag = _INVERTED_TAG.search(sentence)
        if not tag or not tag[0].islower() or self._speakers:
            return []
        is_authored = any(_INVERTED_TAG.search(x.text) for x in self._record.scene.passages)
        return [] if is_authored else [Fault("speech")]

    def _is_silent(self, clause: Clause) -> bool:
        seat = seat_of_marker(clause.subject.head)
        spoke = bool(self._speakers) if seat is None else seat in self._speakers
        return not spoke and not self._author_has_a_hero_speak

    @cached_property
    def _speakers(self) -> set[int]:
        scene, seat = self._record.scene, self._record.before.seat
        inputs = scene.said or [Said(seat, scene.input, scene.typed, scene.mode)]
        is_free_play = any(x.manner == "story" for x in self._record.each(events.Improvised))
        speakers = {each.seat for each in inputs if _holds_speech(each, is_free_play=is_free_play)}
        for event in scene.events:
            if isinstance(event, events.SeatTaken):
                seat = event.seat
            elif self._may_take_words(event):
                speakers.add(seat)
        return speakers

    def _may_take_words(self, event: events.Event) -> bool:
        match event:
            case events.Improvised(manner, person):
                is_spoken = manner in ("say", "muse", "success", "failure")
                return is_spoken or (bool(person) and manner != "look")
            case events.BeatDone(beat) | events.BeatFailed(beat):
                return not self._record.world.beats[beat].automatic
            case events.FoeDefeated():
                return event.spared
            case events.ItemsMoved():
                return event.target in map(holder_of, self._record.company)
        return isinstance(event, _DEALINGS)

    @cached_property
    def _author_has_a_hero_speak(self) -> bool:
        reader, passages = Reader(self._record), self._record.scene.passages
        sentences = (each.text for passage in passages for each in split_sentences(passage.text))
        return any(any(_heroes_speaking(reader.read(each))) for each in sentences)


def _heroes_speaking(reading: Reading) -> Iterator[Clause]:
    if reading.voices.speech:
        tag = speech_tag(reading) or next(filter(_follows_a_quotation, reading.clauses), None)
        if tag and tag.subject.is_hero and tag.asserted:
            yield tag
        return
    for clause in reading.clauses:
        is_inward = "yourself" in clause.text or "myself" in clause.text
        reports = clause.verb in _REPORTING and not is_inward and not clause.auxiliaries
        if clause.subject.is_hero and reports and really_speaks(clause):
            yield clause


def _untagged_hero(paragraph: list[Reading]) -> list[Clause]:
    """Prose gives an untagged quotation to whoever just acted: You turn. "I know."

    That is only a convention, so the paragraph must be the hero's alone, and the speech say "I".
    """
    speech = list(takewhile(lambda each: not each.clauses, reversed(paragraph)))
    lead = paragraph[: len(paragraph) - len(speech)]
    if not lead or not any(_SAYS_I.search(each.voices.speech) for each in speech):
        return []
    acts = [clause for each in lead for clause in each.clauses]
    is_alone = all(each.subject.is_hero for each in acts) and not any(x.voices.speech for x in lead)
    receives = any(each.verb in _UNSPOKEN or each.verb in ("wait", "listen") for each in acts)
    return acts[-1:] if is_alone and not receives else []


def _follows_a_quotation(clause: Clause) -> bool:
    """Prose has more tags than any list: "you vow", "you spit". Thinking and hearing are not."""
    is_bare = all(each.is_pronoun for each in clause.objects)
    return grammar.QUOTATION in clause.openers and is_bare and clause.verb not in _UNSPOKEN


def _holds_speech(said: Said, *, is_free_play: bool) -> bool:
    """Only in free play do the player's verbs count: "continue" and "observe" are commands too."""
    words = re.findall(r"[a-z]+", said.input.lower())
    speaks = is_free_play and "nothing" not in words and not _VOICED.isdisjoint(words)
    return said.mode == "say" or speaks or bool(re.search('["“]', said.input))
