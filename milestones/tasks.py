"""The judge's Celery task."""

from celery import shared_task

from game.jobs.lease import run_job
from game.jobs.outbox import JUDGE_TURN
from game.jobs.queue_limit import QueueLimit
from milestones import evaluation

# The next turn waits for a verdict that is earned, so that must not wait for a slow model.
_earned = QueueLimit(evaluation.grant_earned_early, threads=1)
_judge = QueueLimit(
    lambda job_id: run_job(job_id, evaluation.judge_turn, give_up=evaluation.give_up),
    on_wait=_earned.submit,
)


@shared_task(name=JUDGE_TURN.task)
def judge_turn(job_id: int) -> None:
    _judge.submit(job_id)
