"""Celery's way in to the judge."""

from celery import shared_task

from game.jobs.lease import Lease, run_job
from game.jobs.outbox import JUDGE_TURN
from milestones.evaluation import hear


@shared_task(name=JUDGE_TURN.task)
def judge_turn(job_id: int) -> None:
    run_job(job_id, hear, give_up=Lease.finish)
