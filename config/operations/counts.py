"""Labelled numbers that add up across processes and periods, timings among them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

Key = tuple[str, ...]

# Each name, and its labels.
JOBS = "jobs"  # queue, DONE or FAILED
EXCEPTIONS = "exceptions"  # queue
DEPTH = "depth"  # queue. It alone keeps the greatest number, not the sum
TELLINGS = "tellings"  # narrator
CAUGHT = "caught"  # check, rule
CALLS = "calls"  # role, model
CALL_SECONDS = "call_seconds"  # role, model
UNMETERED = "unmetered"  # role, model
TOKENS = "tokens"  # one of TOKEN_KINDS, role, model
ERRORS = "errors"  # role, kind
FALLBACKS = "fallbacks"  # role, reason
_TIMED = "timed"  # stage, the least bound that holds it
_SECONDS = "seconds"  # stage

DONE, FAILED = "done", "failed"
TOKEN_KINDS = ("prompt", "completion", "cached")

_STEPS = (1, 1.25, 1.6, 2, 2.5, 3.2, 4, 5, 6.3, 8)
_BOUNDS = [*(round(step * 10**power, 6) for power in range(-3, 4) for step in _STEPS), float("inf")]


class Counts:
    def __init__(self, stored: Iterable[Sequence[Any]] = ()) -> None:
        self._numbers: dict[Key, float] = {}
        for *key, number in stored:
            self.add(*key, by=number)

    def __bool__(self) -> bool:
        return bool(self._numbers)

    def dump(self) -> list[list[Any]]:
        return [[*key, number] for key, number in self._numbers.items()]

    def add(self, *key: str, by: float = 1) -> None:
        if by:
            before = self._numbers.get(key, 0)
            self._numbers[key] = max(before, by) if key[0] == DEPTH else before + by

    def merge(self, other: "Counts", share: float = 1) -> None:
        for key, number in other._numbers.items():
            self.add(*key, by=number * share)

    def under(self, *prefix: str) -> Iterator[tuple[Key, float]]:
        """The numbers whose keys begin so, each with the rest of its labels."""
        size = len(prefix)
        return ((key[size:], n) for key, n in self._numbers.items() if key[:size] == prefix)

    def total(self, *prefix: str) -> float:
        return sum(number for _, number in self.under(*prefix))

    def split(self, *prefix: str, label: int = 0) -> dict[str, float]:
        """Totals by one of the labels that follow the prefix, the greatest first."""
        totals: dict[str, float] = defaultdict(int)
        for labels, number in self.under(*prefix):
            totals[labels[label]] += number
        return dict(sorted(totals.items(), key=lambda pair: -pair[1]))

    @property
    def tokens(self) -> int:
        """Count tokens. Cached ones are included in the prompt's."""
        return int(self.total(TOKENS, "prompt") + self.total(TOKENS, "completion"))

    def time(self, stage: str, seconds: float) -> None:
        self.add(_TIMED, stage, str(_BOUNDS[bisect_left(_BOUNDS, seconds)]))
        self.add(_SECONDS, stage, by=seconds)

    def timing(self, stage: str) -> "Timing":
        buckets = sorted((float(bound), n) for (bound,), n in self.under(_TIMED, stage))
        return Timing(buckets, self.total(_SECONDS, stage))


class Timing:
    """A histogram. Each bound is about a quarter above the last, which limits its error."""

    def __init__(self, buckets: list[tuple[float, float]], seconds: float) -> None:
        self._buckets = buckets
        self.seconds = seconds
        self.count = int(sum(number for _, number in buckets))

    def within(self, seconds: float) -> float:
        return sum(number for bound, number in self._buckets if bound <= seconds)

    @property
    def mean(self) -> float | None:
        return self.seconds / self.count if self.count else None

    @property
    def median(self) -> float | None:
        return self._quantile(0.5)

    @property
    def p95(self) -> float | None:
        return self._quantile(0.95)

    def _quantile(self, share: float) -> float | None:
        rank = share * self.count
        for bound, number in self._buckets:
            if rank <= number:
                at = bisect_left(_BOUNDS, bound)
                lower = _BOUNDS[at - 1] if at else 0
                return lower if bound == _BOUNDS[-1] else lower + (bound - lower) * rank / number
            rank -= number
        return None
