"""Makes this process a Celery worker."""

import gc
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from typing import Self

from celery.signals import task_prerun, worker_ready
from django.conf import settings

from config import environment
from config.celery import app
from config.home import Home
from config.launcher import open_files, shared_access

PLAYTESTS = "playtests"
# Each has a process to itself, so that a backlog in one never delays another.
POOLS = (("turns",), ("milestones", "memory"), (PLAYTESTS,))
# They mostly wait on a model.
THREADS = 64
# These share one core. There are several so that no big world holds up the rest.
PLAYTEST_THREADS = 4
RESTART_SECONDS = 1

logger = logging.getLogger(__name__)


def work(queues: Sequence[str], threads: int | None) -> None:
    own, *others = filter(None, ([name for name in pool if name in queues] for pool in POOLS))
    with ExitStack() as running:
        for pool in others:
            running.enter_context(_Companion(pool, None if PLAYTESTS in pool else threads))
        _consume(own, threads or (PLAYTEST_THREADS if PLAYTESTS in own else THREADS))


def end_with_parent() -> None:
    """However the parent ends, its end of our standard input then closes."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


class _Companion:
    """Another pool's process, which is started again if it dies and never outlives this one."""

    def __init__(self, queues: Sequence[str], threads: int | None) -> None:
        self._queues = ",".join(queues)
        self._options = [f"--queues={self._queues}", *([f"--threads={threads}"] if threads else [])]
        self._stopping = threading.Event()
        self._keeper = threading.Thread(target=self._keep, daemon=True)

    def __enter__(self) -> Self:
        self._start()
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._keeper.join()
        self._process.terminate()
        self._process.wait()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", "django", "worker", "--companion", *self._options],
            cwd=environment.CODE_ROOT,
            env={**os.environ, "STORYHOLD_HOME": str(Home.from_environment().path)},
            stdin=subprocess.PIPE,
            start_new_session=True,
        )

    def _keep(self) -> None:
        while not self._stopping.wait(RESTART_SECONDS):
            if self._process.poll() is not None:
                logger.warning("The process for %s stopped; starting it again.", self._queues)
                self._start()


def _consume(queues: Sequence[str], threads: int) -> None:
    if PLAYTESTS not in queues and any(settings.MODELS.values()):
        import_module("game.llm.transport")  # so that the first turn does not wait for it
    open_files.raise_limit()
    worker_ready.connect(_settle)
    task_prerun.connect(shared_access.Refresher(), weak=False)
    app.start(
        [
            *("--quiet", "--skip-checks", "worker", "--without-gossip", "--without-mingle"),
            f"--queues={','.join(queues)}",
            f"--concurrency={threads}",
            f"--hostname={'+'.join(queues)}-{os.getpid()}@%h",
            # Only Flower listens for Celery's own heartbeat.
            *([] if settings.FLOWER else ["--without-heartbeat"]),
        ]
    )


def _settle(**_: object) -> None:
    """What has loaded stays for good, so no collection need look through it again."""
    gc.freeze()
