"""One worker's expiring hold on a job. Every write is fenced by the attempt number."""

import json
import logging
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F
from django.db.models.functions import Now

from game import log_context, tracing
from game.jobs import budgets
from game.jobs.model_calls import recording_calls, store_calls
from game.jobs.model_store import DatabaseStore
from game.jobs.stopwatch import Stopwatch
from game.llm import Call, Model, model_for
from game.models import Job, Turn, compiled, sql
from game.models.campaign import HERO_NAME
from game.models.jobs import MAX_ATTEMPTS as MAX_ATTEMPTS
from game.models.jobs import MAX_FAILURES as MAX_FAILURES
from game.signals import job_finished

LEASE = timedelta(seconds=12)
RENEW_EVERY_SECONDS = 3

logger = logging.getLogger(__name__)

_DATABASE_AWAY = (InterfaceError, OperationalError)

# In SQL, since each is one round trip that the ORM would make two or three, many times a turn.
_CLAIM = compiled.Query(
    Job.objects.annotate(campaign_id=F("turn__campaign")),
    # Named as the table is, so that the query reads only the row that was claimed.
    prefix="""
    WITH game_job AS (
        UPDATE game_job
        SET attempt = attempt + 1, leased_until = statement_timestamp() + %(lease)s,
            started = coalesce(started, statement_timestamp())
        WHERE id = %(job)s AND finished IS NULL AND leased_until <= statement_timestamp()
        RETURNING *
    )
    """,
)
_MINE = "id = %(job)s AND attempt = %(attempt)s AND finished IS NULL"
_FINISH = f"""
    UPDATE game_job SET finished = statement_timestamp(), timings = %(timings)s::jsonb,
        fallbacks = %(fallbacks)s::jsonb
    WHERE {_MINE}
"""
# What follows it writes `FROM held`, which is empty unless the lease is good.
# The campaign is locked before the job, as by every other writer, so that none can deadlock.
_HELD = f"""
    WITH locked AS MATERIALIZED (
        SELECT count(*) FROM (
            SELECT FROM game_campaign WHERE id = %(campaign)s FOR NO KEY UPDATE
        ) campaign
    ), held AS (
        UPDATE game_job SET leased_until = clock_timestamp() + %(lease)s
        WHERE {_MINE} AND (SELECT count FROM locked) >= 0 RETURNING 1
    )
"""
_RENEW = f"""
    WITH held AS (
        UPDATE game_job SET leased_until = clock_timestamp() + %(lease)s WHERE {_MINE} RETURNING 1
    )
    SELECT EXISTS (SELECT FROM held) AND NOT (queue = 'turns' AND EXISTS (
        SELECT FROM game_turn turn JOIN game_telling telling ON telling.id = turn.telling_id
        WHERE turn.id = job.turn_id AND telling.stopped
    )) FROM game_job job WHERE id = %(job)s
"""
_TURN = compiled.Query(
    Turn.objects.select_related(
        "campaign__version", "telling", "parent__snapshot", "parent__telling"
    )
    .defer("campaign__version__document", "campaign__version__listing")
    .annotate(hero_name=HERO_NAME)
    .filter(pk=compiled.value("turn"))
)


class LeaseLost(Exception):
    """Another worker has the job now, so this one must write nothing more."""


