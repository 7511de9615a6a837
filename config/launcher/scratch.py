"""A whole throw-away instance, for measurements and end-to-end tests."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from config import environment
from config.errors import SetupError
from config.launcher.address import free_loopback_address
from config.launcher.console import READY
from config.launcher.process import wait_until

# Long enough for a first download on a slow line.
START_SECONDS = 900
# Blank rather than unset, so that no `.env` can fill them in again.
_NOT_INHERITED = dict.fromkeys(
    (
        *("DATABASE_URL", "REDIS_URL", "STORYHOLD_PUBLIC_URL", "STORYHOLD_SECRET_KEY"),
        *("STORYHOLD_ALLOWED_HOSTS", "STORYHOLD_SMTP_URL", "STORYHOLD_REGISTRATION"),
        *("STORYHOLD_PLAYER_DAILY_TOKENS", "STORYHOLD_SERVER_DAILY_TOKENS"),
    ),
    "",
)


class ScratchServer:
    """`up` in a temporary home on a free loopback port.

    Model settings come from the environment unless `env` overrides them. `env` can be
    changed between a stop and a start. `code` is the checkout that it runs.
    """

    def __init__(
        self,
        env: Mapping[str, str] = {},
        *,
        inside: Path | None = None,
        code: Path = environment.CODE_ROOT,
    ) -> None:
        self.env = dict(env)
        self._code = code
        self.options: list[str] = []  # further ones for `up`
        self.home = Path(tempfile.mkdtemp(prefix="storyhold-scratch-", dir=inside))
        self.log = self.home / "up.log"
        self.address = free_loopback_address()
        self.url = self.address.url
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self.start()
            on_failure.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop, and delete the home."""
        self.stop()
        shutil.rmtree(self.home)

    def start(self) -> None:
        """Start `up` and wait until it says that a turn can be played."""
        earlier_output = self.log.stat().st_size if self.log.exists() else 0
        process = self.launch()

        def output() -> str:
            return self.log.read_bytes()[earlier_output:].decode(errors="replace")

        wait_until(lambda: process.poll() is not None or READY in output(), START_SECONDS)
        if READY not in output():
            raise SetupError(f"The scratch server did not start:\n{output()}")

    def launch(self) -> subprocess.Popen[bytes]:
        """Start `up` without waiting for it."""
        self.process = self.spawn("up", f"--port={self.address.port}", *self.options)
        return self.process

    def spawn(self, *arguments: str) -> subprocess.Popen[bytes]:
        """Start a `storyhold` command against this home. The caller stops it."""
        with self.log.open("ab") as log:
            return subprocess.Popen(
                _storyhold(*arguments),
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait()

    def restart(self) -> None:
        self.stop()
        self.start()

    def command(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        """Run a `storyhold` command against this home. The caller checks its `returncode`."""
        return subprocess.run(
            _storyhold(*arguments),
            env=self._environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    def _environment(self) -> dict[str, str]:
        import_path = os.pathsep.join(
            filter(None, (str(self._code), environment.text("PYTHONPATH")))
        )
        own = {"STORYHOLD_HOME": str(self.home), "PYTHONPATH": import_path}
        return {**os.environ, **_NOT_INHERITED, **own, **self.env}


def _storyhold(*arguments: str | Path) -> list[str | Path]:
    return [sys.executable, "-P", "-m", "config", *arguments]
