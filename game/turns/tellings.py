"""Retelling the latest turn, choosing among its tellings, and stopping the narrator."""

from dataclasses import replace

from django.conf import settings
from django.db import transaction
from django.db.models.functions import Now
from django.shortcuts import get_object_or_404

from game.accounts.models import User
from game.jobs import outbox
from game.models import Campaign, Stage, Telling, Turn
from game.narration import builtin_narrator
from game.narration.narrator import needs_narrator_model
from game.turns.branch_points import save_branch_points
from game.turns.errors import Conflict
from game.turns.feed import notify
from game.turns.locking import finished_head, locked
from game.turns.log import TurnLog, scene_as_resolved
from game.turns.memory_job import remember_again
from game.turns.rate_limit import check_pace

MAX_TELLINGS = 10


def can_be_retold(turn: Turn) -> bool:
    """Say whether a retelling could differ. The opening, refusals and verbatim text cannot."""
    if not (turn.number and turn.done):
        return False
    if settings.MODELS["narrator"] and turn.telling and turn.telling.streamed:
        return True  # A model has told it once, so there is no need to rebuild the scene.
    scene = scene_as_resolved(turn)
    if not needs_narrator_model(scene):
        return False
    if settings.MODELS["narrator"]:
        return True
    again = replace(scene, telling=scene.telling + 1)
    return builtin_narrator.retell(scene) != builtin_narrator.retell(again)


@transaction.atomic
def retell(campaign: Campaign, user: User, number: int) -> None:
    """Ask a worker for another telling. Asking again while it works asks for nothing more."""
    campaign = locked(campaign)
    if (campaign.latest.number, campaign.latest.stage) == (number, Stage.RETELLING):
        return
    turn = finished_head(campaign, number)
    if not can_be_retold(turn):
        return
    told = turn.tellings.count()
    if told >= MAX_TELLINGS:
        detail = f"A turn is told at most {MAX_TELLINGS} times. Choose one of its tellings."
        raise Conflict("too_many_tellings", detail)
    check_pace(user)
    save_branch_points(turn)
    turn.stage = Stage.RETELLING
    _switch_telling(turn, turn.tellings.create(number=told + 1, asked_by=user), "retelling")
    outbox.enqueue(outbox.RETELL_TURN, turn)


@transaction.atomic
def choose(campaign: Campaign, number: int, telling_number: int) -> None:
    """Pick a telling. Only the latest turn can change, since later turns build on its words."""
    turn = finished_head(locked(campaign), number)
    telling = get_object_or_404(turn.tellings, number=telling_number)
    if telling.pk != turn.telling_id:
        save_branch_points(turn)
        remember_again(turn)
        _switch_telling(turn, telling, "retold")


@transaction.atomic
def stop(campaign: Campaign, number: int) -> None:
    """End the turn here and now, so that not even a model that has stalled is waited for."""
    turn = get_object_or_404(locked(campaign).line, number=number)
    if turn.done:
        return
    assert turn.telling
    is_narrated = turn.stage == Stage.TOLD or turn.telling.narrator == Telling.Narrator.MODEL
    turn.telling.stopped = not is_narrated
    turn.telling.save()
    if turn.stage == Stage.ACCEPTED:  # its worker still has to work out what it means
        return
    # That worker's next write is fenced off, and it hangs up on the model.
    turn.jobs.filter(queue=outbox.PLAY_TURN.queue, finished=None).update(finished=Now())
    # The model may not have come to a clue yet, so the author's text follows whatever it showed.
    log = TurnLog(turn)
    if turn.stage == Stage.RETELLING:
        log.end_narration()
        end_retelling(log)
    else:
        log.finish_without_models()


def end_retelling(log: TurnLog) -> None:
    """Mark the turn done again, and save it. The caller holds the campaign's lock."""
    turn = log.turn
    turn.stage = Stage.DONE
    remember_again(turn)
    # No verdict can be applied while a turn is being told.
    outbox.enqueue(outbox.JUDGE_TURN, turn)
    log.announce("done", outcome=turn.outcome, choices=turn.choices)
    log.save()
    # The worker's copy may be older than the memory job's write, and so show no change.
    turn.save(update_fields=["remembered"])


def drop_retelling(turn: Turn) -> None:
    """Go back to the telling before one that cannot be finished."""
    failed = turn.telling
    assert failed
    turn.tellings.filter(pk=failed.pk).delete()
    _switch_telling(turn, turn.tellings.get(number=failed.number - 1), "retold")
    end_retelling(TurnLog(turn))


def _switch_telling(turn: Turn, telling: Telling, notice: str) -> None:
    turn.telling = telling
    turn.save()
    turn.campaign.save(update_fields=["played"])
    notify(turn, notice, tellings=turn.telling_count)
