"""The table of results, slowest first, with what grew faster than its job."""

from dataclasses import dataclass

from tests.benchmarks.routes.measure import Cost

# How much a measure may grow with ten times the data, if the job is the same and if it grows too.
_SAME_JOB, _LARGER_JOB = 2, 13
# Smaller increases are noise. Time is CPU time, which a busy machine changes little.
_LEAST = {"time": 0.03, "queries": 5, "bytes": 10_000}


@dataclass(frozen=True)
class Result:
    name: str
    grows: bool
    small: Cost
    large: Cost

    @property
    def flags(self) -> list[str]:
        """The measures that grew faster than the job."""
        pairs = {
            "time": (self.small.cpu_seconds, self.large.cpu_seconds),
            "queries": (self.small.queries or 0, self.large.queries or 0),
            "bytes": (self.small.size, self.large.size),
        }
        allowed = _LARGER_JOB if self.grows else _SAME_JOB
        return [
            name
            for name, (small, large) in pairs.items()
            if large > small * allowed and large - small > _LEAST[name]
        ]


@dataclass(frozen=True)
class Report:
    results: list[Result]
    failures: list[str]

    def __str__(self) -> str:
        lines = ["".join(f"{title:>16}" for title in ("ms", "CPU ms", "queries", "kB"))]
        for each in sorted(self.results, key=lambda each: -each.large.cpu_seconds):
            cells = zip(_cells(each.small), _cells(each.large), strict=True)
            figures = "".join(f"{small:>8}{large:>8}" for small, large in cells)
            flags = f"  GROWS: {', '.join(each.flags)}" if each.flags else ""
            lines.append(f"{figures}  {each.name}{flags}")
        flagged = sum(bool(each.flags) for each in self.results)
        lines.append(
            f"Each pair is the small instance, then the large. {len(self.results)} timed; "
            f"{flagged} grew faster than their job."
        )
        return "\n".join([*lines, *self.failures])


def _cells(cost: Cost) -> list[str]:
    numbers = (cost.seconds * 1000, cost.cpu_seconds * 1000, cost.queries, cost.size / 1000)
    return ["-" if number is None else f"{number:,.0f}" for number in numbers]
