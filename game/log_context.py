"""Says which turn a thread is working on, so that one turn can be followed through the logs."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

logger = logging.getLogger(__name__)

_subject: ContextVar[dict[str, object] | None] = ContextVar("subject", default=None)


@contextmanager
def about(**fields: object) -> Iterator[None]:
    """Every line that is logged meanwhile, by any logger, carries these fields."""
    token = _subject.set({**subject(), **fields})
    try:
        yield
    finally:
        _subject.reset(token)


def subject() -> dict[str, object]:
    return _subject.get() or {}


def note(event: str, **fields: object) -> None:
    """One step of a turn. Never pass anyone's words: logs travel further than the database."""
    logger.info(event, extra={"fields": fields})
