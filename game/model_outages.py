"""Which models' circuit breakers are open, for the operator. No breaker depends on this."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import quote

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from redis import RedisError

# Each failed trial renews the word, so it lapses only if its process dies or nobody plays.
_KEPT_SECONDS = 300
# One thread keeps the words in order, and keeps a frozen Redis from holding up any request.
_courier = ThreadPoolExecutor(1, "outages")


@dataclass(frozen=True)
class Outage:
    model: str
    kind: str  # of the latest failure
    since: datetime


def current_outages() -> list[Outage]:
    """Empty while Redis is away."""
    with suppress(RedisError):
        found = cache.get_many({_key(name) for name in settings.MODELS.values() if name})
        return [Outage(*fields) for fields in sorted(found.values())]
    return []


def announce_outage(model: str, kind: str, lasted: float) -> None:
    since = timezone.now() - timedelta(seconds=lasted)
    _send(lambda: cache.set(_key(model), (model, kind, since), _KEPT_SECONDS))


def announce_recovery(model: str) -> None:
    _send(lambda: cache.delete(_key(model)))


def _send(word: Callable[[], object]) -> None:
    with suppress(RuntimeError):  # the process is ending
        _courier.submit(word)


def _key(model: str) -> str:
    return f"outage:{quote(model)}"
