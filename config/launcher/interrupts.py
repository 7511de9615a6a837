"""Turns requests to stop into exceptions, so that clean-ups run, and protects those clean-ups."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Terminated(SystemExit):
    """Raised on SIGTERM or SIGHUP. Unlike KeyboardInterrupt, it also ends an interactive shell."""


def raise_on_stop_signals() -> None:
    # A shell starts background jobs with SIGINT ignored, and Python would leave it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, _terminate)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as nohup leaves it
        signal.signal(signal.SIGHUP, _terminate)


def _terminate(number: int, _frame: object) -> NoReturn:
    raise Terminated(128 + number)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back stop signals until the block is over. A signal mask would pass to children."""
    if threading.current_thread() is not threading.main_thread():
        yield  # Signals interrupt only the main thread.
        return
    received: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _frame: received.append(number))
        for number in STOP_SIGNALS
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
