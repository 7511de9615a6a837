"""Finds speech given to a hero whose player said nothing this turn."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from game.engine import events
from game.engine.hero_names import seat_of_marker
from game.engine.state import person as holder_of
from game.english import grammar, verbs
from game.english.prose.clauses import Clause
from game.narration.guard.claims import Violation
from game.narration.guard.claims.speech import really_speaks, speech_tag
from game.narration.guard.parsing.sentence_parser import ParsedSentence, SentenceParser
from game.narration.guard.record import Record
from game.narration.scene import Said
from worlds.spec.sentences import split_sentences

# A hero normally speaks during these.
_EVENTS_WITH_SPEECH = (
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


class SilentHeroes:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._in_invented_speech = False  # The last sentence was a silent hero's speech.
        self._paragraph: list[ParsedSentence] = []

    def violations(
        self, sentence: str, parsed: ParsedSentence, *, opens_paragraph: bool
    ) -> list[Violation]:
        self._paragraph = [parsed] if opens_paragraph else [*self._paragraph, parsed]
        speakers = list(_heroes_speaking(parsed))
        if sentence.endswith(('"', "”")):
            speakers += _untagged_hero(self._paragraph)
        goes_on = parsed.voices.continued or not (parsed.clauses or opens_paragraph)
        self._in_invented_speech = any(map(self._is_silent, speakers)) or (
            self._in_invented_speech and goes_on and bool(parsed.voices.speech)
        )
        return [Violation("speech")] if self._in_invented_speech else []

    def violations_in_any_language(self, sentence: str) -> list[Violation]:
        tag = _INVERTED_TAG.search(sentence)
        if not tag or not tag[0].islower() or self._speakers:
            return []
        is_authored = any(_INVERTED_TAG.search(x.text) for x in self._record.scene.passages)
        return [] if is_authored else [Violation("speech")]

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
            elif self._may_involve_speech(event):
                speakers.add(seat)
        return speakers

    def _may_involve_speech(self, event: events.Event) -> bool:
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
        return isinstance(event, _EVENTS_WITH_SPEECH)

    @cached_property
    def _author_has_a_hero_speak(self) -> bool:
        parser, passages = SentenceParser(self._record), self._record.scene.passages
        sentences = (each.text for passage in passages for each in split_sentences(passage.text))
        return any(any(_heroes_speaking(parser.read(each))) for each in sentences)


def _heroes_speaking(parsed: ParsedSentence) -> Iterator[Clause]:
    if parsed.voices.speech:
        tag = speech_tag(parsed) or next(filter(_follows_a_quotation, parsed.clauses), None)
        if tag and tag.subject.is_hero and tag.asserted:
            yield tag
        return
    for clause in parsed.clauses:
        is_inward = "yourself" in clause.text or "myself" in clause.text
        reports = clause.verb in _REPORTING and not is_inward and not clause.auxiliaries
        if clause.subject.is_hero and reports and really_speaks(clause):
            yield clause


def _untagged_hero(paragraph: list[ParsedSentence]) -> list[Clause]:
    """Return the clause that gives an untagged quotation to the hero: You turn. "I know."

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
    """Return whether the clause tags a quotation with an unlisted verb: "you vow", "you spit"."""
    is_bare = all(each.is_pronoun for each in clause.objects)
    return grammar.QUOTATION in clause.openers and is_bare and clause.verb not in _UNSPOKEN


def _holds_speech(said: Said, *, is_free_play: bool) -> bool:
    """Return whether the player's input has speech in it.

    Verbs count only in free play, since "continue" and "observe" are also commands.
    """
    words = re.findall(r"[a-z]+", said.input.lower())
    speaks = is_free_play and "nothing" not in words and not _VOICED.isdisjoint(words)
    return said.mode == "say" or speaks or bool(re.search('["“]', said.input))
