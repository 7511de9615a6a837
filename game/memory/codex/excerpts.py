"""Picks what a turn adds to the codex with no model: journal lines and bits of narration."""

from collections.abc import Iterator, Sequence

from game.engine.conditions import pick_text
from game.engine.formatting import located, sentence
from game.memory import salience
from game.memory.tags import tag, untag
from game.memory.turn_record import TurnRecord
from game.models import Entry

MAX_LENGTH = 320
_MIN_LENGTH = 25
_MIN_SIGNIFICANCE = 6

Excerpt = tuple[str, str, int]  # a subject's tag, the text, and its weight


def excerpts(record: TurnRecord, entries: Sequence[Entry]) -> Iterator[Excerpt]:
    for entry in entries:
        for subject, text in _from_entry(record, entry):
            yield subject, _gated(record, sentence(text)), entry.significance
    yield from _from_narration(record)


def _gated(record: TurnRecord, text: str) -> str:
    return record.own_words.filter_around(record.gate.text, text)


def _from_entry(record: TurnRecord, entry: Entry) -> Iterator[tuple[str, str]]:
    world, state, (section, key) = record.world, record.after, untag(entry.subject)
    if entry.kind == Entry.Kind.MEETING:
        yield entry.subject, pick_text(world, state, record.gate.catalogue.cast[key].description)
        yield entry.subject, f"You first met at {located(record.gate.place(state.place))}"
    elif section == "acts" and entry.kind == Entry.Kind.THREAD:
        goal = next(act.goal for act in world.acts if act.id == key)
        yield entry.subject, pick_text(world, state, goal)
    elif section == "quests" and not record.before.quest(key):
        yield from (
            (entry.subject, x) for x in (world.quests[key].objective, world.quests[key].terms)
        )
    elif entry.kind == Entry.Kind.DECISION and entry.significance >= _MIN_SIGNIFICANCE:
        yield tag("places", state.place), f"Here you chose: {entry.text}"
    elif entry.subject and entry.significance >= _MIN_SIGNIFICANCE:
        yield entry.subject, entry.text


def _from_narration(record: TurnRecord) -> Iterator[Excerpt]:
    for paragraph in record.paragraphs:
        text = _gated(record, salience.excerpt(paragraph.sentences, MAX_LENGTH))
        about = set(record.tags_in(text))
        if paragraph.sets_the_scene:
            about.add(tag("places", record.after.place))
        if paragraph.speaker:
            about.add(tag("cast", paragraph.speaker))
        if len(text) > _MIN_LENGTH or paragraph.sets_the_scene:
            yield from ((subject, text, salience.importance(text)) for subject in sorted(about))
