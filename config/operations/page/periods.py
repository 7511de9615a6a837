"""The stretches of time that the page can show."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from config.operations.models import Span
from config.operations.tallies import start_of


@dataclass(frozen=True)
class Window:
    """The stretch of time that a chart shows. Its last step is still under way."""

    title: str
    span: str
    steps: int
    step: timedelta
    clock: str

    def starts(self, now: datetime) -> list[datetime]:
        last = start_of(self.span, now)
        return [last - self.step * back for back in reversed(range(self.steps))]


@dataclass(frozen=True)
class Period:
    """A stretch of time for usage. It follows the calendar, in UTC, as bills and budgets do."""

    title: str
    span: str
    previous: bool = False

    def start(self, now: datetime) -> datetime:
        current = start_of(self.span, now)
        return start_of(self.span, current - timedelta(days=1)) if self.previous else current


WINDOWS = {
    "hour": Window("Last hour", Span.MINUTE, 60, timedelta(minutes=1), "%H:%M"),
    "day": Window("24 hours", Span.HOUR, 24, timedelta(hours=1), "%H:%M"),
    "month": Window("30 days", Span.DAY, 30, timedelta(days=1), "%d %b"),
}
PERIODS = {
    "today": Period("Today", Span.DAY),
    "yesterday": Period("Yesterday", Span.DAY, previous=True),
    "month": Period("This month", Span.MONTH),
    "last-month": Period("Last month", Span.MONTH, previous=True),
}
