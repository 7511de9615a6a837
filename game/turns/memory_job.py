"""The job that stores a campaign's memory, a batch of turns at a time and in order."""

import logging
from collections.abc import Sequence
from itertools import groupby

from django.apps import apps
from django.conf import settings
from django.db import InterfaceError, OperationalError

from game.jobs import outbox
from game.jobs.lease import Lease, LeaseLost
from game.memory.batches import BATCH_TURNS, batch_of, ends_batch
from game.memory.from_batch import batch_rows
from game.memory.lore import embed_lore
from game.memory.pending import entries_of, pending_turns
from game.memory.recall import build_index
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.memory.turn_record import load_turns, records_of
from game.memory.vectors import embed_missing, embed_rows
from game.models import Campaign, Note, Remembered, Stage, Stamped, Turn
from game.models.jobs import MAX_ATTEMPTS

# A batch that is further behind than this is written without the scribe, to catch up.
MAX_BACKLOG = 2 * BATCH_TURNS

logger = logging.getLogger(__name__)


def remember(lease: Lease) -> None:
    campaign = lease.read().campaign
    scribe = Scribe(lambda: lease.model("scribe")) if settings.MODELS["scribe"] else Scribe()
    embed_lore(campaign.version)
    embed_missing(campaign.id)
    due = _due_batch(campaign)
    while True:
        turns = _through_last_pending(load_turns(campaign, due))
        rows = _make_rows(turns, scribe if _has_time(turns) else Scribe()) if turns else []
        with lease.fenced():
            _store(turns, rows)
            # Under the lock, since a batch that ends now sees this job and queues no other.
            if not (due := _due_batch(campaign)):
                return lease.finish()
            campaign.refresh_from_db(fields=["revision", "names_told"])


def remember_again(turn: Turn) -> None:
    """Delete the memory of a turn whose text has changed, so that it is made again.

    The caller holds the campaign's lock and saves the turn. Unless the turn is the latest, the
    caller also queues the job.
    """
    for kind in apps.get_models():
        if issubclass(kind, Remembered) and kind.derived:
            kind._default_manager.filter(turn=turn).delete()
    turn.remembered = False
    if ends_batch(turn.number):
        outbox.ask_to_remember(turn)


def skip_batch(lease: Lease) -> None:
    """Give up on a batch that keeps failing, but save those of its turns that work alone."""
    campaign = lease.read().campaign
    due = _due_batch(campaign)
    # A batch that kills its worker must not be touched again.
    for turn in load_turns(campaign, due) if lease.job.attempt <= MAX_ATTEMPTS else ():
        try:
            if not turn.remembered:
                rows = _make_rows([turn], Scribe())
                with lease.fenced():
                    _store([turn], rows)
        except (LeaseLost, InterfaceError, OperationalError):
            raise
        except Exception:
            logger.exception("Turn %d is left out of memory.", turn.number)
    with lease.write() as turn:
        # After a rewind these numbers may be other turns, which deserve a try of their own.
        if turn.campaign.revision == campaign.revision:
            pending_turns(campaign).filter(number__in=due, stage=Stage.DONE).update(remembered=True)
        lease.finish()
        if _due_batch(campaign):
            outbox.ask_to_remember(turn)


def _due_batch(campaign: Campaign) -> range:
    """Return the turn numbers of the first finished batch that has a pending turn, if any."""
    for first in pending_turns(campaign).values_list("number", flat=True)[:1]:
        batch = batch_of(first)
        if campaign.line.filter(number=batch[-1], stage=Stage.DONE).exists():
            return batch
    return range(0)


def _through_last_pending(turns: list[Turn]) -> list[Turn]:
    """Later turns of the batch are stored already when a redo restores one in its middle."""
    while turns and turns[-1].remembered:
        turns.pop()
    return turns


def _has_time(turns: Sequence[Turn]) -> bool:
    last = turns[-1]
    if last.telling and last.telling.stalled:  # The scribe's server is probably down too.
        return False
    return not last.campaign.line.filter(number=last.number + MAX_BACKLOG).exists()


def _make_rows(turns: Sequence[Turn], scribe: Scribe) -> list[Remembered]:
    """Journal entries belong to their own turn, and what is made from several to the last.

    So a rewind into the batch takes back all that could have come from its later turns.
    """
    last, campaign, records = turns[-1], turns[-1].campaign, records_of(turns)
    entries = {record.number: entries_of(record) for record in records}
    pending = [
        (x, record.after) for x, record in zip(turns, records, strict=True) if not x.remembered
    ]
    rows: list[tuple[Turn, Stamped]] = [(x, row) for x, _ in pending for row in entries[x.number]]
    past = Past(campaign, last.number + 1)
    rows += [(last, row) for row in batch_rows(records, entries, past, scribe)]
    for turn, row in rows:
        row.campaign, row.turn = campaign, turn
    embed_rows([row for _, row in rows if isinstance(row, Note)])
    return [*(row for _, row in rows), *build_index(pending)]


def _store(turns: Sequence[Turn], rows: list[Remembered]) -> None:
    """Store nothing if the line changed, or a turn's text, while the rows were made."""
    stored = Turn.objects.filter(pk__in=[x.pk for x in turns], on_line=True, stage=Stage.DONE)
    # Even if these turns are back on the line, earlier memory may have been read from another.
    checked = ("campaign__revision", "telling", "verdict_batches", "remembered")
    then = [(x.campaign.revision, x.telling_id, x.verdict_batches, x.remembered) for x in turns]
    if list(stored.order_by("number").values_list(*checked)) == then:
        stored.filter(remembered=False).update(remembered=True)
        for kind, same_kind in groupby(rows, lambda row: row.__class__):
            kind._default_manager.bulk_create(same_kind)
