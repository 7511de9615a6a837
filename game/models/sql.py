"""Plain SQL, for a turn's path: the ORM takes longer to build a query than this to run it.

Each connection prepares a statement once, since planning costs as much again.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

import psycopg
from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.db.models import JSONField, Model

Values = Sequence[Any] | Mapping[str, Any]
Row = TypeVar("Row", bound=Model)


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


def fetch(kind: type[Row], sql: str, values: Values) -> list[Row]:
    """As `raw` does, for a query that gives all of a model's columns."""
    with _cursor() as cursor:
        cursor.execute(sql, values)
        names = [column.name for column in cursor.description]
        places = [names.index(field.column) for field in kind._meta.concrete_fields]
        return [_instance(kind, (row[at] for at in places)) for row in cursor.fetchall()]


class Join:
    """As `select_related` does. Each table is named for its key on the first, which is returned."""

    def __init__(self, source: str, **tables: type[Model]) -> None:
        self._tables = tables
        columns = (f'{t}."{x.column}"' for t in tables for x in tables[t]._meta.concrete_fields)
        self._sql = f"SELECT {', '.join(columns)} FROM {source}"

    def get(self, values: Values) -> Any:
        (_, first), *others = self._tables.items()
        for row in map(iter, select(self._sql, values)):
            found = _instance(first, row)
            for name, kind in others:
                related = _instance(kind, row)
                setattr(found, name, related if related.pk else None)
            return found
        raise first.DoesNotExist  # type: ignore[attr-defined]


def _instance(kind: type[Row], columns: Iterator[Any]) -> Row:
    fields = kind._meta.concrete_fields
    values = [
        json.loads(value) if value and isinstance(field, JSONField) else value
        for field, value in zip(fields, columns, strict=False)
    ]
    return kind.from_db(connection.alias, [field.attname for field in fields], values)


def _cursor() -> CursorWrapper:
    """Django's own cursors put the values into the text, and so cannot prepare it."""
    if connection.queries_logged:  # Django cannot read a prepared statement back for its log.
        return connection.cursor()
    connection.ensure_connection()
    connection.connection.prepare_threshold = 0
    with connection.wrap_database_errors:
        return connection.make_cursor(psycopg.Cursor(connection.connection))  # type: ignore[arg-type]
