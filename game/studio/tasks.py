"""The Celery tasks that run a playtest."""

import os

from celery import shared_task

from game.jobs.outbox import PLAYTEST
from game.studio.models import Playtest
from game.studio.playtests.running import run_playtest

NICENESS = 10


@shared_task(name=PLAYTEST.task)
def playtest(job_id: int) -> None:
    # It is all computing, so it gives way to turns. Not before now, which would slow its start.
    os.nice(max(0, NICENESS - os.nice(0)))
    run_playtest(job_id)


@shared_task(name="studio.playtest")
def playtest_by_its_id(playtest_id: int) -> None:
    """Run a playtest that an earlier release queued in this form, and is still in Redis."""
    if job := Playtest(pk=playtest_id).open_job:
        playtest(job.pk)
