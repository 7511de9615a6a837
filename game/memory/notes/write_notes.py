"""Working notes on one turn: the scribe's, or its built-in fallback's."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from game.engine.hero_names import hero_name
from game.engine.outcome_lines import describe_events
from game.memory import salience
from game.memory.journal.for_prompt import told
from game.memory.scribe import Scribe
from game.memory.tags import themes
from game.memory.turn_record import TurnRecord
from game.models import Entry, Note
from worlds.spec.broad_matching import Context
from worlds.spec.sentences import join_sentences

MAX_NOTES = 3
MAX_LENGTH = 280
_MAX_THEMES = 8
_WORTH_A_NOTE = 3
_NOTED = (Entry.Kind.DECISION, Entry.Kind.MEETING, Entry.Kind.DISCOVERY, Entry.Kind.THREAD)
_CLAIM = "The player's words, not a fact: "


class Jotting(BaseModel):
    text: str
    importance: int
    emotion: int
    themes: list[str]


class Jottings(BaseModel):
    notes: list[Jotting]


def write_notes(record: TurnRecord, entries: Sequence[Entry], scribe: Scribe) -> list[Note]:
    """Unsaved. What the record calls critical is noted whatever a model makes of the turn."""
    if not record.is_story:
        return []
    recorded = list(_from_the_record(record, entries))
    if written := _by_the_scribe(record, scribe):
        return [note for note in recorded if note.importance >= Entry.CRITICAL] + written
    notes = [*recorded, *_from_the_prose(record)]
    weightiest = sorted(notes, key=lambda note: -note.weight)[:MAX_NOTES]
    return [note for note in notes if note in weightiest or note.importance >= Entry.CRITICAL]


def _from_the_record(record: TurnRecord, entries: Sequence[Entry]) -> Iterator[Note]:
    said = ""
    for entry in entries if record.number else ():  # the opening is told, not done
        text = record.gate.text(told(entry))
        if text and entry.kind in _NOTED and entry.significance >= _WORTH_A_NOTE:
            # A decision already names its consequences.
            if entry.text.rstrip(".") not in said:
                felt = max(salience.emotion(text), entry.significance - 3)
                yield _note(record, text, entry.significance, felt)
            said += text


def _from_the_prose(record: TurnRecord) -> Iterator[Note]:
    for paragraph in record.paragraphs:
        text = salience.excerpt(paragraph.sentences, MAX_LENGTH)
        weight, felt = salience.importance(text) + bool(paragraph.speaker), salience.emotion(text)
        if paragraph.speaker:
            text = record.gate.label(f"With {record.gate.person(paragraph.speaker)}: {text}")
        if weight + felt >= _WORTH_A_NOTE and (text := record.gate.text(text)):
            yield _note(record, text, min(weight, Entry.CRITICAL - 1), felt)


def _by_the_scribe(record: TurnRecord, scribe: Scribe) -> list[Note]:
    if not scribe.at_work:
        return []
    gate, state = record.gate, record.after
    facts = {
        "place": gate.place(state.place),
        "people": "\n".join(map(gate.person, state.present)),
        "outcome": " ".join(
            f"{x.text}." for x in describe_events(gate.world, state, record.events)
        ),
        "narration": join_sentences(record.sentences),
        "heroes": "\n".join(hero_name(gate, state, n) for n in state.party if state.in_a_party),
    }
    reply = scribe.ask("notes", Jottings, typed=record.typed, **facts)
    source, notes = " ".join(facts.values()), []
    broad = gate.broad_in(Context(source, in_a_scene=True))
    for each in reply.notes[:MAX_NOTES] if reply else ():
        text = _founded(" ".join(each.text.split()), source, record.typed)
        if len(text) <= MAX_LENGTH + len(_CLAIM) and (text := broad.text(text)):
            about = broad.text(" ".join(each.themes))
            notes.append(_note(record, text, each.importance, each.emotion, about))
    return notes


def _founded(text: str, source: str, typed: str) -> str:
    """A note that rests on the player's words says so, and one that rests on nothing is dropped."""
    if salience.is_grounded(text, source):
        return text
    return _CLAIM + text if salience.is_grounded(text, f"{source} {typed}") else ""


def _note(record: TurnRecord, text: str, importance: int, emotion: int, about: str = "") -> Note:
    subjects = [*record.scene_tags, *record.tags_in(text)]
    tags = [*subjects, *themes(about, _MAX_THEMES), *themes(text, _MAX_THEMES)]
    return Note(
        text=text,
        importance=min(10, max(0, importance)),
        emotion=min(10, max(0, emotion)),
        minutes=record.after.minutes,
        tags=list(dict.fromkeys(tags)),
    )
