"""Stops a process from waiting on a model that has stopped answering, and notices its return.

While the circuit is open, a real request is let through now and then as a trial. Its caller
waits only briefly, but the request lives on, so that a slow answer still closes the circuit.
"""

import logging
import threading
import time
from dataclasses import dataclass
from functools import cache

from game.llm.errors import ModelError
from game.llm.records import Server
from game.model_outages import announce_outage, announce_recovery

LEAST_PATIENCE = 1.5
_OUTAGES = ("unreachable", "timeout", "server", "rate_limit")

logger = logging.getLogger(__name__)


class Breaker:
    def __init__(self, model: str, most_failures: int, longest_rest: float) -> None:
        self._model, self._most_failures, self._longest_rest = model, most_failures, longest_rest
        self._lock = threading.Lock()
        self._failures = 0
        self._failing_since = self._last_answer = self._next_trial = 0.0
        self._usual_wait: dict[str, float] = {}  # by role, since only some replies are streamed
        self.is_open = False

    def admit(self, role: str, *, streamed: bool) -> "Attempt | None":
        """None if the request is not to be made."""
        now = time.monotonic()
        with self._lock:
            if not self.is_open:
                return Attempt(self, role, streamed, now)
            if now < self._next_trial:
                return None
            patience = max(LEAST_PATIENCE, 2 * self._usual_wait.get(role, 0))
            self._next_trial = now + patience + self._rest(now)
            return Attempt(self, role, streamed, now, patience)

    def note_answer(self, attempt: "Attempt", *, typical: bool) -> None:
        now = time.monotonic()
        with self._lock:
            if typical:
                self._usual_wait[attempt.role] = now - attempt.began
            if self.is_open:
                logger.warning("The model %s answers again.", self._model)
                announce_recovery(self._model)
            self.is_open, self._failures, self._last_answer = False, 0, now

    def note_failure(self, attempt: "Attempt", kind: str) -> None:
        now = time.monotonic()
        with self._lock:
            if attempt.began < self._last_answer:  # it has answered someone else meanwhile
                return
            if not self._failures:
                self._failing_since = attempt.began
            self._failures += 1
            # A whole reply can be late because the model is slow. A stream that never starts
            # has cost a player the turn's whole deadline.
            silent = attempt.streamed and kind == "timeout"
            if self.is_open:
                self._next_trial = min(self._next_trial, now + self._rest(now))
            elif silent or self._failures >= self._most_failures:
                logger.warning("The model %s is down (%s), so fallbacks play.", self._model, kind)
                self.is_open, self._next_trial = True, now
            if self.is_open:
                announce_outage(self._model, kind, lasted=now - self._failing_since)

    def _rest(self, now: float) -> float:
        """No longer than the outage so far, so that a brief one is soon forgiven."""
        return min(self._longest_rest, now - self._failing_since)


@dataclass
class Attempt:
    """One request. Only the first thing that becomes of it counts."""

    breaker: Breaker
    role: str
    streamed: bool
    began: float
    patience: float | None = None  # how long a trial's caller waits for an answer to begin
    settled: bool = False

    def answered(self) -> None:
        if not self.settled:
            self.settled = True
            self.breaker.note_answer(self, typical=True)

    def failed(self, error: ModelError) -> None:
        if self.settled:
            return
        self.settled = True
        if error.kind in _OUTAGES:
            self.breaker.note_failure(self, error.kind)
        else:  # a complaint is a sign of life
            self.breaker.note_answer(self, typical=False)


@cache
def breaker_of(server: Server, model: str, most_failures: int, longest_rest: float) -> Breaker:
    return Breaker(model, most_failures, longest_rest)
