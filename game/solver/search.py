"""One greedy best-first search, from any state towards a goal.

It follows the subgoals that the heuristic suggests. Whenever they stop bringing the goal nearer,
every other turn goes to any subgoal at all, from states that have shown something new.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import NamedTuple

from game.engine.state import HOUR, State
from game.solver.heuristic import Goal, Heuristic, Subgoal
from game.solver.simulator import Path, Simulator
from game.solver.subgoals import run
from worlds.spec.reach.rules import Step

_GUIDED_STEPS = 12  # suggested subgoals that run alone after each gain
_IN_A_FIGHT = [Subgoal(Step(verb)) for verb in ("win", "slay", "flee")]

_Entry = tuple[tuple[int, ...], int, Path, Subgoal | None]


@dataclass(frozen=True)
class Strategy:
    dodge_bad_rolls: bool = False
    shuffle: Random | None = None
    max_stalled_work: float = inf  # work that may pass without the goal coming nearer


class NearMiss(NamedTuple):
    distance: int
    state: State


class Search:
    def __init__(
        self,
        heuristic: Heuristic,
        simulator: Simulator,
        goal: Goal,
        arrived: Callable[[State], bool],
        strategy: Strategy,
    ) -> None:
        self._heuristic, self._simulator, self._goal = heuristic, simulator, goal
        self._arrived, self._strategy = arrived, strategy
        self._suggested: list[_Entry] = []
        self._others: list[_Entry] = []
        self._order = count()
        self._earliest: dict[Hashable, int] = {}
        self._facts_seen: dict[int, int] = {}  # for each distance, all that has been true there
        self._guided_left = 0
        self._last_gain = simulator.allowance
        self.nearest: NearMiss | None = None

    def run(self, state: State) -> Path | None:
        """Return a path to the goal, or None if nothing is left to try. May raise OutOfBudget."""
        path: Path | None = Path(state)
        while not (path and self._arrived(path.state)):
            if path and not path.state.over:
                self._consider(path)
            stalled = self._last_gain - self._simulator.allowance > self._strategy.max_stalled_work
            if stalled or not (self._suggested or self._others):
                return None
            path = self._next()
        return path

    def _next(self) -> Path | None:
        self._guided_left -= 1
        guided = self._suggested and (
            self._guided_left > 0 or self._guided_left % 2 or not self._others
        )
        rank, _, path, subgoal = heappop(self._suggested if guided else self._others)
        if subgoal:
            return run(
                self._simulator, path, subgoal, dodge_bad_rolls=self._strategy.dodge_bad_rolls
            )
        self._simulator.spend()
        for each in self._shuffled(
            self._heuristic.every_subgoal(self._heuristic.position(path.state))
        ):
            heappush(self._others, (rank, next(self._order), path, each))
        return None

    def _consider(self, path: Path) -> None:
        state = path.state
        position, hour = self._heuristic.position(state), state.minutes // HOUR
        if self._earliest.get(position.key, hour + 1) <= hour:  # sooner may meet a deadline
            return
        self._earliest[position.key] = hour
        self._simulator.spend()
        if not (estimate := self._heuristic.estimate(position, self._goal)):
            return
        distance, order = estimate.distance + bool(state.enemies), next(self._order)
        if self.nearest is None or distance < self.nearest.distance:
            self.nearest, self._guided_left = NearMiss(distance, state), _GUIDED_STEPS
            self._last_gain = self._simulator.allowance
        subgoals = [*self._shuffled(estimate.subgoals), *(_IN_A_FIGHT if state.enemies else ())]
        for number, subgoal in enumerate(dict.fromkeys(subgoals)):
            heappush(self._suggested, ((distance, -order), number, path, subgoal))
        known = self._facts_seen.get(distance, 0)
        self._facts_seen[distance] = known | _as_bits(position.start.true)
        stale = self._facts_seen[distance] == known
        heappush(self._others, ((stale, distance), order, path, None))

    def _shuffled(self, subgoals: list[Subgoal]) -> list[Subgoal]:
        shuffle = self._strategy.shuffle
        return shuffle.sample(subgoals, len(subgoals)) if shuffle else subgoals


def _as_bits(nodes: set[int]) -> int:
    marks = bytearray(max(nodes) // 8 + 1)
    for node in nodes:
        marks[node >> 3] |= 1 << (node & 7)
    return int.from_bytes(marks, "little")
