"""What a fault run found, and how much of it met work in flight."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from tests.benchmarks.faults.injection import Fault
from tests.benchmarks.faults.model import FAILURES

_EXAMPLES = 5


@dataclass(frozen=True)
class Report:
    totals: dict[str, int]
    faults: list[Fault]
    model_failures: Counter[str]
    setbacks: Counter[str]
    recoveries: list[float]
    findings: dict[str, list[str]]

    @property
    def passed(self) -> bool:
        return not any(self.findings.values())

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield from (f"{name}: {total:,}" for name, total in self.totals.items())
        yield f"\n{'Fault':<26}{'Injected':>9}{'Hit work':>10}{'Work hit':>10}"
        for kind in sorted({fault.kind for fault in self.faults}, key=str.casefold):
            hits = [fault.hit for fault in self.faults if fault.kind == kind]
            yield f"{kind:<28}{len(hits):>7}{sum(map(bool, hits)):>10}{sum(hits):>10}"
        for kind in FAILURES:  # each is the answer to one request
            injected = self.model_failures[kind]
            yield f"{kind:<28}{injected:>7}{injected:>10}{injected:>10}"
        met = ", ".join(f"{name} ({times:,})" for name, times in sorted(self.setbacks.items()))
        yield f"\nPlayers tried again after: {met or 'nothing'}"
        if seconds := self.recoveries:
            yield (
                f"{len(seconds):,} killed turns ended a median of {median(seconds):.1f} s, "
                f"and at most {max(seconds):.1f} s, after a worker was there"
            )
        yield ""
        for name, found in self.findings.items():
            yield f"{name}: {len(found):,}"
            yield from (f"  {each}" for each in found[:_EXAMPLES])
