"""Points this process at a throw-away PostgreSQL and Redis, with the bundled worlds published."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from django.db import connection
from django.test import override_settings

from config import connections
from config.home import Home
from config.launcher import database
from config.launcher.services import Services


@contextmanager
def scratch_services() -> Iterator[Home]:
    """For a command that has not yet used a database or sent a task, and ends afterwards."""
    with tempfile.TemporaryDirectory(prefix="storyhold-bench-") as folder:
        home = Home(Path(folder).resolve())
        with pointed_at(home), Services(home):
            try:
                database.prepare()
                yield home
            finally:
                database.disconnect()


@contextmanager
def pointed_at(home: Home) -> Iterator[None]:
    broker = connections.broker_url(home.redis_url)
    cache = {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": home.redis_url}
    with (
        # Celery reads its broker from the environment before the settings.
        mock.patch.dict(os.environ, DATABASE_URL="", REDIS_URL="", CELERY_BROKER_URL=broker),
        mock.patch.dict(connection.settings_dict, connections.django_database(home.database_url)),
        override_settings(
            REDIS_URL=home.redis_url, CACHES={"default": cache}, SECRET_KEY=secrets.token_hex()
        ),
    ):
        yield
