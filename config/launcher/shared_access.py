"""Gives every process of an instance the same registration and limits.

A worker enforces the budgets, but only a web server knows where it listens. So each web server
records that in the database, where a restore also leaves the settings of its backup.
"""

import time
from contextlib import suppress
from dataclasses import asdict

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection

from config.access import Access
from config.launcher.address import Address
from config.models import RestoredAccess, WebServer

REFRESH_SECONDS = 2


def adopt_as_web_server(address: Address) -> None:
    own, reachable = Access.from_environment(), is_reachable(address)
    WebServer.objects.update_or_create(
        port=address.port, defaults={"access": asdict(own), "reachable": reachable}
    )
    _apply(own.over(restored()).complete(reachable=reachable))


def adopt_from_web_servers() -> None:
    """Take the web server's registration and limits, unless this process has its own."""
    served, reachable = _served()
    _apply(Access.from_environment().over(served).over(restored()).complete(reachable=reachable))


class Refresher:
    """Reloads the shared limits before a worker's tasks, since a web server may start later."""

    def __init__(self) -> None:
        self._due = 0.0

    def __call__(self, **_: object) -> None:
        if time.monotonic() >= self._due:
            with suppress(DatabaseError, InterfaceError):  # the task reports an outage itself
                adopt_from_web_servers()
            self._due = time.monotonic() + REFRESH_SECONDS


def is_reachable(address: Address) -> bool:
    return settings.HAS_PUBLIC_NAME or not address.is_loopback


def forget_web_servers() -> None:
    WebServer.objects.all().delete()


def for_backup() -> Access:
    """Return the limits to back up. The server's last win, as `backup` often lacks them."""
    chosen, reachable = Access.from_environment(), settings.HAS_PUBLIC_NAME
    # A backup never migrates, so the database may be older than these tables.
    if WebServer._meta.db_table in connection.introspection.table_names():
        served, reachable = _served()
        chosen = served.over(chosen).over(restored())
    return chosen.guarded(reachable=reachable)


def keep_restored(access: Access) -> None:
    RestoredAccess.objects.update_or_create(pk=1, defaults={"access": asdict(access)})


def restored() -> Access:
    row = RestoredAccess.objects.first()
    return Access(**row.access) if row else Access()


def _served() -> tuple[Access, bool]:
    """The settings of the web server that started last, and whether others can reach any."""
    servers = list(WebServer.objects.order_by("-started"))
    reachable = settings.HAS_PUBLIC_NAME or any(each.reachable for each in servers)
    return Access(**servers[0].access) if servers else Access(), reachable


def _apply(access: Access) -> None:
    settings.REGISTRATION = access.registration
    for name, value in access.limits.items():
        setattr(settings, name, value)
