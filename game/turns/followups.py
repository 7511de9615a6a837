"""Queues the jobs that follow a finished turn."""

from game.jobs import outbox
from game.models import Turn


def queue_followups(turn: Turn) -> None:
    """The caller holds the campaign's lock."""
    if turn.parent_id or turn.questions:
        outbox.enqueue(outbox.JUDGE_TURN, turn)
    outbox.ask_to_remember(turn)
