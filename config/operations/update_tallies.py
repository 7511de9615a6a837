"""Adds finished jobs and model calls to the tallies, each exactly once, and outside any turn."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from django.contrib.postgres.expressions import ArraySubquery
from django.db import transaction
from django.db.models import F, OuterRef, QuerySet

from config.operations import counts as names
from config.operations import queues, spending
from config.operations.counts import Counts
from config.operations.models import Subject
from config.operations.stages import WHOLE_TURN
from config.operations.tallies import PendingCounts
from game.jobs.outbox import PLAY_TURN, RETELL_TURN
from game.jobs.stopwatch import FIRST_SENTENCE
from game.jobs.usage import add_to_totals
from game.models import Job, Member, ModelCall, Telling
from game.models.sql import select

BATCH = 1000
_LOCK = "SELECT pg_try_advisory_xact_lock(hashtext('storyhold: count')), statement_timestamp()"
_TELLING_TASKS = (PLAY_TURN.task, RETELL_TURN.task)


@transaction.atomic
def catch_up() -> bool:
    """Count one batch, the newest first, unless another process is at it. True if more waits."""
    [(mine, now)] = select(_LOCK, [])
    if not mine:
        return False
    additions = PendingCounts(now)
    calls = _claim_uncounted(ModelCall.objects.all())
    jobs = _claim_uncounted(Job.objects.filter(finished__isnull=False))
    add_to_totals([call.pk for call in calls])
    for call in calls:
        _count_call(additions, call)
    _count_jobs(additions, jobs)
    for backlog in queues.backlogs():
        additions.at(now).add(names.DEPTH, backlog.queue, by=backlog.waiting)
    additions.save()
    return BATCH in (len(calls), len(jobs))


def _claim_uncounted(rows: QuerySet[Any]) -> list[Any]:
    """Mark rows as counted, and return them with the ids of their players and world."""
    free = rows.filter(counted=False).select_for_update(skip_locked=True, no_key=True)
    keys = list(free.order_by("-pk").values_list("pk", flat=True)[:BATCH])
    taken: QuerySet[Any] = rows.model._default_manager.filter(pk__in=keys)
    taken.update(counted=True)
    members = Member.objects.filter(campaign=OuterRef("turn__campaign"), user__isnull=False)
    whose = taken.annotate(
        playing=ArraySubquery(members.filter(presence=Member.Presence.PLAYING).values("user")),
        members=ArraySubquery(members.values("user")),
        world=F("turn__campaign__version__world"),
    )
    return list(whose)


def _charge(additions: PendingCounts, moment: datetime, row: Any, counts: Counts) -> None:
    additions.at(moment).merge(counts)
    # A party pays in equal shares, as it does out of its daily budgets.
    payers = getattr(row, "payers", None) or row.playing or row.members or [None]
    for payer in payers:
        additions.at(moment, Subject.PLAYER, payer).merge(counts, share=1 / len(payers))
    additions.at(moment, Subject.WORLD, row.world).merge(counts)


def _count_call(additions: PendingCounts, call: ModelCall) -> None:
    counts, who = Counts(), (call.role, call.model)
    counts.add(names.CALLS, *who)
    for kind in names.TOKEN_KINDS:
        counts.add(names.TOKENS, kind, *who, by=getattr(call, f"{kind}_tokens"))
    if call.cost is not None:
        counts.add(spending.PRICED_CALLS, *who)
        counts.add(spending.COST, *who, by=call.cost)
    if call.error:
        counts.add(names.ERRORS, call.role, _kind(call.error))
    _charge(additions, call.created, call, counts)
    additions.at(call.created).add(names.CALL_SECONDS, *who, by=call.seconds)
    if not (counts.tokens or call.error):
        additions.at(call.created).add(names.UNMETERED, *who)


def _count_jobs(additions: PendingCounts, jobs: list[Job]) -> None:
    tellings = _tellings_by_turn({job.turn_id for job in jobs if job.task in _TELLING_TASKS})
    for job in jobs:
        assert job.finished
        server, fallbacks = additions.at(job.finished), dict(job.fallbacks or {})
        failed = job.is_exhausted or job.retried
        server.add(names.JOBS, job.queue, names.FAILED if failed else names.DONE)
        server.add(names.EXCEPTIONS, job.queue, by=job.failures)
        if job.task in _TELLING_TASKS and tellings[job.turn_id]:
            # A telling is made in the same transaction as the job that is to fill it.
            telling = min(tellings[job.turn_id], key=lambda each: abs(each.created - job.created))
            _count_telling(server, telling)
            _count_timings(server, job, telling)
            if telling.fallback:  # it may be for what the model wrote, with no call at fault
                fallbacks.setdefault("narrator", telling.fallback)
        fell = Counts([names.FALLBACKS, role, reason, 1] for role, reason in fallbacks.items())
        _charge(additions, job.finished, job, fell)


def _tellings_by_turn(turns: set[int | None]) -> dict[int | None, list[Any]]:
    fields = ("turn_id", "created", "narrator", "fallback", "dropped")
    grouped: dict[int | None, list[Any]] = defaultdict(list)
    for row in Telling.objects.filter(turn__in=turns).values_list(*fields, named=True):
        grouped[row.turn_id].append(row)
    return grouped


def _count_telling(counts: Counts, telling: Any) -> None:
    counts.add(names.TELLINGS, telling.narrator)
    for reason, number in telling.dropped.items():
        check, _, rule = reason.partition(":")
        counts.add(names.CAUGHT, check, rule, by=number)


def _count_timings(counts: Counts, job: Job, telling: Any) -> None:
    assert job.finished
    counts.time(WHOLE_TURN, (job.finished - job.created).total_seconds())
    for stage, seconds in (job.timings or {}).items():
        # After a crash, the first sentence was shown by a worker that left no timings.
        if stage != FIRST_SENTENCE or telling.fallback != "interrupted":
            counts.time(stage, seconds)


def _kind(error: str) -> str:
    return error.partition(":")[0][:20]
