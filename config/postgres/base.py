"""Django's PostgreSQL backend, with a pool that recovers at once from a restart of the server."""

import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from django.db.utils import DatabaseErrorWrapper
from django.utils.functional import cached_property

from config import disk


class _NotingFullDisk(DatabaseErrorWrapper):
    """Notes a full disk when a query fails for it, so that the health check can report it."""

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if isinstance(error, psycopg.errors.DiskFull):
            disk.note_refused_write()
        super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    """Checks pooled connections itself. The pool's check sleeps after each dead one."""

    @cached_property
    def wrap_database_errors(self) -> DatabaseErrorWrapper:
        return _NotingFullDisk(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if self.pool and _has_input(connection):
            try:
                self.pool.check_connection(connection)
            except psycopg.OperationalError:
                self.pool.putconn(connection)
                self.pool.check()
                return super().get_new_connection(conn_params)
        return connection


def _has_input(idle: "psycopg.Connection[Any]") -> bool:
    """Whether the server has written or hung up. A silent connection needs no round trip."""
    socket = select.poll()
    socket.register(idle, select.POLLIN)
    return bool(socket.poll(0))
