"""Decides which jobs a finished turn needs. Most turns need none."""

from game.jobs import outbox
from game.memory.batches import ends_batch
from game.models import Turn, sql

_NEEDS_JUDGE = "SELECT 1 FROM game_campaign WHERE id = %s AND needs_judge"


def queue_followups(turn: Turn) -> None:
    """The caller holds the campaign's lock."""
    # Read now, since the judge sets it while the turn is being told.
    if turn.questions or sql.select(_NEEDS_JUDGE, [turn.campaign_id]):
        outbox.enqueue(outbox.JUDGE_TURN, turn)
    if ends_batch(turn.number):
        outbox.ask_to_remember(turn)
