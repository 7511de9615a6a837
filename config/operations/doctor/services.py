"""PostgreSQL, Redis, and the processes that should be running on them."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse
from django.utils import timezone

from config import connections, disk
from config.errors import SetupError
from config.home import Home
from config.launcher import database, probes, shared_access
from config.launcher.console import one_line
from config.launcher.services import Services
from config.operations import budgets, problems, queues
from config.operations.doctor.findings import Finding, Grade
from config.operations.judge_problems import judge_problems
from game.model_outages import current_outages
from game.models import Job
from game.models.jobs import FAILED
from game.models.sql import select

_FACTS = """
    SELECT split_part(current_setting('server_version'), ' ', 1),
        (SELECT default_version FROM pg_available_extensions WHERE name = 'vector')
"""


def check_services(home: Home) -> Iterator[Finding]:
    """Check the services. Embedded ones that are not running are started for the check."""
    if full := disk.problem(home):
        yield Finding(Grade.FAIL, "disk", full, disk.FIX)
        return  # The other checks would fail for this one cause, and advise other fixes.
    if (free := disk.free_bytes(home)) is not None and free < disk.LOW_BYTES:
        low = f"The disk that holds {home.path} has only {free / 2**20:.0f} MB free."
        yield Finding(Grade.WARN, "disk", low, disk.FIX)
    url = connections.database_url(home)
    embedded = url == home.database_url, home.redis_url == settings.REDIS_URL
    stopped = (embedded[0] and probes.postgres_problem(url)) or (
        embedded[1] and probes.redis_problem(settings.REDIS_URL)
    )
    outside = list(_unreachable(home))
    if outside:
        yield from outside
        return
    with ExitStack() as running:
        try:
            running.enter_context(Services(home))
        except SetupError as error:
            fix = "Put that right, or name outside services in DATABASE_URL and REDIS_URL."
            yield Finding(Grade.FAIL, "services", str(error), fix)
            return
        running.callback(database.disconnect)
        try:
            migrated = yield from _postgres(stopped=bool(stopped))
            yield Finding(Grade.OK, "Redis", "It answers.")
            if stopped:
                yield Finding(Grade.NOTE, "workers", "Not running. `storyhold up` starts them.")
            elif migrated:
                yield from _processes()
        except DatabaseError as error:
            fix = "Give the user in DATABASE_URL ownership of that database."
            yield Finding(Grade.FAIL, "PostgreSQL", one_line(error), fix)


def _unreachable(home: Home) -> Iterator[Finding]:
    url = connections.database_url(home)
    if url != home.database_url and (problem := probes.postgres_problem(url)):
        fix = "Start it, or correct the host, database, user and password in DATABASE_URL."
        yield Finding(Grade.FAIL, "PostgreSQL", problem, fix)
    url = settings.REDIS_URL
    if url != home.redis_url and (problem := probes.redis_problem(url)):
        fix = "Start it, or correct the host and password in REDIS_URL."
        yield Finding(Grade.FAIL, "Redis", problem, fix)


def _postgres(*, stopped: bool) -> Generator[Finding, None, bool]:
    """Check PostgreSQL, and return whether its tables are as this release expects."""
    [(version, pgvector)] = select(_FACTS, [])
    if not pgvector:
        fix = "Install pgvector on that server, and run CREATE EXTENSION vector as a superuser."
        yield Finding(Grade.FAIL, "PostgreSQL", f"Version {version} has no pgvector.", fix)
        return False
    yield Finding(Grade.OK, "PostgreSQL", f"Version {version}, with pgvector {pgvector}.")
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return True
    if stopped:
        yield Finding(Grade.NOTE, "tables", "The next start will bring them up to date.")
    else:
        fix = "Start or restart Storyhold, or run `storyhold migrate`."
        yield Finding(Grade.FAIL, "tables", "They are not up to date with this release.", fix)
    return False


def _processes() -> Iterator[Finding]:
    broker, backlogs = queues.broker(), queues.backlogs()
    found = list(problems.process_problems(broker, backlogs))
    yield from (Finding(Grade.FAIL, "workers", each.what, each.fix) for each in found)
    if not found:
        workers = len(broker.processes) - len(broker.sweepers)
        waiting = sum(each.waiting for each in backlogs)
        yield Finding(Grade.OK, "workers", f"{workers} alive, and a sweeper. Waiting: {waiting}.")
    shared_access.adopt_from_web_servers()
    for each in problems.limit_problems(current_outages(), budgets.today()):
        yield Finding(Grade.WARN, "limits", each.what, each.fix)
    for each in judge_problems():
        yield Finding(Grade.WARN, "judge", each.what, each.fix)
    # Not for ever, since a turn that its story has left behind can never be retried.
    lately = Job.objects.filter(created__gte=timezone.now() - timedelta(days=1))
    if failed := lately.filter(FAILED).count():
        fix = f"Read and retry them at {reverse('admin:game_job_changelist')}?standing=failed"
        yield Finding(Grade.WARN, "jobs", f"{failed:,} failed in the last day.", fix)
