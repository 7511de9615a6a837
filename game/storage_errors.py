"""Tells an outage of PostgreSQL or Redis from a fault in what was asked of them."""

import redis
from django.db import InterfaceError, InternalError, OperationalError

# No connection; out of disk, memory or connections; shutting down or starting; a standby.
_OUTAGE_STATES = ("08", "53", "57P", "25006")


def store_away(error: BaseException) -> str:
    """Which of them the error shows to be away, as a player might call it, or ""."""
    if isinstance(error, redis.ConnectionError | redis.TimeoutError):
        return "queue"
    if isinstance(error, InterfaceError | OperationalError | InternalError):
        state = getattr(error.__cause__, "sqlstate", None)
        if state is None or state.startswith(_OUTAGE_STATES):
            return "database"
    return ""
