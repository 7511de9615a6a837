"""How long each killed turn took to end, counting only the time that a worker was there."""

import time
from collections.abc import Iterable, Sequence

from game.models import Job
from tests.benchmarks.faults.injection import Fault

LIMIT_SECONDS = 30


def recoveries(faults: Sequence[Fault], jobs: Iterable[Job]) -> dict[Job, float]:
    """From the last fault that cut each off, less the outages from then on."""
    seconds = {}
    for job in jobs:
        if cuts := [fault.injected_at for fault in faults if _was_cut_off(job, fault)]:
            began, ended = cuts[-1], job.finished.timestamp() if job.finished else time.time()
            away = sum(max(0, min(x.down_until, ended) - max(x.injected_at, began)) for x in faults)
            seconds[job] = max(0, ended - began - away)
    return seconds


def _was_cut_off(job: Job, fault: Fault) -> bool:
    """An attempt that was waiting on its model may never notice that the database was away."""
    attempt = fault.endangered.get(job.pk)
    return attempt is not None and (job.attempt > attempt or not job.finished)


def late(seconds: dict[Job, float]) -> list[str]:
    return [
        f"{job.turn.campaign}, turn {job.turn.number} took {taken:.1f} s: {job.timings}"
        for job, taken in seconds.items()
        if taken > LIMIT_SECONDS
    ]
