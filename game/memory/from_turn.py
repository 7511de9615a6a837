"""What one finished turn adds to memory. Nothing here writes, so a model may take its time."""

from collections.abc import Iterator

from game.memory.codex import update_articles as codex
from game.memory.codex.articles import current
from game.memory.codex.subjects import subjects
from game.memory.journal.entries import write_entries
from game.memory.notes.summarize import EPISODES, reflect
from game.memory.notes.write_notes import write_notes
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.memory.turn_record import TurnRecord
from game.models import Article, Entry, Note, Reflection, Stamped
from worlds.spec.sentences import join_sentences

MAX_REWRITES = 6
_SAID = "SELECT text FROM {rows} AND text = ANY(%(texts)s) AND importance < %(critical)s"
_LAST_REFLECTED = "SELECT coalesce((SELECT number FROM {rows} ORDER BY number DESC LIMIT 1), -1)"
_WEIGHT_SINCE = "SELECT coalesce(sum(importance + emotion), 0) FROM {rows} AND number > %(last)s"


def memories_of(record: TurnRecord, past: Past, scribe: Scribe) -> list[Stamped]:
    """Unsaved. `past` ends just before the record's turn, and has all been remembered."""
    entries = write_entries(record)
    notes = _new(write_notes(record, entries, scribe), past)
    for note in notes:
        note.number = record.number
    return [
        *entries,
        *notes,
        *_reflection(record, notes, past, scribe),
        *_articles(record, entries, past, scribe),
    ]


def _new(notes: list[Note], past: Past) -> list[Note]:
    """A greeting heard ten times is one memory."""
    texts = {note.text: note for note in notes}
    known = past.select(Note, _SAID, texts=[*texts], critical=Entry.CRITICAL) if texts else ()
    repeats = {text for [text] in known}
    return [note for text, note in texts.items() if text not in repeats]


def _reflection(
    record: TurnRecord, notes: list[Note], past: Past, scribe: Scribe
) -> Iterator[Reflection]:
    if not notes:
        return
    [[last]] = past.select(Reflection, _LAST_REFLECTED)
    [[weight]] = past.select(Note, _WEIGHT_SINCE, last=last)
    if weight + sum(note.weight for note in notes) >= EPISODES.due_at:
        earlier = past.rows(Reflection).filter(number=last).first()
        since = past.rows(Note).filter(number__gt=last).defer("vector").order_by("number", "id")
        if reflection := reflect(earlier, [*since, *notes], record.gate, scribe):
            yield reflection


def _articles(
    record: TurnRecord, entries: list[Entry], past: Past, scribe: Scribe
) -> Iterator[Article]:
    editions = codex.extend(past, record, entries)
    batch_is_full = record.number % codex.BATCH_TURNS == 0 or record.after.over
    if scribe.at_work and record.number and batch_is_full:
        rounds = _batch(record, past)
        articles = current(past, subjects(record.gate, record.after))
        waiting = [x for x in (articles | editions).values() if x.statements and not x.rewritten]
        for article in sorted(waiting, key=lambda each: -len(each.statements))[:MAX_REWRITES]:
            editions[article.subject] = codex.rewrite(article, rounds, record, scribe)
    yield from editions.values()


def _batch(record: TurnRecord, past: Past) -> dict[int, str]:
    numbers = range(record.number - codex.BATCH_TURNS + 1, record.number)
    turns = past.campaign.line.filter(number__in=numbers).order_by("number")
    told = {each.number: each.narration for each in turns.select_related("telling")}
    return told | {record.number: join_sentences(record.sentences)}
