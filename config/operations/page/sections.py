"""What each part of the page shows. Its history comes from the tallies alone."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse

from config.operations import counts as names
from config.operations import formatting, problems, tallies
from config.operations.counts import Counts
from config.operations.models import Subject
from config.operations.page.charts import Series
from config.operations.page.periods import Period
from config.operations.queues import Backlog, Broker
from config.operations.spending import Spending, spending
from config.operations.stages import CHECKS, OTHER_CHECKS, STAGES
from game.accounts.models import User
from game.jobs.stopwatch import FIRST_SENTENCE
from game.model_outages import Outage
from game.models import Job
from game.models.jobs import FAILED
from game.studio.models import Playtest
from worlds.models import World

LISTED = 10

Section = dict[str, Any]


def queue(backlog: Backlog, broker: Broker, series: Series, total: Counts) -> Section:
    name = backlog.queue
    return {
        "backlog": backlog,
        "late": problems.is_late(backlog),
        "workers": len(broker.workers(name)),
        "unserved": problems.lacks_a_worker(backlog, broker),
        "messages": broker.messages.get(name),
        "done": total.total(names.JOBS, name, names.DONE),
        "failed": total.total(names.JOBS, name, names.FAILED),
        "charts": [
            series.chart(
                "Throughput",
                lambda step: step.total(names.JOBS, name),
                bad=lambda step: step.total(names.JOBS, name, names.FAILED),
            ),
            series.chart("Depth", lambda step: step.total(names.DEPTH, name)),
        ],
    }


def failures(since: datetime) -> Section:
    playtests = Playtest.objects.filter(finished__gte=since, result__isnull=True)
    return {
        "jobs": list(Job.objects.filter(FAILED, created__gte=since).order_by("-pk")[:LISTED]),
        "playtests": list(playtests.values("world", "world__title", "finished")[:LISTED]),
    }


def speed(series: Series, total: Counts) -> Section:
    def first(step: Counts) -> names.Timing:
        return step.timing(FIRST_SENTENCE)

    return {
        "stages": [(title, total.timing(stage)) for stage, title in STAGES.items()],
        "charts": [
            series.chart(f"First sentence, {title}", measure, worded=formatting.duration)
            for title, measure in (
                ("median", lambda step: first(step).median),
                ("95th percentile", lambda step: first(step).p95),
            )
        ],
    }


def models(series: Series, total: Counts, outages: list[Outage]) -> Section:
    return {
        "roles": [_role(role, total) for role in _roles(total)],
        "down": [each.model for each in outages],
        "charts": [
            series.chart(
                "Model calls",
                lambda step: step.total(names.CALLS),
                bad=lambda step: step.total(names.ERRORS),
            ),
            series.chart("Fallbacks", lambda step: step.total(names.FALLBACKS)),
            series.chart("Tokens", lambda step: step.tokens),
        ],
    }


def caught(series: Series, total: Counts) -> Section:
    def row(check: str) -> Section:
        rules = {rule: n for rule, n in total.split(names.CAUGHT, check).items() if rule}
        meaning = (CHECKS | OTHER_CHECKS).get(check, "")
        count = total.total(names.CAUGHT, check)
        return {"name": check, "meaning": meaning, "count": count, "rules": rules.items()}

    return {
        "checks": [row(check) for check in {**CHECKS, **total.split(names.CAUGHT)}],
        "tellings": total.total(names.TELLINGS),
        "chart": series.chart("Sentences dropped", lambda step: step.total(names.CAUGHT)),
    }


def usage(period: Period, now: datetime) -> Section:
    span, start = period.span, period.start(now)
    whole = tallies.of_server(span, start)
    used = whole.split(names.TOKENS, label=1) | whole.split(names.CALLS)
    used |= whole.split(names.FALLBACKS)
    players = tallies.top_spenders(Subject.PLAYER, span, start, LISTED)
    worlds = tallies.top_spenders(Subject.WORLD, span, start, LISTED)
    return {
        "total": spending("In all", whole),
        "tables": [
            ("Role", [spending(role, whole, role) for role in used]),
            ("Player", _named(players, User.objects.all(), "username", "accounts_user_change")),
            ("World", _named(worlds, World.objects.all(), "title", "worlds_world_overview")),
        ],
        "unmetered": whole.total(names.UNMETERED),
        "unpriced": sorted(whole.split(names.CALLS, label=1).keys() - settings.MODEL_PRICES.keys()),
        "currency": settings.CURRENCY,
    }


def _roles(total: Counts) -> list[str]:
    return list({**settings.MODELS, **total.split(names.CALLS)})


def _role(role: str, total: Counts) -> Section:
    calls = total.total(names.CALLS, role)
    return {
        "name": role,
        "model": settings.MODELS.get(role, settings.EMBEDDER) or "built-in",
        "calls": calls,
        "mean": total.total(names.CALL_SECONDS, role) / calls if calls else None,
        "errors": total.split(names.ERRORS, role).items(),
        "fallbacks": total.split(names.FALLBACKS, role).items(),
    }


def _named(
    top_spenders: dict[str, Counts], rows: QuerySet[Any], by: str, page: str
) -> list[Spending]:
    found = rows.filter(pk__in=[key for key in top_spenders if key]).values_list("pk", by)
    titles = {str(key): title for key, title in found}
    return [
        spending(titles[key], counts, link=reverse(f"admin:{page}", args=[key]))
        if key in titles
        else spending("(deleted)" if key else "(none, or deleted)", counts)
        for key, counts in top_spenders.items()
    ]
