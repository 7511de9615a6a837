"""Runs Storyhold's own commands as child processes, and restarts those that die."""

import logging
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence

from config import environment
from config.home import Home
from config.launcher.process import Process, stop_all

logger = logging.getLogger(__name__)


class Supervisor:
    """Runs children through `python -m django`, which neither starts services nor migrates."""

    def __init__(self, home: Home, env: Mapping[str, str] = {}) -> None:
        self._env = {**env, "STORYHOLD_HOME": str(home.path)}
        self._commands: dict[Process, Sequence[str]] = {}

    def start(self, process: Process, *command: str) -> None:
        self._commands[process] = command
        process.start(
            [sys.executable, "-m", "django", *command],
            cwd=environment.CODE_ROOT,
            env={**os.environ, **self._env},
            # Never written to. A child can read it to learn that this process has ended.
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
        )

    def stopped(self) -> list[Process]:
        return [process for process in self._commands if not process.is_running()]

    def restart_stopped(self) -> None:
        for process in self.stopped():
            logger.warning("The %s process stopped; starting it again.", process.name)
            self.start(process, *self._commands[process])

    def stop(self, *, grace: float) -> None:
        stop_all(list(self._commands), grace=grace)
