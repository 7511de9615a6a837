"""How long each killed turn took to end, counting only the time that a worker was there."""

import time
from collections.abc import Sequence

from game.models import Job
from tests.benchmarks.faults.injection import Blow

LIMIT_SECONDS = 30


def recoveries(blows: Sequence[Blow]) -> dict[Job, float]:
    """From the last blow that cut each off, less the outages from then on."""
    endangered = {job_id for blow in blows for job_id in blow.endangered}
    seconds = {}
    for job in Job.objects.filter(pk__in=endangered).select_related("turn__campaign"):
        if cuts := [blow.struck for blow in blows if _was_cut_off(job, blow)]:
            began, ended = cuts[-1], job.finished.timestamp() if job.finished else time.time()
            away = sum(max(0, min(x.down_until, ended) - max(x.struck, began)) for x in blows)
            seconds[job] = max(0, ended - began - away)
    return seconds


def _was_cut_off(job: Job, blow: Blow) -> bool:
    """An attempt that was waiting on its model may never notice that the database was away."""
    attempt = blow.endangered.get(job.pk)
    return attempt is not None and (job.attempt > attempt or not job.finished)


def late(seconds: dict[Job, float]) -> list[str]:
    return [
        f"{job.turn.campaign}, turn {job.turn.number} took {taken:.1f} s: {job.timings}"
        for job, taken in seconds.items()
        if taken > LIMIT_SECONDS
    ]
