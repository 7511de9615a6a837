"""Turns DATABASE_URL and REDIS_URL into the forms that Django and Celery take."""

import re
from typing import Any
from urllib.parse import parse_qs, urlsplit

import psycopg
from psycopg.conninfo import conninfo_to_dict

from config import environment
from config.errors import SetupError
from config.home import Home

DATABASE_EXAMPLE = "postgresql://user:password@host:5432/name"
REDIS_EXAMPLE = "redis://:password@host:6379/0"


def database_url(home: Home) -> str:
    outside = environment.url("DATABASE_URL", ("postgresql", "postgres"), example=DATABASE_EXAMPLE)
    return outside or home.database_url


def redis_url(home: Home) -> str:
    schemes = ("redis", "rediss", "unix")
    return environment.url("REDIS_URL", schemes, example=REDIS_EXAMPLE) or home.redis_url


def django_database(url: str) -> dict[str, Any]:
    # libpq, unlike the other clients, ends a password at its first @ and refuses a lone %.
    if re.search(r"[@\s]|%(?![\da-fA-F]{2})", environment.credentials(url)):
        raise environment.needs_encoding("DATABASE_URL")
    try:
        options = conninfo_to_dict(url)
    except psycopg.ProgrammingError as error:
        raise SetupError(f"DATABASE_URL must be an address such as {DATABASE_EXAMPLE}.") from error
    if not options.get("dbname"):
        raise SetupError(f"DATABASE_URL must name a database, as in {DATABASE_EXAMPLE}.")
    # Four processes at this size stay within PostgreSQL's default of 100 connections.
    pool = {"min_size": 1, "max_size": 20, "timeout": 10, "max_idle": 60, "reconnect_timeout": 5}
    return {
        "ENGINE": "config.postgres",
        "NAME": options.pop("dbname"),
        **{key.upper(): options.pop(key, "") for key in ("user", "password", "host", "port")},
        "OPTIONS": {"connect_timeout": 5, **options, "pool": pool},
    }


def broker_url(url: str) -> str:
    """Convert a Redis URL for Celery, which needs certificate checks turned on explicitly."""
    parts = urlsplit(url)
    query = parse_qs(parts.query)
    if parts.scheme == "unix":
        database = query.get("db", ["0"])[0]
        return f"redis+socket://{parts.netloc}{parts.path}?virtual_host={database}"
    if parts.scheme == "rediss" and "ssl_cert_reqs" not in query:
        return f"{url}{'&' if query else '?'}ssl_cert_reqs=required"
    return url
