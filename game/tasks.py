"""Celery's way in to a turn, and to its memory."""

from typing import Any

from celery import shared_task
from celery.signals import celeryd_after_setup

from game.jobs.lease import run_job
from game.jobs.outbox import PLAY_TURN, REMEMBER, RETELL_TURN
from game.jobs.queue_share import Lane
from game.turns import memory_job, pipeline

_memory = Lane(lambda job_id: run_job(job_id, memory_job.remember, give_up=memory_job.skip_batch))


@shared_task(name=PLAY_TURN.task)
def play_turn(job_id: int) -> None:
    run_job(job_id, pipeline.play_turn, give_up=pipeline.abandon_turn)


@shared_task(name=RETELL_TURN.task)
def retell_turn(job_id: int) -> None:
    run_job(job_id, pipeline.retell_turn, give_up=pipeline.abandon_retelling)


@shared_task(name=REMEMBER.task)
def remember(job_id: int) -> None:
    _memory.enter(job_id)


@celeryd_after_setup.connect
def _leave_room_for_turns(instance: Any, **_: object) -> None:
    """Memory leaves a quarter of the threads to each other queue: a turn can wait for a verdict."""
    others = instance.app.amqp.queues.consume_from.keys() - {REMEMBER.queue}
    if others:
        _memory.width = max(1, instance.concurrency * (4 - len(others)) // 4)
