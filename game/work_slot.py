"""Lets the threads of a background queue work one at a time, yet wait for models together.

Python runs one thread at a time, so every busy background thread would take time from turns.
A thread uses the processor and the database only while it holds its queue's slot.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_held: ContextVar["threading.Lock | None"] = ContextVar("work_slot", default=None)


@contextmanager
def holding(slot: threading.Lock) -> Iterator[None]:
    with slot:
        token = _held.set(slot)
        try:
            yield
        finally:
            _held.reset(token)


@contextmanager
def released() -> Iterator[None]:
    """Give up this thread's slot, if it has one, for a wait. Hold no transaction meanwhile."""
    if slot := _held.get():
        slot.release()
    try:
        yield
    finally:
        if slot:
            slot.acquire()
