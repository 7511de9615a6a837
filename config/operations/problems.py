"""What is wrong at this moment, and what to do about it. The page and doctor both say so."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q

from config import disk
from config.home import Home
from config.operations import counts as names
from config.operations.budgets import Budgets
from config.operations.counts import Counts
from config.operations.formatting import duration, number
from config.operations.queues import Backlog, Broker
from game.jobs.outbox import PLAY_TURN, PLAYTEST
from game.model_outages import Outage
from game.models import Job
from game.models.jobs import FAILED

RECENT_MINUTES = 5
LATE_TURN_SECONDS = 10
LATE_JOB_SECONDS = 300
# Its worker is started only when one is asked for.
_PLAYTESTER_SECONDS = 60
_FAILING_SHARE = 0.25


@dataclass(frozen=True)
class Problem:
    what: str
    fix: str


def process_problems(broker: Broker, backlogs: list[Backlog]) -> Iterator[Problem]:
    if full := disk.problem(Home.from_environment()):
        yield Problem(full, disk.FIX)
        return  # Jobs wait because of that, and more workers would not help.
    if broker.problem:
        yield Problem(
            f"Redis is not answering, so no job can reach a worker. ({broker.problem})",
            "Start it, or correct REDIS_URL. Turns are still accepted, and none is lost.",
        )
        return
    if idle := [each.queue for each in backlogs if lacks_a_worker(each, broker)]:
        yield Problem(
            f"No worker is alive for {', '.join(idle)}.",
            "Start one with `storyhold up` or `storyhold worker`, and read its log if it stops.",
        )
    if not broker.sweepers:
        yield Problem(
            "No sweeper is alive, so a job whose worker dies will not be sent again.",
            "Start one with `storyhold up` or `storyhold sweeper`.",
        )
    for each in backlogs:
        if is_late(each) and each.queue not in idle:
            yield Problem(
                f"The oldest job on {each.queue} has waited {duration(each.oldest_seconds)}.",
                "If its workers' threads are all busy, add a worker or use a faster model.",
            )


def limit_problems(outages: list[Outage], budgets: Budgets | None) -> Iterator[Problem]:
    for each in outages:
        yield Problem(
            f"The circuit breaker of {each.model} is open: it has failed since "
            f"{each.since:%H:%M %Z} ({each.kind}).",
            "The built-in fallbacks play, and the breaker closes by itself when the model answers.",
        )
    if budgets and budgets.server.spent:
        yield Problem(
            f"The server's daily budget of {number(budgets.server.limit)} tokens is spent.",
            "The fallbacks play until 00:00 UTC, or raise `STORYHOLD_SERVER_DAILY_TOKENS`.",
        )


def job_problems(now: datetime) -> Iterator[Problem]:
    lately = Q(finished=None) | Q(finished__gte=now - timedelta(minutes=RECENT_MINUTES))
    queues = Job.objects.filter(FAILED, lately).values_list("queue", flat=True).distinct()
    if failing := ", ".join(sorted(queues)):
        yield Problem(
            f"Jobs on {failing} have failed in the last {RECENT_MINUTES} minutes.",
            "Read them under Failed jobs, mend the cause, and retry them.",
        )


def play_problems(recent: Counts) -> Iterator[Problem]:
    lately = f"in the last {RECENT_MINUTES} minutes"
    calls = recent.split(names.CALLS)
    failing = [
        f"{role} {errors:.0f} of {calls[role]:.0f} ({', '.join(recent.split(names.ERRORS, role))})"
        for role, errors in recent.split(names.ERRORS).items()
        # An error that a retry made good has cost nobody anything.
        if errors >= calls[role] * _FAILING_SHARE and recent.total(names.FALLBACKS, role)
    ]
    if failing:
        yield Problem(
            f"Model calls failed {lately}: {'; '.join(failing)}.",
            "The built-in fallbacks carry on. `storyhold doctor` names the fix.",
        )
    if recent.total(names.CAUGHT, "scrub"):
        yield Problem(
            f"The scrub caught a secret that the gate let through, {lately}.",
            "No player saw it, but it is a fault in Storyhold. The log names the turn.",
        )


def lacks_a_worker(backlog: Backlog, broker: Broker) -> bool:
    needs_one = backlog.queue != PLAYTEST.queue or backlog.oldest_seconds > _PLAYTESTER_SECONDS
    return needs_one and not broker.workers(backlog.queue)


def is_late(backlog: Backlog) -> bool:
    limit = LATE_TURN_SECONDS if backlog.queue == PLAY_TURN.queue else LATE_JOB_SECONDS
    return backlog.oldest_seconds > limit
