"""Deletes tallied jobs and model calls and expired sessions, and makes their space reusable."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import Q, QuerySet

from config.operations.models import Tally
from game.models import Job, ModelCall, Notice, Snapshot, StoredPrompt, Telling, Turn, sql
from game.models.jobs import NEEDED_RETRY

KEPT_ROWS = 200
FAILURES_KEPT_FOR = timedelta(days=30)
_MOST_AT_ONCE = 5000
_FAILURES = ((Job, NEEDED_RETRY), (ModelCall, ~Q(error="")))
_OFTEN_REWRITTEN = (Job, StoredPrompt, ModelCall, Notice, Snapshot, Tally, Telling, Turn)
# A larger table is left to autovacuum, so that the sweeper is never held up for long.
_SMALL_TABLES = "SELECT name FROM unnest(%s::text[]) name WHERE pg_total_relation_size(name) < 32e6"


def delete_tallied() -> None:
    """Keep the newest rows and any that failed, for the admin."""
    for model, failed in _FAILURES:
        rows: QuerySet[Any] = model._default_manager.all()
        newest_first = rows.order_by("-pk").values("pk")
        _delete(rows.filter(~failed, counted=True, pk__lte=newest_first[KEPT_ROWS : KEPT_ROWS + 1]))


def delete_expired(now: datetime) -> None:
    for model, failed in _FAILURES:
        rows: QuerySet[Any] = model._default_manager.filter(failed, counted=True)
        _delete(rows.filter(created__lt=now - FAILURES_KEPT_FOR))
    _delete(Session.objects.filter(expire_date__lt=now))


def vacuum() -> None:
    """Autovacuum comes once a minute at most, and until then new rows make the files grow.

    This takes no lock that play waits for. It does nothing inside a transaction.
    """
    if connection.in_atomic_block:
        return
    names = [model._meta.db_table for model in _OFTEN_REWRITTEN]
    if small := [name for [name] in sql.select(_SMALL_TABLES, [names])]:
        with connection.cursor() as cursor:
            cursor.execute(f"VACUUM (SKIP_LOCKED, TRUNCATE false) {', '.join(small)}")


def _delete(rows: QuerySet[Any]) -> None:
    rows.model._default_manager.filter(pk__in=rows.values("pk")[:_MOST_AT_ONCE]).delete()
