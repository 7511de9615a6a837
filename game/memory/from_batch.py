"""Works out what a batch of turns adds to memory. Nothing here writes or holds a lock."""

from collections.abc import Mapping, Sequence

from game.memory.batches import BATCH_TURNS
from game.memory.codex.update_articles import add_excerpts, rewrite_articles
from game.memory.notes.summarize import reflect
from game.memory.notes.write_notes import write_notes
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.memory.turn_record import TurnRecord
from game.models import Entry, Note, Reflection, Stamped

NOTES_CHECKED_FOR_REPEATS = 200
# Each reflection stores both tiers whole, and the narrator's summary is renewed about this often.
REFLECTION_TURNS = 2 * BATCH_TURNS


def batch_rows(
    records: Sequence[TurnRecord], entries: Mapping[int, list[Entry]], past: Past, scribe: Scribe
) -> list[Stamped]:
    """Return unsaved notes, a reflection and articles, to be stored with the batch's last turn.

    `entries` are the journal's, by turn number. `past` ends with the batch's last turn.
    """
    last = records[-1]
    earlier = past.rows(Reflection).order_by("-number").first()
    reflected = earlier.number if earlier else -1
    since = past.rows(Note).filter(number__gt=min(reflected, records[0].number - 1))
    stored = list(since.defer("vector").order_by("number", "id"))
    # Release 0.1 wrote notes after every turn, so part of a batch may have some already.
    noted = {note.number for note in stored}
    unnoted = [record for record in records if record.number not in noted]
    notes = _without_repeats(write_notes(unnoted, entries, scribe), past)
    unreflected = [note for note in (*stored, *notes) if note.number > reflected]
    is_due = last.number % REFLECTION_TURNS == 0
    reflection = reflect(earlier, unreflected, last.gate, scribe) if is_due else None
    articles = rewrite_articles(add_excerpts(past, records, entries), last, scribe)
    summaries: list[Stamped] = [*filter(None, [reflection]), *articles]
    for row in summaries:
        row.number = last.number
    return [*notes, *summaries]


def _without_repeats(notes: list[Note], past: Past) -> list[Note]:
    """Keep one note of a greeting that is heard ten times. Critical notes may repeat."""
    ordinary = past.rows(Note).filter(importance__lt=Entry.CRITICAL)
    recent = ordinary.order_by("-number").values_list("text", flat=True)[:NOTES_CHECKED_FOR_REPEATS]
    seen, kept = set(recent if notes else ()), []
    for note in notes:
        if note.importance >= Entry.CRITICAL or note.text not in seen:
            seen.add(note.text)
            kept.append(note)
    return kept
