"""Compares all of this process's streams with the database every few seconds, in two queries.

It finds what Redis cannot report: a message that was lost, a session that expired, or an account
that was changed with SQL.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from game.api.stream_access import Access, Reader, access_of
from game.models import Job, sql
from game.storage_errors import store_away
from game.turns import feed

logger = logging.getLogger(__name__)


class Stream(Protocol):
    reader: Reader

    def check(self, access: Access, is_settled: bool) -> None: ...


class Monitor:
    def __init__(self) -> None:
        self._streams: set[Stream] = set()
        self._thread: threading.Thread | None = None

    @contextmanager
    def watching(self, stream: Stream) -> Iterator[None]:
        self._streams.add(stream)
        if not self._thread:
            self._thread = threading.Thread(target=self._run, name="stream-monitor", daemon=True)
            self._thread.start()
        try:
            yield
        finally:
            self._streams.discard(stream)

    def _run(self) -> None:
        checked_at = time.monotonic()
        while True:
            time.sleep(feed.POLL_SECONDS_WITHOUT_REDIS)
            if time.monotonic() - checked_at >= feed.poll_seconds() and self._streams:
                checked_at = time.monotonic()
                self._check_streams()

    def _check_streams(self) -> None:
        streams = list(self._streams)
        try:
            accesses = access_of([each.reader for each in streams])
            busy = set(Job.objects.filter(finished=None).values_list("turn__campaign", flat=True))
            for stream, access in zip(streams, accesses, strict=True):
                stream.check(access, is_settled=stream.reader.campaign_id not in busy)
        except Exception as error:  # This thread must outlive any failure.
            if not store_away(error):  # Nothing is written during an outage, so nothing is missed.
                logger.exception("Could not check the open streams.")
        finally:
            sql.release_connection()


monitor = Monitor()
