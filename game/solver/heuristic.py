"""Uses the reachability graph to estimate the distance to a goal and suggest what to try next."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.engine.actions.passing_time import MAX_WAIT_HOURS
from game.engine.state import State
from game.solver.situations import situation_of
from worlds.spec.facts import Fact, Key, fact
from worlds.spec.reach.blame import is_authored
from worlds.spec.reach.exploring import Reach, Scope, Start, explore, start_from
from worlds.spec.reach.formulas import CLOCKS, AtLeast, Formula, Gate, any_of, at_least, has
from worlds.spec.reach.graph import Graph
from worlds.spec.reach.reasons import written
from worlds.spec.reach.rules import Rule, Step
from worlds.spec.reach.situation import Situation
from worlds.spec.reach.story import alive_at, ending_needs
from worlds.spec.world import World

_MISSED_EXTRA_COST = 12  # so that giving up on a sword never looks like progress


class Subgoal(NamedTuple):
    """A step, and the place to go to first."""

    step: Step
    place: str | None = None
    hours: int = 1  # for waiting


class Goal(NamedTuple):
    node: int
    blockers: Collection[int]
    extras: Sequence[int] = ()  # worth having on the way, though the goal does not ask for them
    scope: Scope | None = None


@dataclass(frozen=True, slots=True)
class Position:
    now: Situation
    start: Start
    key: Hashable  # equal for states that the world's conditions cannot tell apart


class Estimate(NamedTuple):
    distance: int
    subgoals: list[Subgoal]  # those on the estimated route that can be run now, nearest first


class Heuristic:
    def __init__(self, world: World) -> None:
        self.world = world
        self.endings = {key: ending_needs(world, key) for key in world.endings}
        beats = (fact("done", key) for key in world.beats)
        self.graph = Graph(world, [*self.endings.values(), *beats, *map(has, world.items)])
        self._places = {self.graph.facts["at", key]: key for key in world.places}

    @cached_property
    def any_ending(self) -> Formula:
        return any_of(*self.endings.values())

    @cached_property
    def any_ending_alive(self) -> Formula:
        return any_of(*map(alive_at, self.endings.values()))

    @cached_property
    def _timed_thresholds(self) -> list[tuple[int, int]]:
        """Return the thresholds that waiting brings nearer, each with its step size."""
        thresholds = self.graph.thresholds.items()
        terms = ((n, key[0], factor) for n, each in thresholds for key, factor in each.terms)
        return [(n, CLOCKS[name]) for n, name, factor in terms if name in CLOCKS and factor > 0]

    def goal(self, needs: Formula, *, preparing: str = "") -> Goal:
        """Build a goal. `preparing` names a hero who should first gather gear and companions."""
        extras = (
            [*_useful_gear(self.world, preparing), *_companions_needed(needs)] if preparing else []
        )
        nodes = [*map(self.graph.add, extras)]
        node = self.graph.add(needs)
        return Goal(node, self.graph.spoilers_of(needs), nodes, Scope(self.graph, [node, *nodes]))

    def position(self, state: State) -> Position:
        now = situation_of(self.world, state)
        start = start_from(self.graph, now)
        # Doubled, since -1 and -2 have the same hash.
        measures = frozenset((k, 2 * n) for k, n in now.measures.items() if k[0] not in CLOCKS)
        waits = tuple(start.short.get(n, 0) // stride for n, stride in self._timed_thresholds)
        foes = tuple((foe.beast, foe.place, foe.hp) for foe in state.foes)
        places = frozenset(link for link in now.links if link[0] != ("fled",))
        # A search keeps the key of every state, and in a large world the whole is 100 kB.
        key = hash((frozenset(start.true), measures, places, foes, waits))
        return Position(now, start, key)

    def estimate(self, position: Position, goal: Goal) -> Estimate | None:
        """Estimate the distance to the goal. None proves that the goal is unreachable."""
        reach = explore(self.graph, position.start, banned=goal.blockers, scope=goal.scope)
        if goal.node not in reach:
            return None
        extras = [extra_goal for extra_goal in goal.extras if extra_goal in reach]
        way = reach.behind([goal.node, *extras])
        rules = self._rules(way)
        distance = sum(rule.cost for rule in rules.values())
        distance += sum(reach.extra.get(node, 0) for node in way)
        distance += _MISSED_EXTRA_COST * (len(goal.extras) - len(extras))
        hours = self._hours_to_wait(position, way)
        subgoals = self._subgoals(reach, rules, hours)
        if extras:
            first = set(self._subgoals(reach, self._rules(reach.behind(extras)), hours))
            subgoals.sort(key=lambda subgoal: subgoal not in first)
        return Estimate(distance, subgoals)

    def still_needed(self, state: State, goal: Goal) -> list[str]:
        """List the conditions unmet on the estimated route, in order, as authors write them."""
        start = self.position(state).start
        reach = explore(self.graph, start, banned=goal.blockers)
        lacking = sorted(set(reach.behind([goal.node])) - start.true, key=list(reach.costs).index)
        return [written(self.graph.nodes[n]) for n in lacking if is_authored(self.graph.nodes[n])]

    def every_subgoal(self, position: Position) -> list[Subgoal]:
        """List every step that needs at most a walk first, whether or not it seems to help."""
        rules = self._rules(range(len(self.graph.nodes)))
        non_travel = {n for n, rule in rules.items() if rule.step and rule.step.verb != "go"}
        reach = explore(self.graph, position.start, muted=non_travel)
        subgoals = [
            Subgoal(step, self._destination(reach, n))
            for n in reach.costs
            if n in rules and (step := rules[n].step)
        ]
        waits = (Subgoal(Step("wait"), hours=hours) for hours in (1, 6))
        return list(dict.fromkeys([*subgoals, *waits]))

    def _rules(self, numbers: Iterable[int]) -> dict[int, Rule]:
        nodes = self.graph.nodes
        return {n: node for n in numbers if isinstance(node := nodes[n], Rule)}

    def _subgoals(self, reach: Reach, rules: dict[int, Rule], hours: int) -> list[Subgoal]:
        later: set[int] = set()  # nodes that need more than a walk first
        steps: dict[int, Step] = {}
        for node, supports in reach.supports.items():
            step = rules[node].step if node in rules else None
            if not later.isdisjoint(supports):
                later.add(node)
            elif step:
                steps[node] = step
                if step.verb != "go":
                    later.add(node)
        on_the_way = {each for node in steps for each in self._walk_to(reach, node)}
        ends = sorted(
            steps.keys() - on_the_way, key=lambda n: (steps[n].verb == "go", reach.costs[n])
        )
        subgoals = (Subgoal(steps[n], self._destination(reach, n), hours) for n in ends)
        return list(dict.fromkeys(subgoals))

    def _walk_to(self, reach: Reach, rule: int) -> set[int]:
        """Return the nodes met by walking to a rule's place, except walks that trigger a beat."""
        found, pending = set(), list(reach.supports[rule])
        for node in pending:
            if node not in found and (self._is_travel(node) or not self._is_authored_rule(node)):
                found.add(node)
                pending += reach.supports[node]
        return found

    def _is_travel(self, number: int) -> bool:
        node = self.graph.nodes[number]
        return isinstance(node, Rule) and bool(node.step and node.step.verb == "go")

    def _destination(self, reach: Reach, rule: int) -> str | None:
        spots, pending = [], list(reach.supports[rule])
        for node in pending:
            if node in self._places:
                spots.append(node)
            elif not self._is_authored_rule(node) and node not in self.graph.thresholds:
                pending += reach.supports[node]
        return self._places[max(spots, key=reach.costs.__getitem__)] if spots else None

    def _is_authored_rule(self, number: int) -> bool:
        """Return whether the author wrote the rule, in which case it may have fired elsewhere."""
        node = self.graph.nodes[number]
        return isinstance(node, Rule) and bool(node.at)

    def _hours_to_wait(self, position: Position, way: list[int]) -> int:
        unmet = (self.graph.thresholds[node] for node in way if node in position.start.short)
        timed = (each for each in unmet if any(key[0] in CLOCKS for key, _ in each.terms))
        return min((_hours_until(position.now, each) for each in timed), default=1)


