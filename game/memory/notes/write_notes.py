"""Writes the working notes on a batch of turns, with the scribe or from events and prose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from game.engine.hero_names import hero_name
from game.engine.outcome_lines import describe_events
from game.llm import drop_items
from game.memory import salience
from game.memory.journal.for_prompt import told
from game.memory.scribe import Scribe
from game.memory.tags import themes
from game.memory.turn_record import TurnRecord
from game.models import Entry, Note
from worlds.spec.broad_matching import Context
from worlds.spec.sentences import join_sentences, split_sentences

MAX_SCRIBE_NOTES = 10  # for a batch
MAX_BUILTIN_NOTES = 3  # for a turn
MAX_LENGTH = 280
_MAX_THEMES = 8
_MIN_WEIGHT = 3
_EXCERPT_LENGTHS = (800, 400, 200)
_NOTED_KINDS = (Entry.Kind.DECISION, Entry.Kind.MEETING, Entry.Kind.DISCOVERY, Entry.Kind.THREAD)
_CLAIM = "The player's words, not a fact: "


class ScribeNote(BaseModel):
    text: str
    importance: int
    emotion: int
    themes: list[str]


class ScribeNotes(BaseModel):
    notes: list[ScribeNote]


@dataclass
class _ShownTurn:
    """A turn as the scribe's prompt shows it."""

    record: TurnRecord
    place: str
    people: list[str]
    heroes: list[str]
    typed: str
    outcome: str
    narration: str

    @classmethod
    def of(cls, record: TurnRecord) -> "_ShownTurn":
        gate, state = record.gate, record.after
        return cls(
            record,
            place=gate.place(state.place),
            people=[gate.person(key) for key in state.present],
            heroes=[hero_name(gate, state, seat) for seat in state.party if state.in_a_party],
            typed=record.typed,
            outcome=" ".join(
                f"{x.text}." for x in describe_events(gate.world, state, record.events)
            ),
            narration=join_sentences(record.sentences),
        )

    @property
    def facts(self) -> str:
        """Everything but the player's words, which are only a claim."""
        return " ".join([self.place, *self.people, self.outcome, self.narration, *self.heroes])


def write_notes(
    records: Sequence[TurnRecord], entries: Mapping[int, list[Entry]], scribe: Scribe
) -> list[Note]:
    """Return unsaved notes in story order. Critical events are noted whatever the scribe writes."""
    records = [each for each in records if each.is_story]
    notes = _ask_scribe(records, scribe) if records and scribe.available else []
    by_scribe = bool(notes)
    for record in records:
        builtin = list(_from_entries(record, entries[record.number]))
        builtin += [] if by_scribe else _from_prose(record)
        best = [] if by_scribe else sorted(builtin, key=lambda x: -x.weight)[:MAX_BUILTIN_NOTES]
        notes += [x for x in builtin if x in best or x.importance >= Entry.CRITICAL]
    return sorted(notes, key=lambda note: note.number)


def _from_entries(record: TurnRecord, entries: Sequence[Entry]) -> Iterator[Note]:
    said = ""
    for entry in entries if record.number else ():  # The hero does nothing in the opening.
        if entry.kind in _NOTED_KINDS and entry.significance >= _MIN_WEIGHT:
            text = record.gate.text(told(entry))
            # A decision already names its consequences.
            if text and entry.text.rstrip(".") not in said:
                emotion = max(salience.emotion(text), entry.significance - 3)
                yield _note(record, text, entry.significance, emotion)
            said += text


def _from_prose(record: TurnRecord) -> Iterator[Note]:
    for paragraph in record.paragraphs:
        text = salience.excerpt(paragraph.sentences, MAX_LENGTH)
        importance = salience.importance(text) + bool(paragraph.speaker)
        emotion = salience.emotion(text)
        if paragraph.speaker:
            text = record.gate.label(f"With {record.gate.person(paragraph.speaker)}: {text}")
        if importance + emotion >= _MIN_WEIGHT and (text := record.gate.text(text)):
            yield _note(record, text, min(importance, Entry.CRITICAL - 1), emotion)


def _ask_scribe(records: Sequence[TurnRecord], scribe: Scribe) -> list[Note]:
    turns = [_ShownTurn.of(record) for record in records]
    reply = scribe.ask("notes", ScribeNotes, _cuts(turns), turns=turns, most=MAX_SCRIBE_NOTES)
    if not (reply and reply.notes):
        return []
    words = [set(salience.keywords(f"{turn.facts} {turn.typed}")) for turn in turns]
    notes = []
    for written in reply.notes[:MAX_SCRIBE_NOTES]:
        # A note belongs to the turn that has most of its words. Small models cite turns badly.
        claimed = salience.keywords(written.text)
        shared = [len(each.intersection(claimed)) for each in words]
        if note := _checked(written, turns[shared.index(max(shared))]):
            notes.append(note)
    return notes


def _cuts(turns: list[_ShownTurn]) -> Iterator[str]:
    """Shorten every turn's text to ever smaller excerpts, and then leave out the oldest turns."""
    for length in _EXCERPT_LENGTHS:
        for turn in turns:
            whole = turn.typed + turn.narration
            turn.typed = turn.typed[:length]
            if len(turn.narration) > length:
                sentences = [each.text for each in split_sentences(turn.narration)]
                turn.narration = salience.excerpt(sentences, length)
            yield whole[len(turn.typed + turn.narration) :]
    yield from drop_items(turns, keep=1, text=lambda turn: turn.facts + turn.typed)


def _checked(written: ScribeNote, turn: _ShownTurn) -> Note | None:
    """Drop a note that its turn does not support, and mark one that only the player's words do."""
    text, record = " ".join(written.text.split()), turn.record
    if len(text) > MAX_LENGTH:
        return None
    if not salience.is_grounded(text, turn.facts):
        if not salience.is_grounded(text, f"{turn.facts} {turn.typed}"):
            return None
        text = _CLAIM + text
    gate = record.gate.broad_in(Context(turn.facts, in_a_scene=True))
    if not (text := gate.text(text)):
        return None
    about = gate.text(" ".join(written.themes))
    return _note(record, text, written.importance, written.emotion, about)


def _note(record: TurnRecord, text: str, importance: int, emotion: int, about: str = "") -> Note:
    subjects = [*record.scene_tags, *record.tags_in(text)]
    tags = [*subjects, *themes(about, _MAX_THEMES), *themes(text, _MAX_THEMES)]
    return Note(
        number=record.number,
        text=text,
        importance=min(10, max(0, importance)),
        emotion=min(10, max(0, emotion)),
        minutes=record.after.minutes,
        tags=list(dict.fromkeys(tags)),
    )
