"""Django's PostgreSQL backend, with a pool that recovers at once from a restart of the server."""

import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from django.db.utils import DatabaseErrorWrapper
from django.utils.functional import cached_property

from config import disk


class _NotingFullDisk(DatabaseErrorWrapper):
    """Every error of every process passes here, so the health check can learn of a full disk."""

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if isinstance(error, psycopg.errors.DiskFull):
            disk.note_refused_write()
        super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    """The pool's own check sleeps after each dead connection, so a few time a request out."""

    @cached_property
    def wrap_database_errors(self) -> DatabaseErrorWrapper:
        return _NotingFullDisk(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if self.pool and _has_word(connection):
            try:
                self.pool.check_connection(connection)
            except psycopg.OperationalError:
                self.pool.putconn(connection)
                self.pool.check()
                return super().get_new_connection(conn_params)
        return connection


def _has_word(idle: "psycopg.Connection[Any]") -> bool:
    """A server that stops says so or hangs up, so a silent connection needs no round trip."""
    socket = select.poll()
    socket.register(idle, select.POLLIN)
    return bool(socket.poll(0))
