"""Makes this process a Celery worker."""

import gc
import logging
import os
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from celery.signals import task_prerun, worker_ready
from celery.worker import state
from django.conf import settings
from django.core.management import call_command

from config.celery import app
from config.home import Home
from config.launcher import autoscale, open_files, shared_access
from config.launcher.heap import trim_heap
from config.launcher.pools import PLAYTEST_THREADS, PLAYTESTS, POOLS, THREADS
from config.launcher.process import Process
from config.launcher.supervisor import Supervisor

RESTART_SECONDS = 1
TRIM_SECONDS = 2
# On SIGTERM a worker finishes the jobs in hand.
GRACE_SECONDS = 24 * 60 * 60
# How long a busy thread can keep a turn's thread waiting. Python's default is 5 ms.
SWITCH_SECONDS = 0.001

logger = logging.getLogger(__name__)


def work(queues: Sequence[str], threads: int | None) -> None:
    """Consume the first pool's queues here, and each other pool's in a child process."""
    own, *others = filter(None, ([name for name in pool if name in queues] for pool in POOLS))
    with _child_workers(others, threads):
        _consume(own, threads or (PLAYTEST_THREADS if PLAYTESTS in own else THREADS))


def work_combined(threads: int | None) -> None:
    """Consume every queue but playtests in this process, with the sweeper and the autoscaler."""
    worker_ready.connect(_start_background_threads)
    _consume([name for pool in POOLS for name in pool if name != PLAYTESTS], threads or THREADS)


def end_with_parent() -> None:
    """Exit when the parent ends, which closes our standard input however it ends."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _child_workers(pools: Sequence[Sequence[str]], threads: int | None) -> Iterator[None]:
    if not pools:
        yield
        return
    children = Supervisor(Home.from_environment())
    stopping = threading.Event()

    def watch() -> None:
        while not stopping.wait(RESTART_SECONDS):
            children.restart_stopped()

    watcher = threading.Thread(target=watch, daemon=True)
    # Not in the home, which several workers may share.
    with tempfile.TemporaryDirectory(prefix="storyhold-worker-") as pid_files:
        for pool in pools:
            names = ",".join(pool)
            limit = [f"--threads={threads}"] if threads and PLAYTESTS not in pool else []
            process = Process(Path(pid_files), names)
            children.start(process, "worker", "--child", f"--queues={names}", *limit)
        watcher.start()
        try:
            yield
        finally:
            stopping.set()
            watcher.join()
            children.stop(grace=GRACE_SECONDS)


def _consume(queues: Sequence[str], threads: int) -> None:
    if PLAYTESTS not in queues and any(settings.MODELS.values()):
        import_module("game.llm.transport")  # so that the first turn does not wait for it
    open_files.raise_limit()
    sys.setswitchinterval(SWITCH_SECONDS)
    worker_ready.connect(_freeze_loaded_objects)
    threading.Thread(target=_trim_when_idle, name="trimmer", daemon=True).start()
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


def _freeze_loaded_objects(**_: object) -> None:
    """Exempt what has loaded from garbage collection, since it stays for good."""
    gc.freeze()


def _trim_when_idle() -> None:
    """Give back the memory that jobs have freed, once no job is running."""
    trimmed_after = -1
    while True:
        time.sleep(TRIM_SECONDS)
        if (jobs := state.all_total_count[0]) != trimmed_after and not state.active_requests:
            trim_heap()
            trimmed_after = jobs


def _start_background_threads(**_: object) -> None:
    threading.Thread(target=_sweep_forever, name="sweeper", daemon=True).start()
    home = Home.from_environment()
    threading.Thread(target=autoscale.run_forever, args=(home,), daemon=True).start()


def _sweep_forever() -> None:
    while True:
        try:
            call_command("sweeper")
        except Exception:
            logger.exception("The sweeper failed; starting it again.")
        time.sleep(RESTART_SECONDS)
