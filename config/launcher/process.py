"""A background process of one home, which any later launcher can find and stop."""

import fcntl
import os
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from config.errors import SetupError
from config.launcher.interrupts import uninterrupted
from config.launcher.locks import is_locked


class Process:
    """A child process. It inherits a lock on its pid file, and runs exactly while that is held.

    So a pid is never trusted on its own: not after a reboot, nor in a copy of the home.
    """

    def __init__(self, folder: Path, name: str, stop_signal: int = signal.SIGTERM) -> None:
        self.name = name
        self._pid_file = folder / f"{name}.pid"
        self._stop_signal = stop_signal
        self._child: subprocess.Popen[bytes] | None = None

    def start(self, command: Sequence[str | Path], **options: Any) -> subprocess.Popen[bytes]:
        with uninterrupted(), self._pid_file.open("w") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            # A session of its own keeps Ctrl-C from it, so that things stop in order.
            self._child = subprocess.Popen(
                command,
                pass_fds=[file.fileno()],
                start_new_session=True,
                **{"stdin": subprocess.DEVNULL, **options},
            )
            file.write(str(self._child.pid))
        return self._child

    def is_running(self) -> bool:
        if is_locked(self._pid_file):
            return True
        if self._child:
            self._child.wait()
            self._child = None
        return False

    def succeeds(self) -> bool:
        """Wait for the process that was just started here to finish."""
        return self._child is not None and self._child.wait() == 0

    def send(self, signal_number: int) -> None:
        if self.is_running() and (pid := self._pid_file.read_text()):
            with suppress(ProcessLookupError):
                os.killpg(int(pid), signal_number)

    def ask_to_stop(self) -> None:
        self.send(self._stop_signal)


@uninterrupted()
def stop_all(processes: Sequence[Process], *, grace: float) -> None:
    """Ask the processes to stop, and kill those that are left after `grace` seconds."""

    def stopped() -> bool:
        return not any(process.is_running() for process in processes)

    for process in processes:
        process.ask_to_stop()
    wait_until(stopped, grace)
    for process in processes:
        process.send(signal.SIGKILL)
    if not wait_until(stopped, 10):
        names = ", ".join(process.name for process in processes if process.is_running())
        raise SetupError(f"Could not stop {names}.")


def wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
