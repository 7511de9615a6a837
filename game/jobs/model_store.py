"""Keeps what is learned about models in PostgreSQL, where every process finds it."""

import json
import logging
from contextlib import suppress
from typing import Any

import redis
from django.core.cache import cache
from django.db import DatabaseError, InterfaceError

from game.models import sql

_COPY_SECONDS = 60 * 60
_LOAD = "SELECT facts::text FROM game_modelprofile WHERE key = %s"
_SAVE = """
    INSERT INTO game_modelprofile (key, name, facts) VALUES (%s, %s, %s::jsonb)
    ON CONFLICT (key) DO UPDATE SET facts = game_modelprofile.facts || excluded.facts
    RETURNING facts::text
"""

logger = logging.getLogger(__name__)


class DatabaseStore:
    """Make one for each use of a model, since it reads a profile only once.

    A copy in Redis spares that read a query, and is never needed.
    """

    def __init__(self) -> None:
        self._loaded: dict[str, dict[str, Any]] = {}

    def load(self, key: str) -> dict[str, Any]:
        if key not in self._loaded:
            self._loaded[key] = self._fetch(key)
        return self._loaded[key]

    def _fetch(self, key: str) -> dict[str, Any]:
        with suppress(redis.RedisError):
            if (copy := cache.get(f"model:{key}")) is not None:
                return dict(copy)
        facts = _facts(_LOAD, [key])
        with suppress(redis.RedisError):
            if facts is not None:
                cache.add(f"model:{key}", facts, _COPY_SECONDS)
        return facts or {}

    def save(self, key: str, name: str, changes: dict[str, Any]) -> None:
        if facts := _facts(_SAVE, [key, name, json.dumps(changes)]):
            self._loaded[key] = facts
            with suppress(redis.RedisError):
                cache.set(f"model:{key}", facts, _COPY_SECONDS)


def _facts(statement: str, values: list[str]) -> dict[str, Any] | None:
    """None if the database is away. The model is then treated as new, which is safe."""
    try:
        rows = sql.select(statement, values)
    except (DatabaseError, InterfaceError) as error:
        logger.warning("What is known about a model could not be read or stored: %s", error)
        return None
    finally:
        sql.release_connection()
    return dict(json.loads(rows[0][0])) if rows else {}
