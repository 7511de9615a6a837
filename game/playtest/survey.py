"""Finds a route for each ending and hero by walkthrough or search, or proves that none exists."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice

from game.engine.state import State
from game.playtest.results import Result, Route, StaleWalkthrough
from game.playtest.session import Session
from game.playtest.walkthroughs import Replay, replay
from game.solver.heuristic import Heuristic
from game.solver.route_finder import SEARCHES, Budget, RouteFinder, Target, to_any_ending, to_ending
from worlds.spec.reach.prospects import Prospects
from worlds.spec.reach.reasons import Reason
from worlds.spec.reach.situation import opening
from worlds.spec.world import Walkthrough, World

_UNKNOWN = "The search found no route, nor a proof that there is none."
_CUT_SHORT = "It stopped early, having done all the searching that one playtest may."


class Survey:
    def __init__(self, world: World, retrying: Callable[[int], None] = lambda tries: None) -> None:
        """`retrying` is called before each goal's second and later searches."""
        self._retrying, self._budget = retrying, Budget()
        self.heuristic = Heuristic(world)
        self.stale: list[StaleWalkthrough] = []
        self._world = world
        self._prospects: dict[tuple[str, ...], Prospects] = {}
        self._routes: dict[Route, State] = {}
        for number, walkthrough in enumerate(world.walkthroughs, 1):
            if not (played := self._replay(walkthrough, authored=True)).reached:
                self.stale.append(_stale(number, walkthrough, played))

    @property
    def final_states(self) -> list[State]:
        return list(self._routes.values())

    def ending(self, key: str) -> Result:
        if known := [route for route in self._routes if route.ending == key]:
            return Result(key, "found", min(known, key=lambda route: len(route.steps)))
        heroes = [hero for hero in self._world.heroes if not self._why_not(key, hero)]
        if not heroes:
            reason = self._why_not(key, *self._world.heroes) or self._why_not(key, self._first_hero)
            assert reason
            return _impossible(key, reason)
        # Those with no route yet go first, which saves a search of their own.
        heroes.sort(key=lambda hero: bool(self._routes_of(hero, alive=True)))
        return self._search(key, to_ending(self.heuristic, key), heroes)

    def hero(self, key: str) -> Result:
        """Find a route for a hero, preferring one that ends alive, since dying proves little."""
        for alive in (True, False):
            if known := self._routes_of(key, alive=alive):
                return Result(key, "found", min(known, key=lambda route: len(route.steps)))
            result = self._search(key, to_any_ending(self.heuristic, alive=alive), [key])
            if result.route:
                return result
        reasons = [self._why_not(ending, key) for ending in self._world.endings]
        return _impossible(key, reasons[0]) if reasons[0] and all(reasons) else result

    @property
    def _first_hero(self) -> str:
        return next(iter(self._world.heroes))

    def _routes_of(self, hero: str, *, alive: bool) -> list[Route]:
        routes = self._routes.items()
        return [route for route, end in routes if route.hero == hero and end.sheet.hp >= alive]

    def _why_not(self, ending: str, *heroes: str) -> Reason | None:
        if heroes not in self._prospects:
            openings = (opening(self._world, hero) for hero in heroes)
            self._prospects[heroes] = Prospects(self.heuristic.graph, *openings)
        return self._prospects[heroes].why_impossible(ending)

    def _search(self, key: str, target: Target, heroes: Sequence[str]) -> Result:
        finder = RouteFinder(self.heuristic, target, self._budget)
        for steps, end in finder.solutions(self._starts(heroes)):
            found = {"ending": end.ending, "hero": end.sheet.hero, "seed": end.seed}
            if self._replay(Walkthrough.model_validate({**found, "steps": steps})).reached:
                return Result(key, "found", Route(str(end.ending), end.sheet.hero, end.seed, steps))
        cut_short = _CUT_SHORT * finder.cut_short
        why = (_UNKNOWN, finder.nearest_miss(), cut_short, "A walkthrough would settle it.")
        return Result(key, "unknown", why=" ".join(filter(None, why)))

    def _starts(self, heroes: Sequence[str]) -> Iterator[State]:
        turns = islice(cycle(heroes), max(SEARCHES, len(heroes)))
        for seed, hero in enumerate(turns):
            if seed:
                self._retrying(seed + 1)
            yield Session(self._world, hero, seed).state

    def _replay(self, walkthrough: Walkthrough, *, authored: bool = False) -> Replay:
        played = replay(self._world, walkthrough)
        if played.reached:
            hero, seed = walkthrough.hero or self._first_hero, walkthrough.seed
            route = Route(walkthrough.ending, hero, seed, walkthrough.steps, authored)
            self._routes[route] = played.session.state
        return played


def _impossible(key: str, reason: Reason) -> Result:
    return Result(key, "impossible", None, reason.condition, f"{reason.text} {reason.fix}")


def _stale(number: int, walkthrough: Walkthrough, played: Replay) -> StaleWalkthrough:
    state, failed_step = played.session.state, played.failed_step
    if state.ending:
        why = f'It comes to "{state.ending}" instead.'
    else:
        why = "The hero falls." if state.fallen else "Its steps run out first."
    step = failed_step.number if failed_step else None
    return StaleWalkthrough(number, walkthrough.ending, step, f"{why} {failed_step or ''}".strip())
