"""One greedy best-first search, from any state towards a goal.

It follows the errands that the guide's guess suggests. Whenever they stop bringing the goal nearer,
every other turn goes to any errand at all, from states that have shown something new.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import NamedTuple

from game.engine.state import HOUR, State
from game.playtest.routes.heuristic import Errand, Goal, Guide
from game.playtest.routes.paths import Trail, Walker
from game.playtest.routes.subgoals import run
from worlds.spec.reach.rules import Step

_TRUST = 12  # errands that are run on the guide's word alone, after each gain
_IN_A_FIGHT = [Errand(Step(verb)) for verb in ("win", "slay", "flee")]

_Entry = tuple[tuple[int, ...], int, Trail, Errand | None]


@dataclass(frozen=True)
class Manner:
    sly: bool = False
    shuffle: Random | None = None
    patience: float = inf  # work that may pass without the goal coming nearer


class Miss(NamedTuple):
    distance: int
    state: State


class Search:
    def __init__(
        self,
        guide: Guide,
        walker: Walker,
        goal: Goal,
        arrived: Callable[[State], bool],
        manner: Manner,
    ) -> None:
        self._guide, self._walker, self._goal = guide, walker, goal
        self._arrived, self._manner = arrived, manner
        self._suggested: list[_Entry] = []
        self._others: list[_Entry] = []
        self._order = count()
        self._earliest: dict[Hashable, int] = {}
        self._known: dict[int, int] = {}  # for each distance, all that has been true there
        self._trust = 0
        self._last_gain = walker.allowance
        self.nearest: Miss | None = None

    def run(self, state: State) -> Trail | None:
        """Raises OutOfWork, or returns None when there is nothing worth trying."""
        trail: Trail | None = Trail(state)
        while not (trail and self._arrived(trail.state)):
            if trail and not trail.state.over:
                self._consider(trail)
            weary = self._last_gain - self._walker.allowance > self._manner.patience
            if weary or not (self._suggested or self._others):
                return None
            trail = self._next()
        return trail

    def _next(self) -> Trail | None:
        self._trust -= 1
        guided = self._suggested and (self._trust > 0 or self._trust % 2 or not self._others)
        rank, _, trail, errand = heappop(self._suggested if guided else self._others)
        if errand:
            return run(self._walker, trail, errand, sly=self._manner.sly)
        self._walker.spend()
        for each in self._shuffled(self._guide.every_errand(self._guide.bearing(trail.state))):
            heappush(self._others, (rank, next(self._order), trail, each))
        return None

    def _consider(self, trail: Trail) -> None:
        state = trail.state
        bearing, hour = self._guide.bearing(state), state.minutes // HOUR
        if self._earliest.get(bearing.key, hour + 1) <= hour:  # sooner may meet a deadline
            return
        self._earliest[bearing.key] = hour
        self._walker.spend()
        if not (estimate := self._guide.estimate(bearing, self._goal)):
            return
        distance, order = estimate.distance + bool(state.enemies), next(self._order)
        if self.nearest is None or distance < self.nearest.distance:
            self.nearest, self._trust = Miss(distance, state), _TRUST
            self._last_gain = self._walker.allowance
        errands = [*self._shuffled(estimate.errands), *(_IN_A_FIGHT if state.enemies else ())]
        for number, errand in enumerate(dict.fromkeys(errands)):
            heappush(self._suggested, ((distance, -order), number, trail, errand))
        known = self._known.get(distance, 0)
        self._known[distance] = known | _as_bits(bearing.start.true)
        stale = self._known[distance] == known
        heappush(self._others, ((stale, distance), order, trail, None))

    def _shuffled(self, errands: list[Errand]) -> list[Errand]:
        shuffle = self._manner.shuffle
        return shuffle.sample(errands, len(errands)) if shuffle else errands


def _as_bits(nodes: set[int]) -> int:
    marks = bytearray(max(nodes) // 8 + 1)
    for node in nodes:
        marks[node >> 3] |= 1 << (node & 7)
    return int.from_bytes(marks, "little")
