"""One worker's expiring hold on a job. Every write is fenced by the attempt number."""

import json
import logging
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Now

from game.jobs import budgets, tracing
from game.jobs.model_store import DatabaseStore
from game.llm import Call, Model, model_for
from game.memory.vectors import let_go_of_database
from game.models import Campaign, Job, Telling, Turn, sql
from game.models.work import MAX_ATTEMPTS as MAX_ATTEMPTS
from game.models.work import MAX_FAILURES as MAX_FAILURES
from worlds.models import WorldVersion

LEASE = timedelta(seconds=12)
RENEW_EVERY_SECONDS = 3

logger = logging.getLogger(__name__)

_DATABASE_AWAY = (InterfaceError, OperationalError)

# In SQL, since each is one round trip that the ORM would make two or three, many times a turn.
_CLAIM = """
    UPDATE game_job
    SET attempt = attempt + 1, leased_until = statement_timestamp() + %s,
        started = coalesce(started, statement_timestamp())
    WHERE id = %s AND finished IS NULL AND leased_until <= statement_timestamp()
    RETURNING *
"""
_FINISH = """
    UPDATE game_job SET finished = statement_timestamp(), timings = %s::jsonb,
        fallbacks = %s::jsonb
    WHERE id = %s AND attempt = %s AND finished IS NULL
"""
# What follows it writes `FROM held`, which is empty unless the lease is good.
_HELD = """
    WITH locked AS MATERIALIZED (
        SELECT 1 FROM game_campaign
        WHERE id = (SELECT campaign_id FROM game_turn WHERE id = %(turn)s) FOR NO KEY UPDATE
    ), held AS (
        UPDATE game_job SET leased_until = clock_timestamp() + %(lease)s FROM locked
        WHERE id = %(job)s AND attempt = %(attempt)s AND finished IS NULL RETURNING 1
    )
"""
_READ = sql.Join(
    """
    game_turn turn JOIN game_campaign campaign ON campaign.id = turn.campaign_id
    LEFT JOIN game_turn parent ON parent.id = turn.parent_id
    LEFT JOIN game_telling telling ON telling.id = turn.telling_id WHERE turn.id = %s
    """,
    turn=Turn,
    campaign=Campaign,
    parent=Turn,
    telling=Telling,
)


class LeaseLost(Exception):
    """Another worker has the job now, so this one must write nothing more."""


class Lease:
    def __init__(self, job: Job) -> None:
        self.job = job
        self._version: WorldVersion | None = None
        self._called_off = threading.Event()
        waited = job.leased_until - LEASE - job.created
        self.watch = tracing.Stopwatch(max(0.0, waited.total_seconds()))

    @classmethod
    def claim(cls, job_id: int) -> "Lease | None":
        return next(map(cls, sql.fetch(Job, _CLAIM, [LEASE, job_id])), None)

    @property
    def hopeless(self) -> bool:
        return self.job.hopeless

    def read(self) -> Turn:
        turn: Turn = _READ.get([self.job.turn_id])
        self._version = turn.campaign.version = self._version or turn.campaign.version
        return turn

    @contextmanager
    def write(self) -> Iterator[Turn]:
        """The job's turn, fresh, with its campaign locked and the lease known to be good."""
        with self.fenced():
            yield self.read()

    @contextmanager
    def fenced(self) -> Iterator[None]:
        """A transaction in which the campaign is locked and the lease is known to be good."""
        try:
            with transaction.atomic():
                self.write_at_once("SELECT FROM held", {})
                yield
        finally:
            let_go_of_database()

    def write_at_once(self, statement: str, values: dict[str, Any]) -> Any:
        """The lock, the fence and a write in one round trip. See `_HELD`."""
        job = self.job
        fence = {"turn": job.turn_id, "job": job.pk, "attempt": job.attempt, "lease": LEASE}
        try:
            for row in sql.select(_HELD + statement, values | fence):
                return row
            raise LeaseLost
        finally:
            let_go_of_database()

    def finish(self) -> None:
        job, timings = self.job, json.dumps(self.watch.timings)
        fallbacks = json.dumps(job.fallbacks) if job.fallbacks else None
        sql.execute(_FINISH, [timings, fallbacks, job.pk, job.attempt])

    def hand_back(self, error: str) -> None:
        self._mine().update(
            failures=F("failures") + 1,
            error=error.replace("\0", ""),
            leased_until=Now(),
            resend_at=Now(),
        )

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        stop = threading.Event()
        threading.Thread(target=self._keep_alive, args=(stop,), daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def model(self, role: str) -> Model | None:
        """The role's model, with its calls recorded. No connection is held while it thinks."""
        let_go_of_database()
        budget = budgets.budget_of(self.job.turn_id)
        return model_for(
            role, self._record, store=DatabaseStore(), budget=budget, called_off=self._called_off
        )

    def _record(self, call: Call) -> None:
        tracing.record_call(self.job.turn_id, call)
        let_go_of_database()

    def _mine(self) -> QuerySet[Job]:
        return Job.objects.filter(pk=self.job.pk, attempt=self.job.attempt, finished=None)

    def _keep_alive(self, stop: threading.Event) -> None:
        seen = False  # A job that runs inside its own transaction is invisible to this thread.
        while not stop.wait(RENEW_EVERY_SECONDS):
            with suppress(*_DATABASE_AWAY):
                held = self._mine().update(leased_until=Now() + LEASE)
                seen = seen or bool(held) or Job.objects.filter(pk=self.job.pk).exists()
                if seen and (not held or self._was_stopped()):
                    self._called_off.set()  # A stalled model must not keep this thread.
            connection.close()

    def _was_stopped(self) -> bool:
        return self._mine().filter(queue="turns", turn__telling__stopped=True).exists()


def run_job(job_id: int, work: Callable[[Lease], None], give_up: Callable[[Lease], None]) -> None:
    """Do a job unless someone else has it. After too many failures, `give_up` must end it."""
    try:
        if lease := Lease.claim(job_id):
            with tracing.about(lease.job):
                _run(lease, give_up if lease.hopeless else work)
    except _DATABASE_AWAY as error:
        logger.warning("Job %d waits for the database to come back: %s", job_id, error)


def _run(lease: Lease, work: Callable[[Lease], None]) -> None:
    try:
        with tracing.traced(lease.job, lease.watch), lease.kept_alive():
            work(lease)
    except (LeaseLost, Turn.DoesNotExist):
        logger.info("%s is no longer this worker's.", lease.job)
    except _DATABASE_AWAY:
        raise
    except Exception:
        logger.exception("%s failed on attempt %d.", lease.job, lease.job.attempt)
        lease.hand_back(traceback.format_exc())
