"""Tells when the database has no room to write."""

import os
import time
from contextlib import suppress

import redis
from django.core.cache import cache
from django.db import DatabaseError, connection

from config import environment
from config.home import Home

# PostgreSQL stops altogether if it cannot add a 16 MB file to its write-ahead log.
LEAST_BYTES = 16 * 2**20
LOW_BYTES = 250 * 2**20
# After this long, a refused write is checked by trying another.
REFUSAL_SECONDS = 5
FIX = "Free some space there, or make the disk larger."
_REFUSED = "disk:refused"
_TRIAL_WRITE = "CREATE TEMP TABLE room ON COMMIT DROP AS SELECT generate_series(1, 30000)"


def problem(home: Home) -> str:
    """Return a sentence that names the full disk, or ""."""
    if full := home_problem(home):
        return full
    # An outside server's disk cannot be measured from here, and nor can a quota.
    with suppress(redis.RedisError):
        if _refuses_writes():
            return "The database's disk is full: PostgreSQL has refused a write."
    return ""


def home_problem(home: Home) -> str:
    free = free_bytes(home)
    if free is None or free >= LEAST_BYTES:
        return ""
    return f"The disk that holds {home.path} is full ({free / 2**20:.0f} MB free)."


def free_bytes(home: Home) -> int | None:
    """Return the free space on the embedded database's disk, or None if there is none."""
    if environment.text("DATABASE_URL"):
        return None
    try:
        disk = os.statvfs(home.database if home.database.exists() else home.path)
    except OSError:
        return None
    is_out_of_inodes = disk.f_files and not disk.f_favail
    return 0 if is_out_of_inodes else disk.f_bavail * disk.f_frsize


def note_refused_write() -> None:
    with suppress(redis.RedisError):
        cache.set(_REFUSED, time.time(), timeout=None)


def _refuses_writes() -> bool:
    refused = cache.get(_REFUSED)
    if refused and time.time() - refused >= REFUSAL_SECONDS:
        cache.delete(_REFUSED)
        # If there is still no room, the error is noted again like any other.
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute(_TRIAL_WRITE)
        return cache.has_key(_REFUSED)
    return bool(refused)
