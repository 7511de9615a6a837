"""The faults that are dealt to a scratch instance's own processes. `up` starts each again."""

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
from tests.benchmarks.faults.model import OUTAGE, FickleModel

TURNS, AFTERWARDS = ("turns",), ("milestones", "memory")
QUEUES = (*TURNS, *AFTERWARDS)
WORKERS = ("turn-worker", "after-turn-worker")
AIM_SECONDS = 20
RETURN_SECONDS = 120
_OUTAGE_SECONDS = 3
_COPIES_OF_FINISHED = 5


@dataclass
class Blow:
    """Times are by the wall clock, which is also PostgreSQL's."""

    kind: str
    struck: float = 0
    hit: int = 0  # how many jobs, tasks or requests were in flight
    # The jobs of turns that it may have cut off, each with the attempt that was under way.
    endangered: dict[int, int] = field(default_factory=dict)
    down_until: float = 0  # when a worker was there again, if it left none able to play a turn


class Blows:
    """Each waits for work to be in flight, strikes, and returns when its victim is back.

    A victim is named only by a pid file in `home`, and only while it holds that file's lock.
    """

    def __init__(self, home: Home, address: Address, model: FickleModel, seed: int) -> None:
        self._home, self._address, self._model = home, address, model
        self._dice = random.Random(seed)
        self._orphans: set[tuple[int, int]] = set()

    def deal(self, kind: str) -> Blow:
        blow = Blow(kind)
        try:
            KINDS[kind](self, blow)
        finally:
            connection.close()
        return blow

    def kill_worker(self, blow: Blow, name: str, queues: Sequence[str]) -> None:
        self._aim(blow, queues)
        (victim,) = self._end(name)
        self._count_cut_off(blow, self._held(queues))
        self._await(name, lambda: _beats(queues[0], other_than=victim.pid))
        if queues == TURNS:
            blow.down_until = time.time()

    def kill_sweeper(self, blow: Blow) -> None:
        """With the queues emptied too, since it has no work in flight until a task is lost."""
        self.flush_redis(blow)
        self._end("sweeper")
        self._await("sweeper", Process(self._home, "sweeper").is_running)

    def kill_web(self, blow: Blow) -> None:
        self._aim(blow, TURNS)
        self._end("web")
        blow.hit = _unfinished(TURNS).count()  # each has a player on its stream
        self._await("web", self._address.is_healthy)

    def kill_redis(self, blow: Blow) -> None:
        self._aim(blow, TURNS)
        self._end("redis")
        blow.hit = _unfinished(QUEUES).count()
        self._await_redis_and_worker(blow)

    def kill_everything(self, blow: Blow) -> None:
        self._aim(blow, TURNS)
        self._end(*WORKERS, "sweeper", "web")
        self._count_cut_off(blow, self._held(QUEUES))
        connection.close()
        self._end("redis", "postgres")
        self._await("postgres", database_answers)
        self._await_redis_and_worker(blow)
        self._await("web", self._address.is_healthy)

    def stop_postgres(self, blow: Blow, signal_number: int) -> None:
        self._aim(blow, TURNS)
        self._note_endangered(blow, self._held(QUEUES))
        connection.close()
        self._end("postgres", signal_number=signal_number)
        self._await("postgres", database_answers)
        blow.down_until = time.time()

    def flush_redis(self, blow: Blow) -> None:
        """A task is queued for about a millisecond, so the workers are held still meanwhile."""
        store: Any = redis.Redis.from_url(self._home.redis_url)
        workers = [Process(self._home, name) for name in WORKERS]
        try:
            for worker in workers:
                worker.send(signal.SIGSTOP)
            wait_until(lambda: any(map(store.llen, QUEUES)), AIM_SECONDS)
            blow.struck, at_once = time.time(), store.pipeline()
            for queue in QUEUES:
                at_once.llen(queue)
            *lost, _ = at_once.flushall().execute()
            blow.hit = sum(lost)
        finally:
            for worker in workers:
                worker.send(signal.SIGCONT)
            store.close()

    def deliver_twice(self, blow: Blow) -> None:
        self._aim(blow, TURNS)
        unfinished = list(_unfinished(QUEUES))
        finished = Job.objects.exclude(finished=None).order_by("-id")[:_COPIES_OF_FINISHED]
        _send([*unfinished, *finished] * 2)
        blow.hit = len(unfinished)

    def expire_leases(self, blow: Blow) -> None:
        """Workers that are only slow are taken for dead, so each job runs twice at once."""
        self._aim(blow, TURNS)
        held = self._held(QUEUES)
        for job in held:  # one at a time, as a worker's next write renews its lease
            Job.objects.filter(pk=job.pk).update(leased_until=Now())
            _send([job])
        self._note_endangered(blow, held)

    def take_model_down(self, blow: Blow) -> None:
        self._aim(blow, TURNS)
        before, self._model.down = self._model.dealt[OUTAGE], True
        time.sleep(_OUTAGE_SECONDS)
        self._model.down = False
        blow.hit = self._model.dealt[OUTAGE] - before

    def _aim(self, blow: Blow, queues: Sequence[str]) -> None:
        """At work that began since it was called. The pause spreads blows over a turn's stages."""
        stalled = {job.pk for job in self._held(queues)}

        def has_begun() -> bool:
            return any(job.pk not in stalled for job in self._held(queues))

        wait_until(has_begun, AIM_SECONDS)
        time.sleep(self._dice.random() ** 2)
        blow.struck = time.time()

    def _held(self, queues: Sequence[str]) -> list[Job]:
        """By a live worker: not those that an earlier blow has left leased to a dead one."""
        leased = _unfinished(queues).filter(leased_until__gt=Now())
        return [job for job in leased if (job.pk, job.attempt) not in self._orphans]

    def _count_cut_off(self, blow: Blow, jobs: list[Job]) -> None:
        self._orphans |= {(job.pk, job.attempt) for job in jobs}
        self._note_endangered(blow, jobs)

    def _note_endangered(self, blow: Blow, jobs: list[Job]) -> None:
        blow.hit = len(jobs)
        blow.endangered = {job.pk: job.attempt for job in jobs if job.queue in TURNS}

    def _end(self, *names: str, signal_number: int = signal.SIGKILL) -> list[psutil.Process]:
        victims = []
        for name in names:
            process = Process(self._home, name)
            self._await(name, process.is_running)
            victims.append(psutil.Process(int((self._home.locks / f"{name}.pid").read_text())))
            process.send(signal_number)
        if not wait_until(lambda: all(map(_is_dead, victims)), RETURN_SECONDS):
            raise SetupError(f"Could not stop {', '.join(names)}.")
        return victims

    def _await_redis_and_worker(self, blow: Blow) -> None:
        self._await("redis", lambda: not probes.redis_problem(self._home.redis_url))
        self._await("turn-worker", lambda: _beats("turns"))
        blow.down_until = time.time()

    def _await(self, name: str, is_back: Callable[[], bool]) -> None:
        if not wait_until(is_back, RETURN_SECONDS):
            raise SetupError(f"The {name} process was not back after {RETURN_SECONDS} seconds.")


KINDS: dict[str, Callable[[Blows, Blow], None]] = {
    "kill-turn-worker": partial(Blows.kill_worker, name="turn-worker", queues=TURNS),
    "kill-after-turn-worker": partial(
        Blows.kill_worker, name="after-turn-worker", queues=AFTERWARDS
    ),
    "kill-sweeper": Blows.kill_sweeper,
    "kill-web": Blows.kill_web,
    "kill-redis": Blows.kill_redis,
    "kill-postgres": partial(Blows.stop_postgres, signal_number=signal.SIGKILL),
    "kill-everything": Blows.kill_everything,
    "restart-postgres": partial(Blows.stop_postgres, signal_number=signal.SIGINT),
    "flush-redis": Blows.flush_redis,
    "deliver-twice": Blows.deliver_twice,
    "expire-leases": Blows.expire_leases,
    "model-outage": Blows.take_model_down,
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
