"""The jobs that are waiting on each queue, and the live workers that serve it."""

from dataclasses import dataclass, field
from typing import Any

import redis
from django.conf import settings
from django.db.models import Count, DurationField, F, Max, Q
from django.db.models.functions import Now

from config import heartbeat
from game.models import Job


@dataclass(frozen=True)
class Backlog:
    """A queue's jobs, from PostgreSQL. Redis's length omits reserved jobs and counts resends."""

    queue: str
    waiting: int = 0
    running: int = 0
    oldest_seconds: float = 0


@dataclass(frozen=True)
class Broker:
    """The queue lengths and live processes that Redis reports."""

    problem: str = ""
    processes: list[heartbeat.LiveProcess] = field(default_factory=list)
    messages: dict[str, int] = field(default_factory=dict)

    def workers(self, queue: str) -> list[heartbeat.LiveProcess]:
        return [each for each in self.processes if queue in each.queues]

    @property
    def sweepers(self) -> list[heartbeat.LiveProcess]:
        return [each for each in self.processes if each.kind == heartbeat.SWEEPER]


def backlogs() -> list[Backlog]:
    idle = Q(leased_until__lte=Now())
    figures: dict[str, Any] = {
        "waiting": Count("pk", filter=idle),
        "running": Count("pk", filter=~idle),
        "oldest": Max(Now() - F("created"), filter=idle, output_field=DurationField()),
    }
    jobs = Job.objects.filter(finished=None).values("queue").annotate(**figures)
    rows: dict[str, Any] = {row["queue"]: row for row in jobs}
    return [_backlog(queue, rows.get(queue)) for queue in settings.CELERY_TASK_QUEUES]


def broker() -> Broker:
    try:
        processes = heartbeat.alive()
        lengths = heartbeat.client().pipeline(transaction=False)
        for queue in settings.CELERY_TASK_QUEUES:
            lengths.llen(queue)  # its only list, since no task is given a priority
        messages = dict(zip(settings.CELERY_TASK_QUEUES, lengths.execute(), strict=True))
    except redis.RedisError as error:
        return Broker(problem=" ".join(str(error).split()) or type(error).__name__)
    return Broker("", processes, messages)


def _backlog(queue: str, row: dict[str, Any] | None) -> Backlog:
    if row is None:
        return Backlog(queue)
    oldest = max(0, row["oldest"].total_seconds()) if row["oldest"] else 0
    return Backlog(queue, row["waiting"], row["running"], oldest)
