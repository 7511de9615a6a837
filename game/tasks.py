"""The Celery tasks that run the game's jobs."""

from uuid import UUID

from celery import shared_task
from celery.signals import task_postrun
from django.dispatch import receiver

from game.accounts import password_reset
from game.jobs.lease import Lease, run_job
from game.jobs.outbox import MAIL_RESET_LINKS, PLAY_TURN, REMEMBER, RETELL_TURN
from game.jobs.queue_limit import QueueLimit
from game.models import Job, sql
from game.signals import job_finished
from game.turns import feed, memory_job, pipeline

_memory = QueueLimit(
    lambda job_id: run_job(job_id, memory_job.remember, give_up=memory_job.skip_batch)
)


@shared_task(name=PLAY_TURN.task)
def play_turn(job_id: int) -> None:
    run_job(job_id, pipeline.play_turn, give_up=pipeline.abandon_turn)


@shared_task(name=RETELL_TURN.task)
def retell_turn(job_id: int) -> None:
    run_job(job_id, pipeline.retell_turn, give_up=pipeline.abandon_retelling)


@shared_task(name=MAIL_RESET_LINKS.task)
def mail_reset_links(job_id: int) -> None:
    run_job(job_id, password_reset.mail_reset_links, give_up=Lease.finish)


@task_postrun.connect
def _release_connection(**_: object) -> None:
    """A worker has far more threads than connections, so an idle thread must not keep one."""
    sql.release_connection()


@receiver(job_finished)
def _push_settled(job: Job, campaign_id: UUID | None, **_: object) -> None:
    """A campaign's `settled` can change as a job ends. A turn's job has announced its own end."""
    if campaign_id and job.queue != PLAY_TURN.queue:
        feed.push_state(campaign_id)


@shared_task(name=REMEMBER.task)
def remember(job_id: int) -> None:
    _memory.submit(job_id)
