"""Keeps a background queue's jobs from using up a worker that also plays turns."""

import threading
from collections.abc import Callable
from typing import Any

from celery.signals import celeryd_after_setup

from game import work_slot
from game.jobs.outbox import PLAY_TURN

SHARE_BESIDE_TURNS = 4  # Memory and the judge get a quarter of the threads each.


class QueueLimit:
    """Runs jobs on a limited number of a worker's threads, of which one works at a time.

    A job over the limit is left to the threads that are running, and its own thread is set free.
    Such a job has no lease, so the sweeper still offers it to every worker. `on_wait` is called
    once for it. Outside a worker there is no limit.
    """

    def __init__(
        self,
        run: Callable[[int], None],
        *,
        threads: int = 0,
        on_wait: Callable[[int], None] | None = None,
    ) -> None:
        self.threads = threads
        self._run, self._on_wait = run, on_wait
        self._slot, self._lock = threading.Lock(), threading.Lock()
        self._running = 0
        self._waiting: dict[int, None] = {}  # in order, and each once however often it is sent
        celeryd_after_setup.connect(self._take_share)

    def submit(self, job_id: int) -> None:
        if not self.threads:
            self._run(job_id)
            return
        with self._lock:
            starts_waiting = job_id not in self._waiting and self._running >= self.threads
            self._waiting[job_id] = None
        if starts_waiting and self._on_wait:
            self._on_wait(job_id)
        while (next_id := self._take()) is not None:
            try:
                with work_slot.holding(self._slot):
                    self._run(next_id)
            finally:
                with self._lock:
                    self._running -= 1

    def _take(self) -> int | None:
        with self._lock:
            if not self._waiting or self._running >= self.threads:
                return None
            self._running += 1
            job_id = next(iter(self._waiting))
            del self._waiting[job_id]
            return job_id

    def _take_share(self, instance: Any, **_: object) -> None:
        queues = instance.app.amqp.queues.consume_from
        shares = SHARE_BESIDE_TURNS if PLAY_TURN.queue in queues else len(queues)
        self.threads = self.threads or max(1, instance.concurrency // shares)
