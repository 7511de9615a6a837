"""Sends playtests to their queue, and again if they are lost. Light, for the sweeper's sake."""

from contextlib import suppress
from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.db.models.functions import Now
from kombu.exceptions import OperationalError
from redis import RedisError

from game.jobs.outbox import Work
from game.studio.models import Playtest
from worlds.models import WorldVersion

PLAYTEST = Work("studio.playtest", "playtests")
RESEND_AFTER = timedelta(seconds=10)


def enqueue(version: WorldVersion) -> Playtest:
    test = Playtest.objects.create(
        world_id=version.world_id, version=version, resend_at=Now() + RESEND_AFTER
    )
    transaction.on_commit(lambda: _send(test.pk))
    return test


def sweep() -> None:
    """A second copy of a task does nothing."""
    idle = Playtest.objects.filter(finished=None, resend_at__lte=Now(), leased_until__lte=Now())
    for key in idle.values_list("pk", flat=True):
        if idle.filter(pk=key).update(resend_at=Now() + RESEND_AFTER):
            _send(key)


def _send(key: int) -> None:
    with suppress(OperationalError, RedisError, OSError):  # left to the sweeper
        current_app.send_task(PLAYTEST.task, [key], queue=PLAYTEST.queue)
