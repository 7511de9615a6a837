"""Collects the model calls and fallbacks of the job or request that this thread is running."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING

from game import log_context

if TYPE_CHECKING:  # the model client is too heavy for the sweeper to load
    from game.llm.records import Call


@dataclass(frozen=True)
class Reports:
    calls: list["Call"] = field(default_factory=list)
    # For each role whose latest call failed or was skipped, why. Its built-in fallback took over.
    fallbacks: dict[str, str] = field(default_factory=dict)


_reports: ContextVar[Reports | None] = ContextVar("reports", default=None)


@contextmanager
def collect() -> Iterator[Reports]:
    reports = Reports()
    token = _reports.set(reports)
    try:
        yield reports
    finally:
        _reports.reset(token)


def report(call: "Call") -> None:
    log_context.note("model call", **asdict(call) | {"seconds": round(call.seconds, 4)})
    reports = _current()
    reports.calls.append(call)
    if call.error:
        reports.fallbacks[call.role] = call.error.partition(":")[0]
    else:
        reports.fallbacks.pop(call.role, None)


def report_skipped(role: str, reason: str) -> None:
    """Note that the role's model was not asked, for a reason of one word, such as "budget"."""
    log_context.note("model skipped", role=role, reason=reason)
    _current().fallbacks[role] = reason


def _current() -> Reports:
    return _reports.get() or Reports()
