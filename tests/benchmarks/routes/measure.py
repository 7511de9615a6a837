"""Measures one route or command."""

import os
import resource
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from time import perf_counter, process_time
from typing import Any

import psutil
from django.conf import settings
from django.db import connection, transaction

from config.environment import CODE_ROOT
from config.home import Home
from tests.benchmarks.routes.client import send
from tests.benchmarks.routes.entries import Command, Route
from tests.benchmarks.routes.instance import Instance

_ONE_TRY_ABOVE_SECONDS = 2


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float  # Python's, and for a route PostgreSQL's too
    queries: int | None
    size: int


def measure_route(route: Route, instance: Instance, tries: int) -> Cost:
    """Return the cheapest try. The first fills caches, and changes are rolled back."""
    costs = [_try(route, instance)]
    while len(costs) < tries and costs[-1].cpu_seconds < _ONE_TRY_ABOVE_SECONDS:
        costs.append(_try(route, instance))
    return min(costs, key=lambda cost: cost.cpu_seconds)


def _try(route: Route, instance: Instance) -> Cost:
    queries = []

    def count(execute: Any, sql: str, *rest: Any) -> Any:
        queries.append("SAVEPOINT" not in sql)
        return execute(sql, *rest)

    with transaction.atomic():
        database = psutil.Process(connection.connection.info.backend_pid)
        for earlier in route.before:
            send(earlier, instance.values, instance.folder)()
        request = send(route, instance.values, instance.folder)
        started, cpu = perf_counter(), _cpu_with(database)
        with connection.execute_wrapper(count):
            body = request()
        connection.check_constraints()  # as a commit would
        cost = Cost(perf_counter() - started, _cpu_with(database) - cpu, sum(queries), len(body))
        # What a GET stores is a cache, which the next request should find.
        transaction.set_rollback(route.method != "GET")
    return cost


def measure_command(command: Command, instance: Instance, home: Home) -> Cost:
    """One run in a process of its own, start-up included."""
    with tempfile.TemporaryDirectory(prefix="storyhold-bench-") as empty:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("STORYHOLD_")}
        environment = inherited | {
            "PYTHONPATH": str(CODE_ROOT),
            "STORYHOLD_HOME": empty if command.empty_home else str(home.path),
            "STORYHOLD_SECRET_KEY": settings.SECRET_KEY,
            "STORYHOLD_MODEL_EMBEDDER": settings.EMBEDDER,
            "CELERY_BROKER_URL": "",
        }
        started, cpu = perf_counter(), _cpu_of_children()
        done = subprocess.run(
            [sys.executable, "-m", "config", *command.line.split()],
            cwd=instance.folder,
            env=environment,
            capture_output=True,
            check=False,
        )
        cost = Cost(perf_counter() - started, _cpu_of_children() - cpu, None, len(done.stdout))
    # The doctor exits with 1 because no server is running.
    if done.returncode and not (command.line.startswith("doctor") and done.stdout):
        raise RuntimeError(f"{command.name} failed: {done.stderr.decode()[-500:]}")
    return cost


def _cpu_with(database: psutil.Process) -> float:
    """The system counts another process's time in steps of 10 ms."""
    used = database.cpu_times()
    return process_time() + used.user + used.system


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
