"""The faults that are injected to a scratch instance's own processes. `up` starts each again."""

import random
import signal
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import psutil
import redis
from celery import current_app
from django.db import connection
from django.db.models import QuerySet
from django.db.models.functions import Now

from config import heartbeat
from config.errors import SetupError
from config.health import database_answers
from config.home import Home
from config.launcher import probes
from config.launcher.address import Address
from config.launcher.process import Process, wait_until
from game.models import Job
from tests.benchmarks.faults.model import OUTAGE, UnreliableModel

TURNS, AFTERWARDS = ("turns",), ("milestones", "memory")
QUEUES = (*TURNS, *AFTERWARDS)
AIM_SECONDS = 20
RETURN_SECONDS = 120
_OUTAGE_SECONDS = 3
_COPIES_OF_FINISHED = 5


@dataclass
class Fault:
    """Times are by the wall clock, which is also PostgreSQL's."""

    kind: str
    injected_at: float = 0
    hit: int = 0  # how many jobs, tasks or requests were in flight
    # The jobs of turns that it may have cut off, each with the attempt that was under way.
    endangered: dict[int, int] = field(default_factory=dict)
    down_until: float = 0  # when a worker was there again, if it left none able to play a turn


class Injector:
    """Each waits for work to be in flight, injects its fault, and returns when its victim is back.

    A victim is named only by a pid file in `home`, and only while it holds that file's lock.
    """

    def __init__(self, home: Home, address: Address, model: UnreliableModel, seed: int) -> None:
        self._home, self._address, self._model = home, address, model
        self._dice = random.Random(seed)
        self._orphans: set[tuple[int, int]] = set()

    def inject(self, kind: str) -> Fault:
        fault = Fault(kind)
        try:
            KINDS[kind](self, fault)
        finally:
            connection.close()
        return fault

    def kill_worker(self, fault: Fault, queues: Sequence[str]) -> None:
        """While it holds a job of one of these queues."""
        self._aim(fault, queues)
        self._kill_worker(fault)

    def kill_sweeper(self, fault: Fault) -> None:
        """With the queues emptied too, since it has no work in flight until a task is lost."""
        self.flush_redis(fault)
        lost = fault.hit
        self._kill_worker(fault)  # the sweeper is one of its threads
        fault.hit += lost

    def kill_web(self, fault: Fault) -> None:
        self._aim(fault, TURNS)
        self._end("web")
        fault.hit = _unfinished(TURNS).count()  # each has a player on its stream
        self._await("web", self._address.is_healthy)

    def kill_redis(self, fault: Fault) -> None:
        self._aim(fault, TURNS)
        self._end("redis")
        fault.hit = _unfinished(QUEUES).count()
        self._await_redis_and_worker(fault)

    def kill_everything(self, fault: Fault) -> None:
        self._aim(fault, TURNS)
        self._end("worker", "web")
        self._count_cut_off(fault, self._held(QUEUES))
        connection.close()
        self._end("redis", "postgres")
        self._await("postgres", database_answers)
        self._await_redis_and_worker(fault)
        self._await("web", self._address.is_healthy)

    def stop_postgres(self, fault: Fault, signal_number: int) -> None:
        self._aim(fault, TURNS)
        self._note_endangered(fault, self._held(QUEUES))
        connection.close()
        self._end("postgres", signal_number=signal_number)
        self._await("postgres", database_answers)
        fault.down_until = time.time()

    def flush_redis(self, fault: Fault) -> None:
        """A task is queued for about a millisecond, so the worker is held still meanwhile."""
        store: Any = redis.Redis.from_url(self._home.redis_url)
        worker = Process(self._home.locks, "worker")
        try:
            worker.send(signal.SIGSTOP)
            wait_until(lambda: any(map(store.llen, QUEUES)), AIM_SECONDS)
            fault.injected_at, at_once = time.time(), store.pipeline()
            for queue in QUEUES:
                at_once.llen(queue)
            *lost, _ = at_once.flushall().execute()
            fault.hit = sum(lost)
        finally:
            worker.send(signal.SIGCONT)
            store.close()

    def deliver_twice(self, fault: Fault) -> None:
        self._aim(fault, TURNS)
        unfinished = list(_unfinished(QUEUES))
        finished = Job.objects.exclude(finished=None).order_by("-id")[:_COPIES_OF_FINISHED]
        _send([*unfinished, *finished] * 2)
        fault.hit = len(unfinished)

    def expire_leases(self, fault: Fault) -> None:
        """Workers that are only slow are taken for dead, so each job runs twice at once."""
        self._aim(fault, TURNS)
        held = self._held(QUEUES)
        for job in held:  # one at a time, as a worker's next write renews its lease
            Job.objects.filter(pk=job.pk).update(leased_until=Now())
            _send([job])
        self._note_endangered(fault, held)

    def take_model_down(self, fault: Fault) -> None:
        self._aim(fault, TURNS)
        before, self._model.down = self._model.injected[OUTAGE], True
        time.sleep(_OUTAGE_SECONDS)
        self._model.down = False
        fault.hit = self._model.injected[OUTAGE] - before

    def _kill_worker(self, fault: Fault) -> None:
        (victim,) = self._end("worker")
        self._count_cut_off(fault, self._held(QUEUES))
        self._await("worker", lambda: _beats("turns", other_than=victim.pid))
        fault.down_until = time.time()

    def _aim(self, fault: Fault, queues: Sequence[str]) -> None:
        """At work that began since it was called. The pause spreads faults over a turn's stages."""
        stalled = {job.pk for job in self._held(queues)}

        def has_begun() -> bool:
            return any(job.pk not in stalled for job in self._held(queues))

        wait_until(has_begun, AIM_SECONDS)
        time.sleep(self._dice.random() ** 2)
        fault.injected_at = time.time()

    def _held(self, queues: Sequence[str]) -> list[Job]:
        """By a live worker: not those that an earlier fault has left leased to a dead one."""
        leased = _unfinished(queues).filter(leased_until__gt=Now())
        return [job for job in leased if (job.pk, job.attempt) not in self._orphans]

    def _count_cut_off(self, fault: Fault, jobs: list[Job]) -> None:
        self._orphans |= {(job.pk, job.attempt) for job in jobs}
        self._note_endangered(fault, jobs)

    def _note_endangered(self, fault: Fault, jobs: list[Job]) -> None:
        fault.hit = len(jobs)
        fault.endangered = {job.pk: job.attempt for job in jobs if job.queue in TURNS}

    def _end(self, *names: str, signal_number: int = signal.SIGKILL) -> list[psutil.Process]:
        victims = []
        for name in names:
            process = Process(self._home.locks, name)
            self._await(name, process.is_running)
            victims.append(psutil.Process(int((self._home.locks / f"{name}.pid").read_text())))
            process.send(signal_number)
        if not wait_until(lambda: all(map(_is_dead, victims)), RETURN_SECONDS):
            raise SetupError(f"Could not stop {', '.join(names)}.")
        return victims

    def _await_redis_and_worker(self, fault: Fault) -> None:
        self._await("redis", lambda: not probes.redis_problem(self._home.redis_url))
        self._await("worker", lambda: _beats("turns"))
        fault.down_until = time.time()

    def _await(self, name: str, is_back: Callable[[], bool]) -> None:
        if not wait_until(is_back, RETURN_SECONDS):
            raise SetupError(f"The {name} process was not back after {RETURN_SECONDS} seconds.")


