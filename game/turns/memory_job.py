"""The after-turn job that brings a campaign's memory up to its latest turn, in order."""

from itertools import groupby

from django.apps import apps
from django.conf import settings
from django.db.models import QuerySet

from game.jobs import outbox
from game.jobs.lease import Lease
from game.memory.from_turn import memories_of
from game.memory.lore import embed_lore
from game.memory.recall import index
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.memory.turn_record import TurnRecord
from game.memory.vectors import embed_missing
from game.models import Campaign, Remembered, Stage, Stamped, Turn

# Further behind than this, the fallback writes, so that a slow model cannot let memory rot.
MAX_BACKLOG = 3


def remember(lease: Lease) -> None:
    campaign = lease.read().campaign
    scribe = Scribe(lambda: lease.model("scribe")) if settings.MODELS["scribe"] else Scribe()
    while True:
        for turn in _waiting(campaign).select_related("parent", "telling")[:1]:
            _remember_turn(lease, turn, scribe if _has_time(turn, scribe) else Scribe())
        embed_missing(campaign.id)
        embed_lore(campaign.version)
        with lease.write():
            # Under the lock, since a turn that ends now sees this job and queues no other.
            if not _waiting(campaign).exists():
                return lease.finish()


def remember_again(turn: Turn) -> None:
    """Its text has changed. The caller holds the campaign's lock, and saves the turn."""
    for kind in apps.get_models():
        if issubclass(kind, Remembered) and kind.derived:
            kind._default_manager.filter(turn=turn).delete()
    turn.remembered = False
    outbox.ask_to_remember(turn)


def skip_turn(lease: Lease) -> None:
    """A turn that cannot be remembered must not hold up those after it."""
    with lease.write() as turn:
        Turn.objects.filter(pk__in=_waiting(turn.campaign).values("pk")[:1]).update(remembered=True)
        lease.finish()


def _has_time(turn: Turn, scribe: Scribe) -> bool:
    if not scribe.at_work or (turn.telling and turn.telling.stalled):
        return False
    return not _waiting(turn.campaign)[MAX_BACKLOG:].exists()


def _remember_turn(lease: Lease, turn: Turn, scribe: Scribe) -> None:
    memories = memories_of(TurnRecord.of(turn), Past(turn.campaign, turn.number), scribe)
    with lease.write():
        same = {"pk": turn.pk, "telling": turn.telling_id, "landings": turn.landings}
        unchanged = _waiting(turn.campaign).filter(**same)
        # It may have been taken back meanwhile, or added to by a late verdict.
        if unchanged.update(remembered=True):
            _store(turn, memories)
            index(turn)


def _store(turn: Turn, memories: list[Stamped]) -> None:
    for row in memories:
        row.campaign_id, row.turn, row.number = turn.campaign_id, turn, turn.number
    for kind, rows in groupby(memories, lambda row: row.__class__):
        kind._default_manager.bulk_create(rows)


def _waiting(campaign: Campaign) -> QuerySet[Turn]:
    turns = campaign.line.filter(stage=Stage.DONE, remembered=False)
    return turns.order_by("number")
