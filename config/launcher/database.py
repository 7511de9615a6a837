"""Brings the database up to date: pgvector, migrations and the bundled worlds."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from config.errors import SetupError
from config.launcher import keys
from config.launcher.console import one_line, say
from worlds.library import load_bundled

_LOCK = "hashtext('storyhold: prepare the database')"


def prepare() -> None:
    try:
        with one_process_at_a_time():
            enable_pgvector()
            _migrate()
            load_bundled()
            keys.agree()
    except (DatabaseError, psycopg.Error) as error:
        raise SetupError(f"Could not prepare the database: {one_line(error)}") from error


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


@contextmanager
def one_process_at_a_time() -> Iterator[None]:
    """Hold a lock across machines. It lasts a transaction, which is safe behind a pooler."""
    with psycopg.connect(**connection.get_connection_params()) as holder:
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        holder.execute("SET LOCAL statement_timeout = 0")
        holder.execute(f"SELECT pg_advisory_xact_lock({_LOCK})")
        try:
            yield
        finally:
            disconnect()


def enable_pgvector() -> None:
    try:
        _execute("CREATE EXTENSION IF NOT EXISTS vector")
    except DatabaseError as error:
        raise SetupError(
            "The database needs pgvector. Install it on that server and run "
            f"CREATE EXTENSION vector as a superuser. ({one_line(error)})"
        ) from error


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        say("Preparing the database")
        call_command("migrate", interactive=False, verbosity=0)


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
