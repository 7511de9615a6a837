"""Small bar charts, drawn on the server so that the page needs no chart library."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from config.operations import formatting
from config.operations.counts import Counts

HEIGHT = 100
# So that one failure among thousands can still be seen.
_LEAST_HEIGHT = 4

Measure = Callable[[Counts], float | None]


@dataclass(frozen=True)
class Bar:
    x: int
    height: int
    bad_height: int  # the part at its foot that failed
    title: str


@dataclass(frozen=True)
class Chart:
    title: str
    peak: str
    since: str
    width: int
    bars: list[Bar]


@dataclass(frozen=True)
class Series:
    labels: Sequence[str]
    steps: Sequence[Counts]

    def chart(
        self,
        title: str,
        measure: Measure,
        bad: Measure = lambda counts: 0,
        worded: Callable[[float], str] = formatting.number,
    ) -> Chart:
        values = [measure(step) or 0 for step in self.steps]
        peak, bars = max(values), []
        for x, value in enumerate(values):
            if value:
                failed = bad(self.steps[x]) or 0
                said = f"{self.labels[x]}: {worded(value)}"
                said += f", {worded(failed)} failed" if failed else ""
                bars.append(Bar(x, _height(value, peak), _height(failed, peak), said))
        return Chart(title, worded(peak) if peak else "", self.labels[0], len(values), bars)


def _height(value: float, peak: float) -> int:
    return max(_LEAST_HEIGHT, round(value / peak * HEIGHT)) if value else 0
