"""Stores counts by period, for the server and for each player and world, and reads them back."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet

from config.operations.counts import Counts
from config.operations.models import Span, Subject, Tally
from game.models import sql

_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_FOR_GOOD = timedelta(days=200 * 365)
_KEPT: dict[tuple[str, str], timedelta] = {
    (Subject.SERVER, Span.MINUTE): timedelta(hours=2),
    (Subject.SERVER, Span.HOUR): timedelta(days=2),
    (Subject.SERVER, Span.DAY): timedelta(days=32),
    (Subject.SERVER, Span.MONTH): timedelta(days=62),
    (Subject.SERVER, Span.EVER): _FOR_GOOD,
    (Subject.PLAYER, Span.DAY): timedelta(days=2),
    (Subject.PLAYER, Span.MONTH): timedelta(days=62),
    (Subject.WORLD, Span.DAY): timedelta(days=2),
    (Subject.WORLD, Span.MONTH): timedelta(days=62),
}
_PRUNED_AT_ONCE = 5000
_STORED = f"""
    SELECT subject, span, start, key, counts::json FROM {Tally._meta.db_table}
    JOIN unnest(%s::text[], %s::text[], %s::timestamptz[], %s::text[])
        AS wanted (subject, span, start, key) USING (subject, span, start, key)
"""


def start_of(span: str, moment: datetime) -> datetime:
    moment = moment.astimezone(UTC).replace(second=0, microsecond=0)
    match span:
        case Span.MINUTE:
            return moment
        case Span.HOUR:
            return moment.replace(minute=0)
        case Span.DAY:
            return moment.replace(minute=0, hour=0)
        case Span.MONTH:
            return moment.replace(minute=0, hour=0, day=1)
    return _EPOCH


class PendingCounts:
    """Counts that are not yet stored. Only one process at a time may save any."""

    def __init__(self, now: datetime) -> None:
        self._now = now
        self._minutes: dict[tuple[str, str, datetime], Counts] = defaultdict(Counts)

    def at(self, moment: datetime, subject: str = Subject.SERVER, key: object = None) -> Counts:
        return self._minutes[subject, str(key or ""), moment.replace(second=0, microsecond=0)]

    def save(self) -> None:
        periods = self._by_period()
        # Its `updated` says how far the counting has come, even when nothing happened.
        periods[Subject.SERVER, Span.EVER, _EPOCH].setdefault("", Counts())
        wanted = [(*period, key) for period, by_key in periods.items() for key in by_key]
        columns = [list(column) for column in zip(*wanted, strict=True)]
        for subject, span, start, key, before in sql.select(_STORED, columns):
            periods[subject, span, start][key].merge(Counts(before))
        rows = []
        for (subject, span, start), by_key in periods.items():
            place = {"subject": subject, "span": span, "start": start, "updated": self._now}
            rows += [
                Tally(**place, key=key, counts=counts.dump(), tokens=counts.tokens)
                for key, counts in by_key.items()
            ]
        Tally.objects.bulk_create(
            rows,
            update_conflicts=True,
            unique_fields=["subject", "span", "start", "key"],
            update_fields=["counts", "tokens", "updated"],
        )

    def _by_period(self) -> dict[tuple[str, str, datetime], dict[str, Counts]]:
        periods: dict[tuple[str, str, datetime], dict[str, Counts]] = defaultdict(dict)
        for (subject, key, minute), counts in self._minutes.items():
            for (whose, span), kept in _KEPT.items():
                if counts and whose == subject and minute > self._now - kept:
                    by_key = periods[subject, span, start_of(span, minute)]
                    by_key.setdefault(key, Counts()).merge(counts)
        return periods


def prune(now: datetime) -> None:
    for (subject, span), kept in _KEPT.items():
        old = Tally.objects.filter(subject=subject, span=span, start__lt=now - kept)
        Tally.objects.filter(pk__in=old.values("pk")[:_PRUNED_AT_ONCE]).delete()


def last_saved() -> datetime | None:
    return _period(Subject.SERVER, Span.EVER, _EPOCH).values_list("updated", flat=True).first()


def of_server(span: str = Span.EVER, start: datetime = _EPOCH) -> Counts:
    return series(span, [start])[0]


def series(span: str, starts: list[datetime]) -> list[Counts]:
    rows = Tally.objects.filter(subject=Subject.SERVER, span=span, start__in=starts)
    stored = dict(rows.values_list("start", "counts"))
    return [Counts(stored.get(start, ())) for start in starts]


def top_spenders(subject: str, span: str, start: datetime, most: int) -> dict[str, Counts]:
    """The players or worlds that used the most tokens, by their ids."""
    rows = _period(subject, span, start).order_by("-tokens")[:most]
    return {key: Counts(counts) for key, counts in rows.values_list("key", "counts")}


def _period(subject: str, span: str, start: datetime) -> QuerySet[Tally]:
    return Tally.objects.filter(subject=subject, span=span, start=start)