def _hours_until(now: Situation, threshold: AtLeast) -> int:
    def is_met(hours: int) -> bool:
        total = sum(factor * _measure_after(now, key, hours) for key, factor in threshold.terms)
        return total >= threshold.least

    return next(filter(is_met, range(1, MAX_WAIT_HOURS)), MAX_WAIT_HOURS)


def _measure_after(now: Situation, measure: Key, hours: int) -> int:
    days, hour = divmod(now.measures["hour",] + hours, 24)
    if measure == ("hour",):
        return hour
    passing = {"day": days, "hours_since": hours, "overdue": hours}
    return now.measures[measure] + passing.get(measure[0], 0)


def _companions_needed(needs: Formula) -> Iterator[Formula]:
    if isinstance(needs, Gate):
        for part in needs.parts:
            yield from _companions_needed(part)
    elif isinstance(needs, Fact) and needs.holds and needs.key[0] == "here":
        yield fact("companion", needs.key[1])


def _useful_gear(world: World, hero: str) -> list[Formula]:
    sheet = world.heroes[hero]
    weapons = {k: item.damage.average for k, item in world.gear.items() if item.damage}
    carried = max((weapons.get(key, 0) for key in sheet.items), default=0)
    better = sorted((key for key in weapons if weapons[key] > carried), key=weapons.__getitem__)
    wearable = (k for k, item in world.gear.items() if item.armor > 0 and not item.consumable)
    cures = (k for k, item in world.gear.items() if any(do.name == "heal" for do in item.do))
    return [
        *(any_of(*map(has, better[number:])) for number in range(len(better))),
        *(fact("equipped", key) for key in wearable),
        any_of(*map(has, cures)),
        at_least(sheet.hp, "hp"),
    ]
