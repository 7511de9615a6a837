"""Searches again and again, each time in another way, until a route is found."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.engine.formatting import counted, listing
from game.engine.state import State
from game.playtest.routes.heuristic import Guide
from game.playtest.routes.paths import Action, OutOfWork, Trail, Walker
from game.playtest.routes.search import Manner, Miss, Search
from game.playtest.routes.typed_steps import Unsayable, in_words
from worlds.spec.reach.formulas import Formula

# Work is turns played and states weighed. A search may do this much, and so much more for each
# step that its goal seems to be away. It stops sooner if the first amount brings it no nearer.
_WORK = 200
_WORK_PER_STEP = 20
SEARCHES = 8
_PREPARED = (2, 3, 7)  # the searches that gather gear and company first
_MOST_NAMED = 3
# For all of a world's second and later searches. Work counts for more in a larger world.
_RETRYING = 80_000_000


class Way(NamedTuple):
    steps: tuple[str, ...]  # as a player would type them
    end: State


class Aim(NamedTuple):
    needs: Formula
    arrived: Callable[[State], bool]


def to_ending(guide: Guide, ending: str) -> Aim:
    return Aim(guide.endings[ending], lambda state: state.ending == ending)


def to_any_ending(guide: Guide, *, standing: bool) -> Aim:
    needs = guide.any_ending_alive if standing else guide.any_ending
    return Aim(needs, lambda state: bool(state.ending) and state.sheet.hp >= standing)


class Budget:
    """What is left for trying again, shared by every goal of a world."""

    def __init__(self) -> None:
        self.left = _RETRYING


class Hunt:
    def __init__(self, guide: Guide, aim: Aim, budget: Budget | None = None) -> None:
        self._guide, self._aim, self._budget = guide, aim, budget or Budget()
        self.cut_short = False
        self._unsayable: set[Action] = set()
        self._misses: list[Miss] = []

    def ways(self, starts: Iterable[State]) -> Iterator[Way]:
        """One search from each start. The first is plain; later ones are sly, and more patient."""
        for number, state in enumerate(starts):
            if number and self._budget.left <= 0:
                self.cut_short = True
                return
            try:
                if trail := self._search(number, state):
                    yield Way(in_words(self._guide.world, trail), trail.state)
            except Unsayable as fault:
                self._unsayable.add(fault.action)

    def nearest_miss(self) -> str:
        if not self._misses:
            return ""
        state = min(self._misses, key=lambda miss: miss.distance).state
        lacking = self._guide.still_needed(state, self._guide.goal(self._aim.needs))
        needs = f", still lacking {listing(lacking[:_MOST_NAMED])}" if lacking else ""
        return f'It came nearest at "{state.place}", after {counted(state.turn, "step")}{needs}.'

    def _search(self, number: int, state: State) -> Trail | None:
        guide = self._guide
        goal = guide.goal(self._aim.needs, preparing=state.sheet.hero * (number in _PREPARED))
        if not (estimate := guide.estimate(guide.bearing(state), goal)) and not state.over:
            return None
        steps = min(estimate.distance if estimate else 0, len(guide.graph.nodes))
        effort = 1 + min(number, SEARCHES) / 2
        allowance = int((_WORK + _WORK_PER_STEP * steps) * effort)
        walker = Walker(guide.world, allowance, self._unsayable)
        manner = Manner(number > 0, Random(number) if number > 3 else None, _WORK * effort)
        search = Search(guide, walker, goal, self._aim.arrived, manner)
        with suppress(OutOfWork):
            if trail := search.run(state):
                return trail
        if number:
            self._budget.left -= (allowance - walker.allowance) * len(guide.graph.nodes)
        self._misses += [search.nearest] if search.nearest else []
        return None
