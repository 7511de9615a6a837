"""Reports from too deep down to be handed an `on_call`: the embedder's calls, and skipped ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game import log_context

if TYPE_CHECKING:  # the model client is too heavy for the sweeper to load
    from game.llm.records import Call


@dataclass(frozen=True)
class Heard:
    calls: list["Call"] = field(default_factory=list)
    # For each role whose latest call failed or was skipped, why. Its built-in fallback took over.
    fallbacks: dict[str, str] = field(default_factory=dict)


_heard: ContextVar[Heard | None] = ContextVar("heard", default=None)


@contextmanager
def overhear() -> Iterator[Heard]:
    """It fills with what this thread reports meanwhile."""
    heard = Heard()
    token = _heard.set(heard)
    try:
        yield heard
    finally:
        _heard.reset(token)


def report(call: "Call") -> None:
    """A call that nobody else will store."""
    _listener().calls.append(call)
    report_outcome(call)


def report_outcome(call: "Call") -> None:
    if call.error:
        _listener().fallbacks[call.role] = call.error.partition(":")[0]
    else:
        _listener().fallbacks.pop(call.role, None)


def report_skipped(role: str, reason: str) -> None:
    """The role's model was not asked, for a reason of one word, such as "budget"."""
    log_context.note("model skipped", role=role, reason=reason)
    _listener().fallbacks[role] = reason


def _listener() -> Heard:
    return _heard.get() or Heard()
