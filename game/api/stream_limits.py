"""Caps the event streams and long waits of one web process."""

import threading
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from uuid import UUID

from django.conf import settings
from rest_framework.exceptions import Throttled

from game.accounts.models import User
from game.turns import feed

RETRY_SECONDS = 5

_held: Counter[int] = Counter()
# Re-entrant, since the garbage collector may close a slot on a thread that holds this.
_lock = threading.RLock()


class TooManyStreams(Throttled):
    default_code = "too_many_streams"
    extra_detail_plural = "Try again in {wait} seconds."


class Slot:
    """Counts one stream or long wait against the caps, until it is closed."""

    total = 0

    def __init__(self, player: User) -> None:
        self._player_id: int = player.pk
        with _lock:
            if 0 < settings.STREAMS_PER_PLAYER <= _held[player.pk]:
                raise TooManyStreams(RETRY_SECONDS, "You have too many streams or waits open.")
            if 0 < settings.STREAMS_PER_PROCESS <= Slot.total:
                raise TooManyStreams(RETRY_SECONDS, "The server has too many streams open.")
            self._count(1)
        self._is_open = True

    def close(self) -> None:
        with _lock:
            if self._is_open:
                self._is_open = False
                self._count(-1)

    def _count(self, change: int) -> None:
        Slot.total += change
        _held[self._player_id] += change
        if not _held[self._player_id]:
            del _held[self._player_id]


def wait_until(player: User, campaign_id: UUID, ready: Callable[[], bool], seconds: float) -> None:
    """Run `feed.wait_until` in a slot. A request that need not wait is never refused."""
    if not seconds:
        return
    try:
        slot = Slot(player)
    except TooManyStreams:
        if ready():
            return
        raise
    with closing(slot):
        feed.wait_until(campaign_id, ready, seconds)
