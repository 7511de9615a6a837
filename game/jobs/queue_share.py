"""Keeps one queue's jobs from filling a worker that other queues share."""

import math
import threading
from collections.abc import Callable


class Lane:
    """A job that finds it full is left to the threads that are in it, and its own is set free.

    Such a job has no lease, so the sweeper still offers it to every worker.
    """

    def __init__(self, run: Callable[[int], None]) -> None:
        self.width = math.inf
        self._run = run
        self._lock = threading.Lock()
        self._running = 0
        self._waiting: dict[int, None] = {}  # in order, and each once however often it is sent

    def enter(self, job_id: int) -> None:
        with self._lock:
            self._waiting[job_id] = None
        while (next_id := self._take()) is not None:
            try:
                self._run(next_id)
            finally:
                with self._lock:
                    self._running -= 1

    def _take(self) -> int | None:
        with self._lock:
            if not self._waiting or self._running >= self.width:
                return None
            self._running += 1
            job_id = next(iter(self._waiting))
            del self._waiting[job_id]
            return job_id
