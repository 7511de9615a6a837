"""Compares all of this process's streams with the database every few seconds, in two queries.

It finds what Redis cannot report: a message that was lost, a session that expired, or an account
that was changed with SQL.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from django.db import Error as DatabaseError

from game.api.stream_access import Access, Reader, access_of
from game.models import Job, sql
from game.turns import feed
from game.turns.pubsub import WAKE


class Stream(Protocol):
    reader: Reader

    def check(self, access: Access, is_settled: bool) -> None: ...

    def receive(self, message: bytes) -> None: ...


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
                self.check_streams()

    def check_streams(self) -> None:
        streams = list(self._streams)
        try:
            accesses = access_of([each.reader for each in streams])
            busy = set(Job.objects.filter(finished=None).values_list("turn__campaign", flat=True))
        except DatabaseError:
            for stream in streams:  # Its own read then fails, which ends it.
                stream.receive(WAKE)
            return
        finally:
            sql.release_connection()
        for stream, access in zip(streams, accesses, strict=True):
            stream.check(access, is_settled=stream.reader.campaign_id not in busy)


monitor = Monitor()
