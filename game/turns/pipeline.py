"""A worker's turn: the steps in `steps.py`, with models, between two fenced commits.

The first commit stores the outcome and the second ends the turn. A model's sentences are stored
one by one in between. A retry carries on from the stored stage.
"""

import logging

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from game.engine.after_narration import earned_milestones
from game.engine.events import Refused
from game.engine.resolve import Outcome
from game.engine.verdicts import is_settled
from game.jobs.lease import Lease
from game.llm import Deadline
from game.models import Stage, Turn, sql
from game.models.turn import QUESTIONS
from game.turns import feed, tellings
from game.turns.log import TurnLog
from game.turns.narrating import narrate_turn
from game.turns.planning import plan_turn

INTERPRETER_SHARE = 0.3
VERDICT_WAIT_SECONDS = 3
RETRY_SECONDS = 8  # With the lease that had to run out first, a killed turn ends within 30 s.

logger = logging.getLogger(__name__)

# All that others can do to a turn before it is resolved: add a verdict to its parent, or stop it.
_IS_UNCHANGED = """
    SELECT jsonb_array_length(parent.verdict_batches) = %s AND telling.stopped = %s
    FROM game_turn parent, game_telling telling WHERE parent.id = %s AND telling.id = %s
"""
_MARK_COMPLETE = """
    UPDATE game_telling SET narrator = 'model', streamed = jsonb_array_length(sentences)
    FROM held WHERE id = %(telling)s RETURNING 1
"""


def play_turn(lease: Lease) -> None:
    deadline, turn = _deadline(lease), lease.read()
    log = _resolve(lease, turn, deadline) if turn.stage == Stage.ACCEPTED else TurnLog(turn)
    model = None
    if log.turn.stage == Stage.RESOLVED:
        told = narrate_turn(lease, log, deadline)
        log.end_narration(told)
        lease.watch.lap("narrate")
        if not (log.scene.told_by_engine or told.unreachable or log.telling.stopped):
            model = lease.model("choices")
    if model:
        _save_before_waiting(lease, log)
    moves = log.choose(model, deadline)
    with lease.fenced():
        log.finish(moves)
        lease.watch.sentence_shown()
        lease.watch.lap("choices")
        lease.finish()


def abandon_turn(lease: Lease) -> None:
    """End a turn that fails every time, in the author's words if that can be done."""
    with lease.write() as turn:
        log = TurnLog(turn)
        if turn.stage == Stage.ACCEPTED:
            refusal = Refused("Something went wrong on the server, and nothing happened.")
            log.set_outcome(Outcome(log.state, [refusal], []))
            log.save()
        try:
            with transaction.atomic():
                log.finish_without_models()
        except Exception:  # Telling it may be the very step that fails.
            logger.exception("The turn ends without its text.")
            TurnLog(lease.read()).finish()
        lease.finish()


def retell_turn(lease: Lease) -> None:
    """Narrate a finished turn again."""
    log = TurnLog(lease.read())
    log.end_narration(narrate_turn(lease, log, _deadline(lease)))
    lease.watch.sentence_shown()
    lease.watch.lap("narrate")
    with lease.fenced():
        tellings.end_retelling(log)
        lease.finish()


def abandon_retelling(lease: Lease) -> None:
    with lease.write() as turn:
        tellings.drop_retelling(turn)
        lease.finish()


def _resolve(lease: Lease, turn: Turn, deadline: Deadline) -> TurnLog:
    log = TurnLog(_wait_for_certain_verdicts(lease, turn))
    parts = plan_turn(lease, log, deadline.share(INTERPRETER_SHARE))
    lease.watch.lap("interpret")
    with lease.fenced():
        if not _is_unchanged(log):
            log = TurnLog(lease.read())
        played = log.turn.round
        log.resolve(parts, played.roster if played else None)
        log.save()
    lease.watch.lap("resolve")
    return log


def _is_unchanged(log: TurnLog) -> bool:
    parent, telling = log.turn.parent, log.telling
    assert parent
    values = [len(parent.verdict_batches), telling.stopped, parent.pk, telling.pk]
    return bool(sql.select(_IS_UNCHANGED, values)[0][0])


def _save_before_waiting(lease: Lease, log: TurnLog) -> None:
    """Show any text now. Else mark the narration whole, so a Stop or a crash repeats none of it."""
    if log.has_unsaved_text:
        with lease.fenced():
            log.save()
        lease.watch.sentence_shown()
    elif log.telling.narrator == "model":
        lease.write_at_once(_MARK_COMPLETE, {"telling": log.telling.pk})
        log.note_stored("narrator", "streamed")


def _deadline(lease: Lease) -> Deadline:
    """Count from the first attempt, so that retries cannot stretch the deadline."""
    if lease.job.attempt == 1 or not lease.job.started:
        return Deadline(settings.TURN_DEADLINE)
    spent = (timezone.now() - lease.job.started).total_seconds()
    return Deadline(min(settings.TURN_DEADLINE - spent, RETRY_SECONDS))


def _wait_for_certain_verdicts(lease: Lease, turn: Turn) -> Turn:
    """A quick player gets the same story as a slow one, unless the judge's queue is stuck."""
    if not _awaits_a_verdict(turn):
        return turn
    feed.wait_until(
        turn.campaign_id, lambda: not _awaits_a_verdict(lease.read()), VERDICT_WAIT_SECONDS
    )
    return lease.read()


def _awaits_a_verdict(turn: Turn) -> bool:
    assert turn.parent
    state, asked = turn.state_before, QUESTIONS.validate_python(turn.parent.questions)
    owed = (each for each in asked if each.earned and not is_settled(state, each))
    return any(owed) or bool(earned_milestones(turn.campaign.world, state))
