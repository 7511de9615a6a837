"""Provides a home with PostgreSQL and Redis for as long as any command is using them."""

import fcntl
import logging
import shutil
from contextlib import ExitStack
from typing import Self

from filelock import FileLock

from config import connections
from config.errors import SetupError
from config.home import Home
from config.launcher import probes
from config.launcher.embedded import Postgres, Redis, Service
from config.launcher.interrupts import uninterrupted
from config.launcher.locks import try_lock

logger = logging.getLogger(__name__)


class Services:
    """The embedded services. The first command to need them starts them; the last stops them."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._postgres = Postgres(home)
        self._redis = Redis(home)
        self._embedded: list[Service] = []
        self._changing = FileLock(home.locks / "services.lock")

    def __enter__(self) -> Self:
        self._home.create()
        self._embedded = self._choose_embedded()
        self._users = (self._home.locks / "users.lock").open("a")
        with ExitStack() as on_failure:
            on_failure.callback(self.__exit__)
            with self._changing:
                fcntl.flock(self._users, fcntl.LOCK_SH)
                for service in self._embedded:
                    service.ensure_running()
            on_failure.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted(), self._changing, self._users:
            if try_lock(self._users):
                # Both, since a killed launcher with other settings may have left either.
                self._redis.stop()
                self._postgres.stop()
                shutil.rmtree(self._home.sockets, ignore_errors=True)

    def revive(self) -> None:
        for service in self._embedded:
            if not service.process.is_running():
                logger.warning("The embedded %s stopped; starting it again.", service.process.name)
                with self._changing:
                    service.ensure_running()

    def _choose_embedded(self) -> list[Service]:
        """The services that no setting replaces. The outside ones must answer."""
        home = self._home
        embedded: list[Service] = []
        if (url := connections.database_url(home)) == home.database_url:
            embedded.append(self._postgres)
        elif problem := probes.postgres_problem(url):
            raise SetupError(f"Cannot reach the database in DATABASE_URL: {problem}")
        if (url := connections.redis_url(home)) == home.redis_url:
            embedded.append(self._redis)
        elif problem := probes.redis_problem(url):
            raise SetupError(f"Cannot reach the Redis in REDIS_URL: {problem}")
        return embedded
