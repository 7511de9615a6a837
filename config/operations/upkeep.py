"""The sweeper's regular chores: its heartbeat, the tallies, and deleting what is not needed."""

import logging
import time
from collections.abc import Callable
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from config import heartbeat
from config.operations import cleanup, tallies, update_tallies
from game.campaigns import pruning

# For one chore's backlog, in each round. Lost jobs wait for this to end.
MOST_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Upkeep:
    """Each chore returns True if it has more to do, and then runs again in the next round."""

    def __init__(self) -> None:
        # Pruning goes first, since it finds campaigns by their untallied jobs.
        self._seconds_between: dict[Callable[[], bool], float] = {
            self._prune_just_played: 0,
            self._count: 5,
            self._prune_all: 60,
            self._expire: 60,
        }
        self._due = dict.fromkeys(self._seconds_between, 0.0)
        self._pruned_since_vacuum: set[UUID] = set()

    def tick(self) -> None:
        """Call about once a second. Raises only if the database is away."""
        heartbeat.beat([], kind=heartbeat.SWEEPER)
        for chore, seconds in self._seconds_between.items():
            if time.monotonic() < self._due[chore]:
                continue
            self._due[chore] = time.monotonic() + seconds
            try:
                if chore():
                    self._due[chore] = 0
            except (InterfaceError, OperationalError):
                raise
            except Exception:
                logger.exception("The sweeper's chore %s failed.", chore.__name__)

    def _prune_just_played(self) -> bool:
        return self._prune(just_played=True)

    def _prune_all(self) -> bool:
        return self._prune(just_played=False)

    def _prune(self, *, just_played: bool) -> bool:
        ends, pruned = time.monotonic() + MOST_SECONDS, set()
        for campaign_id in pruning.campaigns_to_prune(just_played=just_played):
            if pruning.prune(campaign_id):
                pruned.add(campaign_id)
            if time.monotonic() > ends:
                break
        # A vacuum makes every connection plan its queries again. So it waits until a campaign
        # comes round a second time, which is as often for a crowd as for one player.
        if pruned & self._pruned_since_vacuum:
            cleanup.vacuum()
            self._pruned_since_vacuum.clear()
        self._pruned_since_vacuum |= pruned
        return bool(pruned)

    def _count(self) -> bool:
        ends = time.monotonic() + MOST_SECONDS
        while (more := update_tallies.catch_up()) and time.monotonic() < ends:
            pass
        cleanup.delete_tallied()
        return more

    def _expire(self) -> bool:
        now = timezone.now()
        tallies.prune(now)
        cleanup.delete_expired(now)
        return False


tick = Upkeep().tick
