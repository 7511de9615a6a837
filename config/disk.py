"""Tells when the database has no room to write."""

import os
from contextlib import suppress

import redis
from django.core.cache import cache

from config import environment
from config.home import Home

# PostgreSQL stops altogether if it cannot add a 16 MB file to its write-ahead log.
LEAST_BYTES = 16 * 2**20
LOW_BYTES = 250 * 2**20
# How long a refused write counts for. Work that failed is tried again, which renews it.
REFUSAL_SECONDS = 30
FIX = "Free some space there, or make the disk larger."
_REFUSED = "disk:refused"


def problem(home: Home) -> str:
    """A sentence that names the full disk, or ""."""
    if full := home_problem(home):
        return full
    # An outside server's disk cannot be measured from here, and nor can a quota.
    with suppress(redis.RedisError):
        if cache.has_key(_REFUSED):
            return "The database's disk is full: PostgreSQL has just refused a write."
    return ""


def home_problem(home: Home) -> str:
    free = free_bytes(home)
    if free is None or free >= LEAST_BYTES:
        return ""
    return f"The disk that holds {home.path} is full ({free / 2**20:.0f} MB free)."


def free_bytes(home: Home) -> int | None:
    """On the embedded database's disk; None if there is none to measure."""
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
        cache.set(_REFUSED, True, REFUSAL_SECONDS)
