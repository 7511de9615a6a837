"""Searches the graph from a situation, cheapest first, until nothing new is reached."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush

from worlds.spec.reach.graph import Graph
from worlds.spec.reach.rules import Rule
from worlds.spec.reach.situation import Situation


@dataclass
class Start:
    true: set[int]
    short: dict[int, int]  # how far each other threshold is from being met
    links: dict[int, list[int]]


@dataclass
class Reach:
    """Each node that was reached, with its cost and the nodes through which it was."""

    costs: dict[int, int] = field(default_factory=dict)
    supports: dict[int, Collection[int]] = field(default_factory=dict)
    extra: dict[int, int] = field(default_factory=dict)  # for a threshold, the cost of repeating

    def __contains__(self, node: int) -> bool:
        return node in self.costs

    def behind(self, goals: Iterable[int]) -> list[int]:
        """Return the goals, and all that they were reached through."""
        found = list(goals)
        seen = set(found)
        for node in found:
            for support in self.supports[node]:
                if support not in seen:
                    seen.add(support)
                    found.append(support)
        return found


class Scope:
    """The part of a graph that some goals may need. Exploring it alone gives them the same ways."""

    def __init__(self, graph: Graph, goals: Iterable[int]) -> None:
        found = [*dict.fromkeys((*goals, *graph.anchors))]
        self.nodes = nodes = set(found)
        for node in found:
            found += (fresh := [child for child in graph.children[node] if child not in nodes])
            nodes.update(fresh)
        self.parents = [[n for n in parents if n in nodes] for parents in graph.parents]
        self.feeds = [[each for each in feeds if each[0] in nodes] for feeds in graph.feeds]
        self.given = [node for node in graph.given if node in nodes]

    def narrow(self, start: Start) -> Start:
        links = {key: [n for n in ends if n in self.nodes] for key, ends in start.links.items()}
        return Start(start.true & self.nodes, start.short, links)


def start_from(graph: Graph, *situations: Situation) -> Start:
    """Return where exploring starts. Of several situations, it takes the best of each."""
    start = Start(set(), {}, defaultdict(list))
    facts = graph.facts
    for now in situations:
        start.true.update(facts[key] for key in now.facts if key in facts)
        start.true.update(number for key, number in graph.absences.items() if key not in now.facts)
        for number, (terms, short) in graph.thresholds.items():
            for key, factor in terms:
                short -= factor * now.measures.get(key, 0)
            if short <= 0:
                start.true.add(number)
            else:
                start.short[number] = min(short, start.short.get(number, short))
        for source, target in now.links:
            if target in facts:
                start.links[facts[source]].append(facts[target])
    return start


def explore(
    graph: Graph,
    start: Start,
    *,
    banned: Collection[int] = (),
    muted: Collection[int] = (),
    scope: Scope | None = None,
) -> Reach:
    """Find all that can be reached. A banned node never is, and a muted one leads to nothing."""
    wiring, start = (scope, scope.narrow(start)) if scope else (graph, start)
    reach, tally = Reach(), _Tally(graph, start)
    costs, supports, parents, waits = reach.costs, reach.supports, wiring.parents, graph.waits
    waiting, totals = waits.copy(), [0] * len(waits)
    heap: list[tuple[int, int, int, Collection[int]]] = [(0, 0, n, ()) for n in start.true]
    heap += [(_price(graph, n), 0, n, ()) for n in wiring.given]
    heapify(heap)
    while heap:
        cost, extra, node, support = heappop(heap)
        if node in costs or node in banned:
            continue
        costs[node], supports[node] = cost, support
        if extra:
            reach.extra[node] = extra
        if node in muted:
            continue
        for parent in parents[node]:
            if waits[parent]:
                totals[parent] += cost
                waiting[parent] -= 1
                if not waiting[parent] and parent not in start.true:
                    total = totals[parent] + _price(graph, parent)
                    heappush(heap, (total, 0, parent, graph.children[parent]))
            elif parent not in costs and parent not in start.true:
                heappush(heap, (cost, 0, parent, (node,)))
        for target in start.links.get(node, ()):
            heappush(heap, (cost, 0, target, (node,)))
        for threshold, gain in wiring.feeds[node]:
            if threshold not in start.true and (met := tally.add(threshold, node, gain, cost)):
                heappush(heap, met)
    return reach


def _price(graph: Graph, number: int) -> int:
    node = graph.nodes[number]
    return node.cost if isinstance(node, Rule) else 0


class _Tally:
    """What the rules reached so far could add towards each threshold."""

    def __init__(self, graph: Graph, start: Start) -> None:
        self._graph = graph
        self._short = dict(start.short)
        self._helpers: dict[int, tuple[int, ...]] = {}
        self._spent: dict[int, int] = {}

    def add(
        self, threshold: int, number: int, gain: int, cost: int
    ) -> tuple[int, int, int, tuple[int, ...]] | None:
        """Count a rule towards a threshold, and return the way to it if that completes one."""
        # One that joined the graph after the start was taken is some later goal's.
        rule, short = self._graph.nodes[number], self._short.get(threshold, 0)
        if short <= 0:
            return None
        helpers = (*self._helpers.get(threshold, ()), number)
        cost += self._spent.get(threshold, 0)
        if isinstance(rule, Rule) and rule.repeats:
            again = (short - 1) // gain * max(1, rule.cost)
            return cost + again, again, threshold, helpers
        self._short[threshold] -= gain
        self._helpers[threshold], self._spent[threshold] = helpers, cost
        return (cost, 0, threshold, helpers) if gain >= short else None
