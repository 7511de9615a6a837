"""Plain SQL, for a turn's path: the ORM takes longer to build a query than this to run it.

Each connection prepares a statement once, since planning costs as much again.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import psycopg
from django.db import connection
from django.db.backends.utils import CursorWrapper

Values = Sequence[Any] | Mapping[str, Any]


def select(sql: str, values: Values) -> list[Any]:
    with _cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def execute(sql: str, values: Values) -> int:
    """How many rows it changed."""
    with _cursor() as cursor:
        cursor.execute(sql, values)
        return int(cursor.rowcount)


def release_connection() -> None:
    """Hand this thread's connection back to the pool before waiting on anything slow."""
    if not connection.in_atomic_block:
        connection.close()


def _cursor() -> CursorWrapper:
    """Django's own cursors put the values into the text, and so cannot prepare it."""
    if connection.queries_logged:  # Django cannot read a prepared statement back for its log.
        return connection.cursor()
    connection.ensure_connection()
    connection.connection.prepare_threshold = 0
    with connection.wrap_database_errors:
        return connection.make_cursor(psycopg.Cursor(connection.connection))  # type: ignore[arg-type]