KINDS: dict[str, Callable[[Injector, Fault], None]] = {
    "kill-turn-worker": partial(Injector.kill_worker, queues=TURNS),
    "kill-after-turn-worker": partial(Injector.kill_worker, queues=AFTERWARDS),
    "kill-sweeper": Injector.kill_sweeper,
    "kill-web": Injector.kill_web,
    "kill-redis": Injector.kill_redis,
    "kill-postgres": partial(Injector.stop_postgres, signal_number=signal.SIGKILL),
    "kill-everything": Injector.kill_everything,
    "restart-postgres": partial(Injector.stop_postgres, signal_number=signal.SIGINT),
    "flush-redis": Injector.flush_redis,
    "deliver-twice": Injector.deliver_twice,
    "expire-leases": Injector.expire_leases,
    "model-outage": Injector.take_model_down,
}


def _unfinished(queues: Sequence[str]) -> QuerySet[Job]:
    return Job.objects.filter(finished=None, queue__in=queues)


def _send(jobs: Sequence[Job]) -> None:
    for job in jobs:
        current_app.send_task(job.task, [job.pk], queue=job.queue)


def _beats(queue: str, other_than: int = 0) -> bool:
    return any(queue in beat.queues and beat.pid != other_than for beat in heartbeat.alive())


def _is_dead(process: psutil.Process) -> bool:
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
