"""Celery's way in to the judge."""

from celery import shared_task

from game.jobs.lease import run_job
from game.jobs.outbox import JUDGE_TURN
from milestones import evaluation


@shared_task(name=JUDGE_TURN.task)
def judge_turn(job_id: int) -> None:
    run_job(job_id, evaluation.judge_turn, give_up=evaluation.give_up)
