"""Adds worker processes while a crowd is playing, since a Python process uses only one core."""

import logging
import os
import time
from collections import deque
from statistics import mean
from typing import NamedTuple, NoReturn

from celery.worker import state

from config.home import Home
from config.launcher.process import Process
from config.launcher.supervisor import Supervisor

# Any more, and their pools could exceed PostgreSQL's usual 100 connections.
MAX_EXTRA = min(2, (os.cpu_count() or 1) - 1)
# Turns start to queue for a process well before it fills its core.
BUSY_CPU, BUSY_SECONDS = 0.5, 4
# One player, or one long job, can keep a core busy, and another process would not help.
BUSY_JOBS = 12
QUIET_CPU, QUIET_SECONDS = 0.4, 120
_GRACE_SECONDS = 600

logger = logging.getLogger(__name__)


class Load(NamedTuple):
    """One second of this process's work."""

    cpu: float
    jobs: int


def wanted_extra(extra: int, loads: list[Load]) -> int:
    """Return how many extra workers to run, given the loads since that number last changed."""
    recent = loads[-BUSY_SECONDS:]
    is_crowded = len(recent) == BUSY_SECONDS and all(load.jobs >= BUSY_JOBS for load in recent)
    if is_crowded and mean(load.cpu for load in recent) > BUSY_CPU:
        return min(extra + 1, MAX_EXTRA)
    if extra and len(loads) >= QUIET_SECONDS:
        # Workers share turns about evenly, so this is our load with one of them gone.
        cpu_without_one = mean(load.cpu for load in loads) * (extra + 1) / extra
        return extra - (cpu_without_one < QUIET_CPU)
    return extra


def run_forever(home: Home) -> NoReturn:
    """Run this in a thread of the main worker. The extra ones end when that process does."""
    workers: list[Supervisor] = []
    loads: deque[Load] = deque(maxlen=QUIET_SECONDS)
    while True:
        began, cpu = time.monotonic(), time.process_time()
        time.sleep(1)
        share = (time.process_time() - cpu) / (time.monotonic() - began)
        loads.append(Load(share, len(state.active_requests)))
        wanted = wanted_extra(len(workers), [*loads])
        if wanted != len(workers):
            logger.info("Running %d extra workers for turns.", wanted)
            loads.clear()
        if wanted > len(workers):
            workers.append(Supervisor(home))
            process = Process(home.locks, f"extra-worker-{wanted}")
            workers[-1].start(process, "worker", "--child", "--queues=turns")
        elif wanted < len(workers):
            workers.pop().stop(grace=_GRACE_SECONDS)  # It first finishes the turns in hand.
        for each in workers:
            each.restart_stopped()
