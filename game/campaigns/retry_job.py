"""Lets an operator retry a job that kept failing."""

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.db.models.functions import Coalesce, Now

from game.campaigns import timeline
from game.jobs import outbox
from game.models import Campaign, Job, Turn, TurnIndex
from game.party import rounds
from game.turns import tellings
from game.turns.errors import Conflict, TooFast
from game.turns.inputs import new_turn
from game.turns.locking import locked
from game.turns.memory_job import remember_again


@transaction.atomic
def retry(job: Job) -> None:
    """Queue the work as a new job, or raise Conflict. The old job stays as the record."""
    campaign = locked(job.turn.campaign) if job.turn else None
    job.refresh_from_db(from_queryset=Job.objects.select_for_update())
    if not job.may_be_retried:
        reason = "It has been retried already." if job.retried else "It has not failed."
        raise Conflict("not_failed", reason)
    # This also fences off a worker that still holds it.
    Job.objects.filter(pk=job.pk).update(retried=Now(), finished=Coalesce("finished", Now()))
    if campaign and job.finished and job.task == outbox.REMEMBER.task:
        _remember_skipped(campaign)
    elif campaign and job.finished and job.queue == outbox.PLAY_TURN.queue:
        _tell_again(campaign, job)
    else:
        outbox.enqueue(outbox.Work(job.task, job.queue), job.turn, **job.arguments or {})


def _remember_skipped(campaign: Campaign) -> None:
    indexed = Exists(TurnIndex.objects.filter(turn=OuterRef("pk")))
    for turn in campaign.line.filter(~indexed, remembered=True):
        remember_again(turn)
        turn.save(update_fields=["remembered"])
    outbox.ask_to_remember(campaign.latest)


def _tell_again(campaign: Campaign, job: Job) -> None:
    """The turn has ended, as every turn must, so this does only what its player could do."""
    turn: Turn = campaign.latest
    if turn.pk != job.turn_id or turn.player is None:
        raise Conflict("moved_on", "Its turn has ended, and the story has moved on.")
    try:
        if job.task == outbox.RETELL_TURN.task:
            tellings.retell(campaign, turn.player, turn.number)
            return
        if not turn.intents:
            _play_again(campaign, turn)
            return
    except TooFast:
        raise Conflict("not_now", "Its player could not take that turn just now.") from None
    raise Conflict("took_effect", "Its turn took effect. Only the player may take that back.")


def _play_again(campaign: Campaign, turn: Turn) -> None:
    """Replay the input exactly as it was sent, so that nobody's seat changes."""
    timeline.rewind(campaign, turn.number - 1, latest=turn.number)
    sent = {name: getattr(turn, name) for name in ("player", "input", "choice", "mode", "party")}
    rounds.begin_turn(new_turn(locked(campaign), **sent))
