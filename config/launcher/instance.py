"""Runs a whole instance until it is told to stop: the services, a web server and a worker."""

import logging
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn

import redis
from django.conf import settings

from config import disk, environment
from config.errors import SetupError
from config.home import Home
from config.launcher.address import DEFAULT_PORT, Address
from config.launcher.console import say
from config.launcher.local_model import LocalModel
from config.launcher.locks import try_lock
from config.launcher.pools import PLAYTESTS
from config.launcher.process import Process, stop_all, wait_until
from config.launcher.services import Services
from config.launcher.supervisor import Supervisor

READY_SECONDS = 120
WATCH_SECONDS = 1
# Work that is cut off is safe in PostgreSQL and resumes at the next start, so nothing waits long.
GRACE_SECONDS = 3
_SERVICES = {"postgres", "redis", "llama-server"}

logger = logging.getLogger(__name__)


def run(home: Home, address: Address, local_model: str | None = None) -> None:
    children, model = Supervisor(home, _session_cookie(address)), LocalModel(home)
    with _only_instance(home), ExitStack() as running:
        _stop_children(home)  # a killed launcher's web server may still hold the port
        model.stop()
        address.require_free()
        if full := disk.home_problem(home):
            raise SetupError(f"{full} {disk.FIX}")
        running.callback(model.stop)
        if local_model is not None:
            model.start(local_model)
        services = running.enter_context(Services(home))
        running.callback(_stop_children, home)
        preparing = Process(home.locks, "prepare")
        banner = _prepare(preparing, home, address)
        _start(children, home, address)
        print(banner, flush=True)
        preparing.is_running()  # collects its exit status
        _supervise(home, services, model, children)


@contextmanager
def _only_instance(home: Home) -> Iterator[None]:
    home.create()
    with (home.locks / "up.lock").open("a") as lock:
        if not try_lock(lock):
            raise SetupError(
                f"Storyhold is already running from {home.path}. "
                "A second instance needs its own STORYHOLD_HOME."
            )
        yield


def _session_cookie(address: Address) -> dict[str, str]:
    # Browsers share cookies between ports, so a second instance would sign people out of the first.
    usual = "sessionid" if address.port == DEFAULT_PORT else f"sessionid-{address.port}"
    cookie = os.environ.get("STORYHOLD_SESSION_COOKIE", usual)
    return {"STORYHOLD_SESSION_COOKIE": cookie}


def _stop_children(home: Home) -> None:
    """Stop the home's own processes, including those that a killed launcher left."""
    names = {file.stem for file in home.locks.glob("*.pid")} - _SERVICES
    stop_all([Process(home.locks, name) for name in names], grace=GRACE_SECONDS)


def _prepare(process: Process, home: Home, address: Address) -> str:
    """Migrate in a child process, and return what to print once the instance is ready."""
    child = process.start(
        [sys.executable, "-m", "config.launcher.prepare", address.host, str(address.port)],
        cwd=environment.CODE_ROOT,
        env={**os.environ, "STORYHOLD_HOME": str(home.path)},
        stdout=subprocess.PIPE,
    )
    assert child.stdout
    with child.stdout:
        if banner := os.fsdecode(child.stdout.read()):
            return banner
    raise SetupError("Nothing was started; the error is above.")


def _start(children: Supervisor, home: Home, address: Address) -> None:
    address.require_free()  # again, since a first download leaves time for it to be taken
    say("Starting the web server and the worker")
    listen = (f"--host={address.host}", f"--port={address.port}")
    children.start(Process(home.locks, "web"), "web", *listen)
    children.start(Process(home.locks, "worker"), "worker", "--combined")
    if settings.FLOWER:
        children.start(Process(home.locks, "flower"), "flower")
    settled = wait_until(lambda: bool(children.stopped()) or address.is_healthy(), READY_SECONDS)
    if failed := children.stopped():
        raise SetupError(f"The {failed[0].name} process failed to start; its error is above.")
    if not settled:
        raise SetupError(f"{address.url}/healthz was not ready after {READY_SECONDS} seconds.")


def _supervise(home: Home, services: Services, model: LocalModel, children: Supervisor) -> NoReturn:
    queues = redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)
    playtester = Process(home.locks, "playtest-worker")
    was_full = False
    while True:
        time.sleep(WATCH_SECONDS)
        full = disk.home_problem(home)
        if full and not was_full:
            logger.warning("%s Play goes on once there is room.", full)
        was_full = bool(full)
        if full:
            continue  # A restart would fail, and end the web server that is reporting the cause.
        services.revive()
        model.revive()
        children.restart_stopped()
        # Many instances never run a playtest, so its worker is not started until one is waiting.
        with suppress(redis.RedisError):
            if not playtester.is_running() and queues.llen(PLAYTESTS):
                children.start(playtester, "worker", f"--queues={PLAYTESTS}")
