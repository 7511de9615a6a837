"""Redis publish/subscribe, with one subscriber connection and one thread for the whole process."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import redis
from django.conf import settings

# Called on the subscriber's thread, so it must not block.
Listener = Callable[[bytes], None]

# Tells a listener that it may have missed something, and should read the database.
WAKE = b""
RECONNECT_SECONDS = 0.5
PING_SECONDS = 5.0

logger = logging.getLogger(__name__)


def publish(channel: str, message: bytes) -> None:
    """Send a message if Redis is up. Listeners recover a lost one from the database."""
    with suppress(redis.RedisError):
        _client().publish(channel, message)


def with_listeners(channels: Sequence[str]) -> set[str]:
    """Return those of the channels that any process listens to."""
    try:
        counts: Any = _client().pubsub_numsub(*channels)
    except redis.RedisError:
        return set()
    return {channel for channel, (_, count) in zip(channels, counts, strict=True) if count}


class Subscriber:
    def __init__(self) -> None:
        self._lock = threading.RLock()  # The garbage collector may end a listener at any point.
        self._listeners: dict[str, set[Listener]] = {}
        self._connection: Any = None
        # Redis confirms subscriptions in order. Each entry is whom to wake at one confirmation.
        self._unconfirmed: deque[Sequence[Listener]] = deque()
        self._thread: threading.Thread | None = None

    @property
    def is_connected(self) -> bool:
        return self._connection is not None

    @contextmanager
    def listening(self, channels: Sequence[str], listener: Listener) -> Iterator[None]:
        """Pass the channels' messages to the listener, with WAKE whenever they start to flow."""
        with self._lock:
            for channel in channels:
                self._listeners.setdefault(channel, set()).add(listener)
            self._subscribe(channels, [listener])
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="subscriber", daemon=True)
                self._thread.start()
        try:
            yield
        finally:
            with self._lock:
                for channel in channels:
                    self._listeners[channel].discard(listener)
                    if not self._listeners[channel]:
                        del self._listeners[channel]
                        self._send("UNSUBSCRIBE", channel)

    def _subscribe(self, channels: Sequence[str], to_wake: Sequence[Listener]) -> None:
        if self._connection and channels:
            self._unconfirmed.extend([*(() for _ in channels[1:]), to_wake])
            self._send("SUBSCRIBE", *channels)

    def _send(self, *command: str) -> None:
        if self._connection:
            try:
                self._connection.send_command(*command)
            except redis.RedisError:
                # The client would reconnect with no subscriptions, so the thread starts again.
                self._connection = None

    def _run(self) -> None:
        connection: Any = _client().connection_pool.make_connection()
        while True:
            try:
                connection.connect()
                with self._lock:
                    self._connection = connection
                    self._unconfirmed.clear()
                    listeners = set[Listener]().union(*self._listeners.values())
                    self._subscribe([*self._listeners], [*listeners])
                self._read(connection)
            except Exception as error:  # A socket that closes under its reader raises anything.
                logger.debug("The Redis subscription ended: %r", error)
            with self._lock:
                self._connection = None
            connection.disconnect()
            time.sleep(RECONNECT_SECONDS)

    def _read(self, connection: Any) -> None:
        """Deliver messages until the connection fails, or leaves a ping unanswered."""
        awaits_pong = False
        while self._connection is connection:
            if connection.can_read(PING_SECONDS):
                awaits_pong = False
                self._deliver(*connection.read_response())
            elif awaits_pong:
                return
            else:
                awaits_pong = True
                with self._lock:
                    self._send("PING")

    def _deliver(self, kind: bytes | int, *fields: Any) -> None:
        with self._lock:
            if kind == b"message":
                listeners, message = [*self._listeners.get(fields[0].decode(), ())], fields[1]
            elif kind == b"subscribe":
                listeners, message = [*self._unconfirmed.popleft()], WAKE
            else:
                return
        for listener in listeners:
            listener(message)


subscriber = Subscriber()


@cache
def _client() -> redis.Redis:
    options: dict[str, Any] = dict(settings.REDIS_OPTIONS)
    return redis.Redis.from_url(settings.REDIS_URL, protocol=2, **options)
