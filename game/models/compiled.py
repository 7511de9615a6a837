"""Reads and writes model instances with SQL that is built once, for a turn's path.

The ORM builds a query's SQL afresh each time, which costs several times more than running it.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError
from django.db.models import Model, QuerySet, query
from django.db.models.expressions import RawSQL

from game.models import sql

M = TypeVar("M", bound=Model)


def value(name: str) -> Any:
    """Stands in a `Query`'s filter for a value that is given by this name when it is run."""
    return RawSQL(f"%({name})s", [])


class Query(Generic[M]):
    """A queryset whose values are all `value`s. `prefix` is a WITH clause to put before it."""

    def __init__(self, queryset: QuerySet[M], prefix: str = "") -> None:
        self._queryset, self._prefix = queryset, prefix

    def first(self, **values: object) -> M | None:
        text, load = self._compiled
        rows = sql.select(text, values)
        return load(rows[0]) if rows else None

    def get(self, **values: object) -> M:
        if found := self.first(**values):
            return found
        raise self._queryset.model.DoesNotExist  # type: ignore[attr-defined]

    @cached_property
    def _compiled(self) -> tuple[str, Callable[[Sequence[Any]], M]]:
        compiler = self._queryset.query.clone().get_compiler(DEFAULT_DB_ALIAS)
        text, constants = compiler.as_sql()
        assert not constants, "Use `value` for these."
        return self._prefix + text, _row_loader(compiler)


def _row_loader(compiler: Any) -> Callable[[Sequence[Any]], Any]:
    """Return a function that makes a row into an instance, with its related ones."""
    columns, info = compiler.select, compiler.klass_info
    model, own, annotations = info["model"], info["select_fields"], compiler.annotation_col_map
    names = [columns[at][0].target.attname for at in own]
    converters = compiler.get_converters([column for column, *_ in columns])
    related = query.get_related_populators(info, columns, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def load(stored: Sequence[Any]) -> Any:
        row, connection = list(stored), sql.this_connection()
        for at, (functions, column) in converters.items():
            for convert in functions:
                row[at] = convert(row[at], column, connection)
        instance = model.from_db(DEFAULT_DB_ALIAS, names, [row[at] for at in own])
        for each in related:
            each.populate(row, instance)
        for name, at in annotations.items():
            setattr(instance, name, row[at])
        return instance

    return load


def insert(row: M) -> M:
    """Save a new row whose key is automatic. It sends no signals and uses no `db_default`."""
    text, fields = _insert_statement(type(row))
    [(row.pk,)] = sql.select(text, _values(row, fields))
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update(row: Model, names: Iterable[str]) -> None:
    """Like `row.save(update_fields=names)`, but it sends no signals."""
    text, fields = _update_statement(type(row), tuple(names))
    if fields and not sql.execute(text, [*_values(row, fields), row.pk]):
        raise DatabaseError(f"{row._meta.label} {row.pk} is gone, so it was not saved.")


@cache
def _insert_statement(model: Any) -> tuple[str, list[Any]]:
    meta = model._meta
    fields = [each for each in meta.concrete_fields if not each.primary_key]
    columns, marks = ", ".join(f'"{x.column}"' for x in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({marks}) RETURNING id', fields


@cache
def _update_statement(model: Any, names: tuple[str, ...]) -> tuple[str, list[Any]]:
    meta = model._meta
    fields = [meta.get_field(name) for name in names]
    columns = ", ".join(f'"{each.column}" = %s' for each in fields)
    return f'UPDATE "{meta.db_table}" SET {columns} WHERE id = %s', fields


def _values(row: Model, fields: list[Any]) -> list[Any]:
    connection, is_new = sql.this_connection(), row._state.adding
    return [each.get_db_prep_save(each.pre_save(row, is_new), connection) for each in fields]
