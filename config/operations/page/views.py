"""The page, and the part of it that its script fetches again every few seconds."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from config.operations import budgets, problems, queues, tallies, update_tallies
from config.operations.access import for_operators
from config.operations.counts import Counts
from config.operations.judge_problems import judge_problems
from config.operations.models import Span
from config.operations.page import sections
from config.operations.page.charts import Series
from config.operations.page.periods import PERIODS, WINDOWS
from game.model_outages import current_outages


@for_operators
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    context = {**admin.site.each_context(request), "title": "Operations", **_page_context(request)}
    return render(request, "operations/page.html", context)


@for_operators
@require_safe
def live(request: HttpRequest) -> HttpResponse:
    return render(request, "operations/live.html", _page_context(request))


def _page_context(request: HttpRequest) -> dict[str, Any]:
    update_tallies.catch_up()  # so that the page is right even with no sweeper
    now, broker, backlogs = timezone.now(), queues.broker(), queues.backlogs()
    window_key, period_key = (
        _query_choice(request, "window", WINDOWS),
        _query_choice(request, "usage", PERIODS),
    )
    window = WINDOWS[window_key]
    starts = window.starts(now)
    series = Series([f"{x:{window.clock}}" for x in starts], tallies.series(window.span, starts))
    total = _sum(series.steps)
    minutes = WINDOWS["hour"].starts(now)[-problems.RECENT_MINUTES :]
    recent = _sum(tallies.series(Span.MINUTE, minutes))
    outages, budgeted = [] if broker.problem else current_outages(), budgets.today()
    return {
        "now": now,
        "windows": WINDOWS,
        "window": window_key,
        "step": window.span,
        "periods": PERIODS,
        "period": period_key,
        "problems": [
            *problems.process_problems(broker, backlogs),
            *problems.limit_problems(outages, budgeted),
            *judge_problems(),
            *problems.job_problems(now),
            *problems.play_problems(recent),
        ],
        "broker": broker,
        "queues": [sections.queue(each, broker, series, total) for each in backlogs],
        "failures": sections.failures(starts[0]),
        "speed": sections.speed(series, total),
        "models": sections.models(series, total, outages),
        "caught": sections.caught(series, total),
        "budgets": budgeted,
        "usage": sections.usage(PERIODS[period_key], now),
    }


def _query_choice(request: HttpRequest, name: str, options: Iterable[str]) -> str:
    asked = request.GET.get(name, "")
    return asked if asked in options else next(iter(options))


def _sum(steps: Iterable[Counts]) -> Counts:
    total = Counts()
    for step in steps:
        total.merge(step)
    return total