class Lease:
    def __init__(self, job: Job, length: timedelta) -> None:
        self.job = job
        self.campaign_id = vars(job)["campaign_id"]
        self._fence = {
            "job": job.pk,
            "attempt": job.attempt,
            "campaign": self.campaign_id,
            "lease": length,
        }
        self._called_off = threading.Event()
        self._renewed = time.monotonic()
        waited = job.leased_until - length - job.created
        self.watch = Stopwatch(max(0.0, waited.total_seconds()))

    @classmethod
    def claim(cls, job_id: int, length: timedelta = LEASE) -> "Lease | None":
        job = _CLAIM.first(job=job_id, lease=length)
        return cls(job, length) if job else None

    def read(self) -> Turn:
        """Load the job's turn afresh, with all that playing it needs, in one query."""
        assert self.job.turn_id
        turn = _TURN.get(turn=self.job.turn_id)
        turn.campaign.hero_name = vars(turn)["hero_name"]
        return turn

    @contextmanager
    def write(self) -> Iterator[Turn]:
        """Like `fenced`, and yields the job's turn as it is under the lock."""
        with self.fenced():
            yield self.read()

    @contextmanager
    def fenced(self) -> Iterator[None]:
        """A transaction in which the campaign is locked and the lease is known to be good."""
        try:
            with transaction.atomic():
                self.write_at_once("SELECT 1 FROM held", {})
                yield
        finally:
            sql.release_connection()

    def write_at_once(self, statement: str, values: dict[str, Any]) -> Any:
        """Lock, fence and write in one round trip. Returns the statement's row; see `_HELD`."""
        try:
            for row in sql.select(_HELD + statement, values | self._fence):
                self._renewed = time.monotonic()
                return row
            raise LeaseLost
        finally:
            sql.release_connection()

    def finish(self) -> None:
        timings = json.dumps(self.watch.timings)
        fallbacks = json.dumps(self.job.fallbacks) if self.job.fallbacks else None
        sql.execute(_FINISH, {"timings": timings, "fallbacks": fallbacks, **self._fence})

    def hand_back(self, error: str) -> None:
        Job.objects.filter(pk=self.job.pk, attempt=self.job.attempt, finished=None).update(
            failures=F("failures") + 1,
            error=error.replace("\0", ""),
            leased_until=Now(),
            resend_at=Now(),
        )

    def model(self, role: str) -> Model | None:
        """Return the role's model, with its calls recorded. No connection is held meanwhile."""
        sql.release_connection()
        budget = budgets.budget_of(self.job.turn_id) if self.job.turn_id else None
        return model_for(
            role, tracing.report, store=DatabaseStore(), budget=budget, called_off=self._called_off
        )

    @contextmanager
    def kept_alive(self, calls: list[Call]) -> Iterator[None]:
        """Renew the lease meanwhile, and store the job's calls, so that a kill loses few."""
        stop = threading.Event()
        threading.Thread(target=self._keep_alive, args=(stop, calls), daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _seconds_to_renewal(self) -> float:
        return self._renewed + RENEW_EVERY_SECONDS - time.monotonic()

    def _keep_alive(self, stop: threading.Event, calls: list[Call]) -> None:
        seen = False  # A job that runs inside its own transaction is invisible to this thread.
        while not stop.wait(self._seconds_to_renewal()):
            if self._seconds_to_renewal() > 0 and not calls:  # Each write renews the lease too.
                continue
            self._renewed = time.monotonic()
            with suppress(*_DATABASE_AWAY):
                rows = sql.select(_RENEW, self._fence)
                seen = seen or bool(rows)
                if seen and rows != [(True,)]:
                    self._called_off.set()  # A stalled model must not keep the job's thread.
                if seen:
                    store_calls(self.job.turn_id, calls)
            sql.release_connection()


def run_job(
    job_id: int,
    work: Callable[[Lease], None],
    give_up: Callable[[Lease], None],
    length: timedelta = LEASE,
) -> None:
    """Do a job unless someone else has it. After too many failures, `give_up` must end it."""
    try:
        if lease := Lease.claim(job_id, length):
            with log_context.about(turn=lease.job.turn_id, job=job_id):
                _run(lease, give_up if lease.job.is_exhausted else work)
    except _DATABASE_AWAY as error:
        logger.warning("Job %d waits for the database to come back: %s", job_id, error)
    finally:
        sql.release_connection()  # A worker has more threads than its pool has connections.


def _run(lease: Lease, work: Callable[[Lease], None]) -> None:
    job = lease.job
    try:
        with recording_calls(job.turn_id) as reports, lease.kept_alive(reports.calls):
            job.fallbacks = reports.fallbacks  # stored, like the timings, as the job is finished
            log_context.note("job started", task=job.task, queue=job.queue, attempt=job.attempt)
            work(lease)
            log_context.note("job ended", task=job.task, seconds=lease.watch.timings)
        job_finished.send(Job, job=job, campaign_id=lease.campaign_id)
    except (LeaseLost, Turn.DoesNotExist):
        logger.info("%s is no longer this worker's.", job)
    except _DATABASE_AWAY:
        raise
    except Exception:
        logger.exception("%s failed on attempt %d.", job, job.attempt)
        lease.hand_back(traceback.format_exc())
