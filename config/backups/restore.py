"""Restores a backup in one transaction, so that a failure leaves everything as it was."""

from pathlib import Path

import psycopg
from django.conf import settings
from django.db import DatabaseError, connection

from config import environment
from config.backups import archive, create, tables
from config.backups.archive import Archive, Manifest
from config.errors import SetupError
from config.home import Home, write_private
from config.launcher import database, keys, shared_access
from config.launcher.console import one_line, say
from config.launcher.process import wait_until
from config.launcher.services import Services

# A process that has just stopped takes a moment to leave the database's list.
LEAVING_SECONDS = 2
_OTHER_CLIENTS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
        AND pid <> pg_backend_pid()
"""


def restore(home: Home, path: Path, *, replace: bool) -> Manifest:
    with archive.reading(path) as (file, manifest):
        if not tables.are_known(manifest.migrations):
            raise archive.too_new(path)
        with Services(home):
            try:
                _restore(home, file, manifest, replace=replace)
            except (DatabaseError, psycopg.Error) as error:
                message = f"Could not restore {path}, so nothing was changed: {one_line(error)}"
                raise SetupError(message) from error
            finally:
                database.disconnect()
            database.prepare()
            if manifest.access:
                shared_access.keep_restored(manifest.access)
                database.disconnect()
    return manifest


def _restore(home: Home, file: Archive, manifest: Manifest, *, replace: bool) -> None:
    if replace:
        _require_stopped()
    with database.one_process_at_a_time():
        make_way(home, replace=replace)
        database.enable_pgvector()
        say("Restoring the database")
        tables.replace(file, manifest)
        _restore_keys(home, manifest)


def _require_stopped() -> None:
    database.disconnect()
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as asking:
        if not wait_until(
            lambda: asking.execute(_OTHER_CLIENTS).fetchone() == (0,), LEAVING_SECONDS
        ):
            raise SetupError("The database is in use. Stop Storyhold, on every machine, first.")


def make_way(home: Home, *, replace: bool) -> None:
    if tables.names() and not replace:
        place = "The database in DATABASE_URL" if environment.text("DATABASE_URL") else home.path
        raise SetupError(
            f"{place} already holds an instance, so nothing was changed. Restore into an empty "
            "STORYHOLD_HOME or database, or add --replace, which first backs up what is there."
        )
    if tables.applied_migrations():
        path = home.path / create.dated_name("replaced")
        say(f"What was here ({create.contents(create.back_up(home, path))}) is kept in {path}")


def _restore_keys(home: Home, manifest: Manifest) -> None:
    home.admin_password.unlink(missing_ok=True)
    if manifest.admin_password:
        write_private(home.admin_password, manifest.admin_password)
    given = environment.text(keys.SETTING)
    if manifest.secret_key:
        write_private(home.key_file, manifest.secret_key)
        settings.SECRET_KEY = given or manifest.secret_key
        if given not in ("", manifest.secret_key):
            say(f"{keys.SETTING} overrides the backup's key, so everyone must sign in again.")
    elif not given:
        say(f"That instance had {keys.SETTING}. Set the same, or everyone must sign in again.")
