"""A process's heartbeat in Redis: a key for itself, and one for each queue that it consumes."""

import json
import os
import socket
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache as remembered
from typing import Any

import redis
from celery import bootsteps
from django.conf import settings
from django.core.cache import cache

BEAT_SECONDS = 2
LIFE_SECONDS = 10
WORKER, SWEEPER = "worker", "sweeper"
# The keys of processes that have beaten, so that listing them never scans Redis.
_ROLL = "storyhold:processes"


@dataclass(frozen=True)
class LiveProcess:
    kind: str
    host: str
    pid: int
    queues: list[str]
    threads: int
    busy: int


class Heartbeat(bootsteps.StartStopStep):
    """Publishes a worker's heartbeat. It stops when consuming stops, even if the process lives."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _timer: Any = None

    def start(self, parent: Any) -> None:
        self._beat(parent)
        self._timer = parent.timer.call_repeatedly(BEAT_SECONDS, self._beat, (parent,))

    def stop(self, parent: Any) -> None:
        if self._timer:
            self._timer.cancel()

    def _beat(self, parent: Any) -> None:
        queues = [queue.name for queue in parent.task_consumer.queues]
        worker = parent.controller
        beat(queues, threads=worker.concurrency, busy=len(worker.state.active_requests))


def beat(queues: Sequence[str], *, kind: str = WORKER, threads: int = 1, busy: int = 0) -> None:
    this = LiveProcess(kind, socket.gethostname(), os.getpid(), list(queues), threads, busy)
    key = f"storyhold:process:{this.kind}:{this.host}:{this.pid}"
    with suppress(redis.RedisError):  # the consumer reports a lost Redis itself
        cache.set_many({_key(queue): True for queue in queues}, LIFE_SECONDS)
        writes = client().pipeline(transaction=False)
        writes.set(key, json.dumps(asdict(this)), ex=LIFE_SECONDS)
        writes.sadd(_ROLL, key)
        writes.execute()


def alive() -> list[LiveProcess]:
    """List the live workers and sweepers on every machine. Raises RedisError."""
    store: Any = client()
    keys = sorted(store.smembers(_ROLL))
    beats = dict(zip(keys, store.mget(keys) if keys else [], strict=True))
    if dead := [key for key in keys if beats[key] is None]:
        store.srem(_ROLL, *dead)
    living = (LiveProcess(**json.loads(each)) for each in beats.values() if each)
    return sorted(living, key=lambda each: each.kind != WORKER)


def has_worker(queue: str) -> bool:
    return cache.has_key(_key(queue))


def forget(queue: str) -> None:
    cache.delete(_key(queue))


def client() -> redis.Redis:
    return _client(settings.REDIS_URL)


@remembered
def _client(url: str) -> redis.Redis:
    timeouts: dict[str, Any] = settings.REDIS_TIMEOUTS
    return redis.Redis.from_url(url, **timeouts)


def _key(queue: str) -> str:
    return f"worker:{queue}"
