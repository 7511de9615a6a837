"""Finds a route by repeating the search with other strategies."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.engine.formatting import counted, listing
from game.engine.state import State
from game.solver.heuristic import Heuristic
from game.solver.search import NearMiss, Search, Strategy
from game.solver.simulator import Action, OutOfBudget, Path, Simulator
from game.solver.typed_steps import Untypable, as_typed_steps
from worlds.spec.reach.formulas import Formula

# Work is turns played and states weighed. A search may do this much, and so much more for each
# step that its goal seems to be away. It stops sooner if the first amount brings it no nearer.
_WORK = 200
_WORK_PER_STEP = 20
SEARCHES = 8
_PREPARING_SEARCHES = (2, 3, 7)  # the searches that gather gear and company first
_MOST_NAMED = 3
# For all of a world's second and later searches. Work counts for more in a larger world.
_RETRY_BUDGET = 80_000_000


class Solution(NamedTuple):
    steps: tuple[str, ...]  # as a player would type them
    end: State


class Target(NamedTuple):
    needs: Formula
    arrived: Callable[[State], bool]


def to_ending(heuristic: Heuristic, ending: str) -> Target:
    return Target(heuristic.endings[ending], lambda state: state.ending == ending)


def to_any_ending(heuristic: Heuristic, *, alive: bool) -> Target:
    needs = heuristic.any_ending_alive if alive else heuristic.any_ending
    return Target(needs, lambda state: bool(state.ending) and state.sheet.hp >= alive)


class Budget:
    """The work left for repeated searches, shared by every goal of a world."""

    def __init__(self) -> None:
        self.left = _RETRY_BUDGET


class RouteFinder:
    def __init__(self, heuristic: Heuristic, target: Target, budget: Budget | None = None) -> None:
        self._heuristic, self._target, self._budget = heuristic, target, budget or Budget()
        self.cut_short = False
        self._untypable: set[Action] = set()
        self._misses: list[NearMiss] = []

    def solutions(self, starts: Iterable[State]) -> Iterator[Solution]:
        """Search once from each start. Later searches dodge bad rolls and may do more work."""
        for number, state in enumerate(starts):
            if number and self._budget.left <= 0:
                self.cut_short = True
                return
            try:
                if path := self._search(number, state):
                    yield Solution(as_typed_steps(self._heuristic.world, path), path.state)
            except Untypable as error:
                self._untypable.add(error.action)

    def nearest_miss(self) -> str:
        if not self._misses:
            return ""
        state = min(self._misses, key=lambda miss: miss.distance).state
        lacking = self._heuristic.still_needed(state, self._heuristic.goal(self._target.needs))
        needs = f", still lacking {listing(lacking[:_MOST_NAMED])}" if lacking else ""
        return f'It came nearest at "{state.place}", after {counted(state.turn, "step")}{needs}.'

    def _search(self, number: int, state: State) -> Path | None:
        heuristic = self._heuristic
        goal = heuristic.goal(
            self._target.needs, preparing=state.sheet.hero * (number in _PREPARING_SEARCHES)
        )
        if not (estimate := heuristic.estimate(heuristic.position(state), goal)) and not state.over:
            return None
        steps = min(estimate.distance if estimate else 0, len(heuristic.graph.nodes))
        effort = 1 + min(number, SEARCHES) / 2
        allowance = int((_WORK + _WORK_PER_STEP * steps) * effort)
        simulator = Simulator(heuristic.world, allowance, self._untypable)
        strategy = Strategy(number > 0, Random(number) if number > 3 else None, _WORK * effort)
        search = Search(heuristic, simulator, goal, self._target.arrived, strategy)
        with suppress(OutOfBudget):
            if path := search.run(state):
                return path
        if number:
            self._budget.left -= (allowance - simulator.allowance) * len(heuristic.graph.nodes)
        self._misses += [search.nearest] if search.nearest else []
        return None
