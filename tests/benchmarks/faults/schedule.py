"""Keeps the players and the faults in step, so that neither runs out before the other."""

import queue
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from game.models import Job
from game.playtest.client import ApiError
from tests.benchmarks.faults.injection import Fault, Injector
from tests.benchmarks.faults.plan import Plan
from tests.benchmarks.faults.players import PATIENCE_SECONDS, Player, Stuck

_LONGEST_BACKLOG = 36


class Schedule:
    def __init__(self, players: Sequence[Player], pool: ThreadPoolExecutor) -> None:
        self.faults: list[Fault] = []
        self.complaints: list[str] = []
        self._players, self._pool = list(players), pool
        self._idle: queue.SimpleQueue[Player] = queue.SimpleQueue()
        for player in players:
            self._idle.put(player)

    def run(self, plan: Plan, injector: Injector, say: Callable[[str], None]) -> None:
        """A batch of turns is sent, and a fault falls while they are being played."""
        turns, batch = plan.turns, plan.batch
        for sent, kind in zip(range(0, turns, batch), plan.faults(), strict=False):
            _await_room()
            for player in [self._idle.get() for _ in range(min(batch, turns - sent))]:
                self._pool.submit(self._run_for, player, Player.play)
            self.faults.append(injector.inject(kind))
            say(f"Turn {sent + 1:,}: {kind}, with {self.faults[-1].hit} in flight")
            if self.complaints:
                say(f"Stopping early. {self.complaints[0]}")
                return

    def each(self, action: Callable[[Player], None]) -> None:
        """Once they are all idle, and until they all are again."""
        idle = [self._idle.get() for _ in self._players]
        for done in [self._pool.submit(self._run_for, player, action) for player in idle]:
            done.result()

    def _run_for(self, player: Player, action: Callable[[Player], None]) -> None:
        try:
            action(player)
        except Exception as error:  # on a thread of the pool, where it would go unseen
            known = isinstance(error, Stuck | ApiError)
            self.complaints.append(str(error) if known else repr(error))
        finally:
            self._idle.put(player)


def _await_room() -> None:
    """On a slow machine, each job would otherwise be killed again before it could finish."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while Job.objects.filter(finished=None).count() > _LONGEST_BACKLOG:
        if time.monotonic() > give_up:
            return
        time.sleep(0.5)
