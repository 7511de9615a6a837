"""Prepared statements, for a turn's path: building and planning a query cost more than running it.

Each connection plans such a statement once, so its text should not vary with its values.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections

Values = Sequence[Any] | Mapping[str, Any]


def select(sql: str, values: Values) -> list[Any]:
    with prepared() as connection, connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def execute(sql: str, values: Values) -> int:
    """Return how many rows it changed."""
    with prepared() as connection, connection.cursor() as cursor:
        cursor.execute(sql, values)
        return int(cursor.rowcount)


@contextmanager
def prepared() -> Iterator[Any]:
    """Prepare every query made meanwhile, the ORM's too. Do not release the connection inside."""
    connection = this_connection()
    connection.ensure_connection()
    driver = connection.connection
    usual = driver.cursor_factory
    # Django's own cursors put the values into the text. It can log only those.
    if not connection.queries_logged:
        driver.cursor_factory, driver.prepare_threshold = psycopg.Cursor, 0
    try:
        yield connection
    finally:
        driver.cursor_factory = usual


def this_connection() -> Any:
    """Return this thread's connection. `django.db.connection` looks it up again at each use."""
    return connections[DEFAULT_DB_ALIAS]


def release_connection() -> None:
    """Hand this thread's connection back to the pool before waiting on anything slow."""
    connection = this_connection()
    if not connection.in_atomic_block:
        connection.close()
