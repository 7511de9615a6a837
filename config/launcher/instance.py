"""Runs a whole instance until it is told to stop."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

from config import disk, environment, heartbeat
from config.errors import SetupError
from config.home import Home
from config.launcher import database, embedding, shared_access, welcome
from config.launcher.address import Address
from config.launcher.children import Children
from config.launcher.console import say
from config.launcher.local_model import LocalModel
from config.launcher.locks import try_lock
from config.launcher.process import wait_until
from config.launcher.services import Services

READY_SECONDS = 120
WATCH_SECONDS = 1

logger = logging.getLogger(__name__)


def run(home: Home, address: Address, local_model: str | None = None) -> None:
    children, model = Children(home, address), LocalModel(home)
    with _only_instance(home), ExitStack() as running:
        children.stop()  # a killed launcher's web server may still hold the port
        model.stop()
        address.require_free()
        if full := disk.home_problem(home):
            raise SetupError(f"{full} {disk.FIX}")
        running.callback(model.stop)
        if local_model is not None:
            model.start(local_model)
        services = running.enter_context(Services(home))
        banner = _prepare(home, address)
        running.callback(children.stop)
        _start(children, address)
        print(banner, flush=True)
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


def _prepare(home: Home, address: Address) -> str:
    """Returns what to print once the instance is ready."""
    try:
        database.prepare()
        embedding.prepare()
        if not environment.text("DATABASE_URL"):
            shared_access.forget_web_servers()  # those of earlier starts, perhaps on other ports
        shared_access.adopt_as_web_server(address)
        return welcome.banner(home, address, welcome.ensure_admin(home))
    finally:
        database.disconnect()


def _start(children: Children, address: Address) -> None:
    address.require_free()  # again, since a first download leaves time for it to be taken
    heartbeat.forget("turns")  # or a worker that has just died would pass for a live one
    say("Starting the web server and workers")
    children.start()
    settled = wait_until(lambda: bool(children.stopped()) or address.is_healthy(), READY_SECONDS)
    if failed := children.stopped():
        raise SetupError(f"The {failed[0].name} process failed to start; its error is above.")
    if not settled:
        raise SetupError(f"{address.url}/healthz was not ready after {READY_SECONDS} seconds.")


def _supervise(home: Home, services: Services, model: LocalModel, children: Children) -> NoReturn:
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
        for process in children.stopped():
            logger.warning("The %s process stopped; starting it again.", process.name)
        children.start()
