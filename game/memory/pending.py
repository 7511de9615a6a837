"""Turns that wait for their batch. Readers derive from them what the batch will store."""

from django.db.models import QuerySet

from game.memory.batches import BATCH_TURNS, batch_of
from game.memory.journal.entries import write_entries
from game.memory.turn_record import FINISHED, TurnRecord, load_turns, records_of
from game.models import Campaign, Entry, Turn

# Only a backlog, such as an import's, leaves more. Its job is open, so the story is not settled.
MAX_PENDING_READ = 8 * BATCH_TURNS


def pending_turns(campaign: Campaign) -> QuerySet[Turn]:
    return campaign.line.filter(remembered=False).order_by("number")


def pending_entries(campaign: Campaign) -> list[Entry]:
    """Derive the journal entries that are not stored yet. They are unsaved."""
    numbers = _latest_pending(campaign)
    turns = load_turns(campaign, range(min(numbers), max(numbers) + 1)) if numbers else []
    records = (each for each in records_of(turns) if each.number in numbers)
    return [entry for record in records for entry in entries_of(record)]


def open_batch_records(campaign: Campaign) -> list[TurnRecord]:
    """Return the turns that stored articles may not cover.

    After a rewind into a batch, its first turns count as remembered but its articles are gone.
    """
    head = campaign.latest.number
    first = min(_latest_pending(campaign), default=head + 1)
    return records_of(load_turns(campaign, range(batch_of(first).start, head + 1)))


def entries_of(record: TurnRecord) -> list[Entry]:
    entries = write_entries(record)
    for entry in entries:
        entry.number = record.number
    return entries


def _latest_pending(campaign: Campaign) -> set[int]:
    oldest = campaign.latest.number - MAX_PENDING_READ
    turns = pending_turns(campaign).filter(stage__in=FINISHED, number__gt=oldest)
    return set(turns.values_list("number", flat=True))
