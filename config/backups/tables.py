"""Copies Storyhold's tables out of the database and back in.

Only rows are kept, and migrations make the tables again. Unlike pg_dump's, such a file holds no
SQL, needs no program that matches the server, and loads into an older PostgreSQL.
"""

import shutil
from collections.abc import Iterable
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from psycopg import sql

from config.backups.archive import Archive, Manifest, Table
from config.errors import SetupError

Migration = tuple[str, str]

_HISTORY = "django_migrations"
# The key, registration and limits travel in the manifest.
_NOT_COPIED = {_HISTORY, "config_sharedkey", "config_webserver", "config_restoredaccess"}
_COLUMNS = """
    SELECT attname, pg_get_serial_sequence(attrelid::regclass::text, attname) FROM pg_attribute
    WHERE attrelid = %s::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    ORDER BY attnum
"""


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def are_known(migrations: Iterable[Migration]) -> bool:
    return set(migrations).issubset(MigrationLoader(None).graph.nodes)


def names() -> list[str]:
    """List Storyhold's tables by the database's migration history, which omits other apps'."""
    prefixes = ("django_", *{f"{app}_" for app, _ in applied_migrations()})
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def begin_snapshot() -> None:
    """Start a consistent snapshot. Call it first in a transaction; only migrations wait for it."""
    _execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    _allow_for_size()
    if tables := names():
        _execute("LOCK {} IN ACCESS SHARE MODE", _listed(tables))


def copy_out(archive: Archive) -> dict[str, Table]:
    return {name: _copy_out(name, archive) for name in names() if name not in _NOT_COPIED}


def drop() -> None:
    if tables := names():
        _execute("DROP TABLE {} CASCADE", _listed(tables))


@transaction.atomic
def replace(archive: Archive, manifest: Manifest) -> None:
    """Replace every table, leaving the database as the backup's release had it."""
    _allow_for_size()
    drop()
    _migrate_to(manifest.migrations)
    made = set(names()) - _NOT_COPIED
    if not made or made != manifest.tables.keys():
        raise SetupError("The backup's tables are not those of the release that made it.")
    connection.check_constraints()  # now, as a table with checks to come cannot be emptied
    _execute("TRUNCATE {}", _listed(made))  # of rows that migrations add
    for name, table in manifest.tables.items():
        _copy_in(name, table, archive)
    connection.check_constraints()
    _execute("ANALYZE {}", _listed(made))


def _migrate_to(migrations: list[Migration]) -> None:
    executor = MigrationExecutor(connection)
    whole = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [(each, False) for each, _ in whole if (each.app_label, each.name) in migrations]
    executor.migrate(migrations, plan)


def _copy_out(name: str, archive: Archive) -> Table:
    sequences = _sequences_by_column(name)
    statement = sql.SQL("COPY {} ({}) TO STDOUT").format(sql.Identifier(name), _listed(sequences))
    with connection.connection.cursor() as cursor, archive.add_rows(name) as file:
        with cursor.copy(statement) as rows:
            file.writelines(rows)
        count = cursor.rowcount
    last_id = None
    if sequence := sequences.get("id"):
        [(last_id,)] = _execute("SELECT pg_sequence_last_value({})", sequence)
    return Table(columns=list(sequences), rows=count, last_id=last_id)


def _copy_in(name: str, table: Table, archive: Archive) -> None:
    target = sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(name), _listed(table.columns))
    with connection.connection.cursor() as cursor:
        with archive.rows(name) as file, cursor.copy(target) as rows:
            shutil.copyfileobj(file, rows)
        if cursor.rowcount != table.rows:
            raise SetupError(f"The backup has {cursor.rowcount} of {table.rows} rows of {name}.")
    if table.last_id:
        _execute("SELECT setval({}, {})", _sequences_by_column(name).get("id"), table.last_id)


def _sequences_by_column(table: str) -> dict[str, str | None]:
    return dict(connection.connection.execute(_COLUMNS, [sql.Identifier(table).as_string()]))


def _allow_for_size() -> None:
    _execute("SET LOCAL statement_timeout = 0")
    _execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    # So that the text of a date or a duration reads the same on any server.
    _execute("SET LOCAL datestyle = 'ISO'")
    _execute("SET LOCAL intervalstyle = 'postgres'")


def _listed(identifiers: Iterable[str]) -> sql.Composed:
    return sql.SQL(", ").join(map(sql.Identifier, identifiers))


def _execute(statement: str, *parts: object) -> Any:
    return connection.connection.execute(sql.SQL(statement).format(*parts))
