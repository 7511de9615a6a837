"""`GET /metrics`. Each figure is the whole installation's, so any web process gives the same."""

import hmac
from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from config import disk, health
from config.home import Home
from config.operations import budgets, queues, spending, tallies, update_tallies
from config.operations import counts as names
from config.operations.counts import Counts, Key
from config.operations.stages import CHECKS, STAGES
from game.jobs.stopwatch import FIRST_SENTENCE
from game.model_outages import current_outages

BOUNDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 63, 125)


@require_safe
@never_cache
def scrape(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    matches = hmac.compare_digest(token.strip().encode(), settings.METRICS_TOKEN.encode())
    if scheme.lower() != "bearer" or not matches:
        advice = "Send `Authorization: Bearer` and the value of STORYHOLD_METRICS_TOKEN.\n"
        return HttpResponse(advice, "text/plain", 401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(_Installation()), CONTENT_TYPE_PLAIN_0_0_4)


class _Installation(Collector):
    def collect(self) -> Iterator[Metric]:
        """Yield the metrics. Those of a dead service are left out, never given as zero."""
        broker, stored = queues.broker(), _from_database()
        answers = {
            "database": bool(stored),
            "redis": not broker.problem,
            "disk": not disk.problem(Home.from_environment()),
        }
        yield _gauge(
            "service_up", "Whether it answers; for the disk, has room.", "service", answers
        )
        yield from stored
        if not broker.problem:
            yield from _processes(broker)
            yield _breakers()


def _from_database() -> list[Metric]:
    if not health.database_answers():
        return []
    try:
        update_tallies.catch_up()
        counts = tallies.of_server()
        return [*_backlogs(), *_jobs(counts), *_turns(counts), *_models(counts), *_budgets()]
    except (InterfaceError, OperationalError):
        return []


def _processes(broker: queues.Broker) -> Iterator[Metric]:
    alive = {queue: len(broker.workers(queue)) for queue in settings.CELERY_TASK_QUEUES}
    yield _gauge("workers", "Workers that consume the queue.", "queue", alive)
    yield _single_gauge("sweepers", "Sweepers alive.", len(broker.sweepers))
    yield _gauge("broker_messages", "Its length in Redis, with resends.", "queue", broker.messages)


def _breakers() -> Metric:
    down = {each.model for each in current_outages()}
    states = {model: model in down for model in settings.MODELS.values() if model}
    return _gauge("breaker_open", "Whether its circuit is open in any process.", "model", states)


def _budgets() -> Iterator[Metric]:
    today = budgets.today()
    if today and today.server.limit:
        yield _single_gauge(
            "server_budget_tokens", "The server's daily budget.", today.server.limit
        )
        yield _single_gauge(
            "server_budget_used_tokens", "Spent since 00:00 UTC.", today.server.used
        )
    if today and today.each_player:
        yield _single_gauge(
            "players_past_budget", "Those who have spent theirs.", today.players_past
        )


def _backlogs() -> Iterator[Metric]:
    backlogs = queues.backlogs()
    for name, about, field in (
        ("jobs_waiting", "Unfinished jobs that no worker holds.", "waiting"),
        ("jobs_running", "Jobs that a worker holds.", "running"),
        ("oldest_waiting_job_seconds", "The age of the oldest waiting job.", "oldest_seconds"),
    ):
        yield _gauge(name, about, "queue", {x.queue: getattr(x, field) for x in backlogs})


def _jobs(counts: Counts) -> Iterator[Metric]:
    every = settings.CELERY_TASK_QUEUES
    ended = _with_zeros(counts, names.JOBS, product(every, (names.DONE, names.FAILED)))
    yield _counter("jobs", "Jobs that have ended.", "queue outcome", ended)
    raised = _with_zeros(counts, names.EXCEPTIONS, product(every))
    yield _counter("job_exceptions", "Attempts that raised, in jobs that ended.", "queue", raised)


def _turns(counts: Counts) -> Iterator[Metric]:
    first = HistogramMetricFamily(
        "storyhold_first_sentence_seconds",
        "From submitting a turn to its first sentence.",
        labels=[],
    )
    stages = HistogramMetricFamily(
        "storyhold_turn_stage_seconds", "Time in each stage of a turn.", labels=["stage"]
    )
    for stage in STAGES:
        timing = counts.timing(stage)
        buckets = [*((str(float(x)), timing.within(x)) for x in BOUNDS), ("+Inf", timing.count)]
        family, labels = (first, []) if stage == FIRST_SENTENCE else (stages, [stage])
        family.add_metric(labels, buckets, timing.seconds)
    yield from (first, stages)
    told = _with_zeros(counts, names.TELLINGS, [("model",), ("built-in",)])
    yield _counter("tellings", "Turns told or retold.", "narrator", told)
    caught = _with_zeros(counts, names.CAUGHT, [(check, "") for check in CHECKS])
    yield _counter("caught", "Sentences and labels that were dropped.", "check rule", caught)


def _models(counts: Counts) -> Iterator[Metric]:
    playing = [(role, model) for role, model in settings.MODELS.items() if model]
    for name, about, key in (
        ("model_calls", "Requests, retries included.", names.CALLS),
        ("model_call_seconds", "Time spent in requests.", names.CALL_SECONDS),
        ("model_unmetered_calls", "Replies that came with no usage.", names.UNMETERED),
    ):
        yield _counter(name, about, "role model", _with_zeros(counts, key, playing))
    for name, about, labels, key in (
        ("model_tokens", "Cached tokens are among the prompt's.", "kind role model", names.TOKENS),
        ("model_errors", "Requests that failed.", "role kind", names.ERRORS),
        (
            "model_fallbacks",
            "Jobs that a fallback took over.",
            "role reason",
            names.FALLBACKS,
        ),
    ):
        yield _counter(name, about, labels, dict(counts.under(key)))
    costs = {who: spending.cost(counts, *who) for who, _ in counts.under(names.CALLS)}
    priced = {(*who, settings.CURRENCY): x for who, x in costs.items() if x is not None}
    yield _counter(
        "model_cost", "At the prices when each call was made.", "role model currency", priced
    )


def _with_zeros(counts: Counts, name: str, expected: Iterable[Key]) -> dict[Key, float]:
    """Add a zero for each label. Prometheus sees no increase in a counter that starts at 1."""
    return dict.fromkeys(expected, 0) | dict(counts.under(name))


def _single_gauge(name: str, about: str, value: float) -> Metric:
    return GaugeMetricFamily(f"storyhold_{name}", about, value)


def _gauge(name: str, about: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"storyhold_{name}", about, labels=[label])
    return _with_samples(family, {(key,): value for key, value in values.items()})


def _counter(name: str, about: str, labels: str, values: Mapping[Key, float]) -> Metric:
    return _with_samples(
        CounterMetricFamily(f"storyhold_{name}", about, labels=labels.split()), values
    )


def _with_samples(
    family: GaugeMetricFamily | CounterMetricFamily, values: Mapping[Key, float]
) -> Metric:
    for labels, value in sorted(values.items()):
        family.add_metric(labels, value)
    return family
