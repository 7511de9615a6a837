"""Why something cannot be reached: the chain of needs down to one that nothing meets."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from worlds.spec.facts import Fact
from worlds.spec.reach.exploring import Reach, Start
from worlds.spec.reach.formulas import AtLeast
from worlds.spec.reach.graph import Graph, Node
from worlds.spec.reach.rules import Rule
from worlds.spec.vocabulary import TESTS

_AUTHORED = {*TESTS, "in_act", "released", "foe"} - {"fighting"}


@dataclass(frozen=True)
class Cause:
    kind: str  # "unmet", "circle", or "forbidden" by the goal itself
    nodes: tuple[Node, ...]  # the need that nothing meets, or those that wait on each other
    helpers: int = 0  # how many rules bring an unmet threshold nearer


class Blame:
    def __init__(
        self, graph: Graph, start: Start, reach: Reach, banned: Collection[int] = ()
    ) -> None:
        self._graph, self._reach, self._banned = graph, reach, banned
        self._needs = {
            number: [] if number in banned else [child for child in children if child not in reach]
            for number, children in enumerate(graph.children)
            if number not in reach
        }
        # That someone holds a thing is no lead, if nothing could make them drop it.
        deaths = (graph.facts["dead", key] for key in graph.world.cast)
        immortal = {number for number in deaths if not graph.children[number]}
        for source, targets in start.links.items():
            for target in targets if source not in immortal else ():
                if target in self._needs and source in self._needs:
                    self._needs[target].append(source)
        self._needed_by: dict[int, list[int]] = defaultdict(list)
        for number, needs in self._needs.items():
            for need in needs:
                self._needed_by[need].append(number)
        self._drop_false_leads()
        self._next: dict[int, int] = {}
        self._causes: dict[int, Cause] = {}
        for number in self._cut_off_places():
            self._needs[number] = []
        self._spread({n: self._unmet(n) for n, needs in self._needs.items() if not needs})

    def cause(self, number: int) -> Cause:
        while number in self._needs and number not in self._causes:
            circle = self._circle(number)
            cause = Cause("circle", tuple(self._graph.nodes[each] for each in circle))
            self._spread(dict.fromkeys(circle, cause))
        return self._causes.get(number) or self._unmet(number)

    def chain(self, number: int) -> list[Node]:
        """Return the nodes from this one down to its cause."""
        self.cause(number)
        numbers = [number]
        while numbers[-1] in self._next:
            numbers.append(self._next[numbers[-1]])
        return [self._graph.nodes[each] for each in numbers]

    def _unmet(self, number: int) -> Cause:
        helpers = sum(child in self._reach for child in self._graph.children[number])
        kind = "forbidden" if number in self._banned else "unmet"
        return Cause(kind, (self._graph.nodes[number],), helpers)

    def _drop_false_leads(self) -> None:
        """Drop ways that no author would think of, such as taking an item that lies nowhere."""
        idle = [n for n, needs in self._needs.items() if not needs and self._is_machinery(n)]
        for number in idle:
            if self._needs.pop(number, None) is None:
                continue
            for parent in self._needed_by[number]:
                if number in self._needs.get(parent, ()):
                    self._needs[parent].remove(number)
                    hopeless = self._graph.waits[parent] or not self._needs[parent]
                    if hopeless and self._is_machinery(parent):
                        idle.append(parent)

    def _is_machinery(self, number: int) -> bool:
        node = self._graph.nodes[number]
        return number not in self._banned and not is_authored(node)

    def _cut_off_places(self) -> list[int]:
        """Return places with no way in even with every exit open, which would blame each other.

        Where one has an exit to the rest of the map, it answers for all that lie behind it.
        """
        graph = self._graph
        places = {graph.facts["at", key] for key in graph.world.places}
        ways = defaultdict(list)
        entered = list(places - self._needs.keys())
        for place in places:
            for way in graph.children[place]:
                sources = places.intersection(graph.children[way])
                for source in sources:
                    ways[source].append(place)
                entered += [] if sources else [place]
        cut_off = places - _walk(entered, ways).keys()
        borders = [place for place in cut_off if not cut_off.issuperset(ways[place])]
        return sorted(cut_off.difference(_walk(borders, ways)).union(borders))

    def _spread(self, roots: dict[int, Cause]) -> None:
        self._causes |= roots
        queue = deque(roots)
        while queue:
            number = queue.popleft()
            for parent in self._needed_by[number]:
                if parent not in self._causes and number in self._needs.get(parent, ()):
                    self._causes[parent], self._next[parent] = self._causes[number], number
                    queue.append(parent)

    def _circle(self, number: int) -> list[int]:
        """Return the shortest circle of needs through the nearest miss."""
        while outside := self._below(number).keys() - _walk([number], self._needed_by).keys():
            number = max(outside)
        knot = self._below(number)
        misses = (n for n in knot if isinstance(self._graph.nodes[n], Rule))
        doors = [self._needs[n][0] for n in sorted(misses) if len(self._needs[n]) == 1]
        places = {self._graph.facts["at", key] for key in self._graph.world.places}
        first = min(doors or [number], key=places.__contains__)
        trail = _walk(self._needs[first], self._needs)
        circle = [first]
        while (step := trail[circle[-1]]) is not None:
            circle.append(step)
        return [first, *reversed(circle[1:])]

    def _below(self, number: int) -> dict[int, int | None]:
        return _walk([number], self._needs)


def is_authored(node: Node) -> bool:
    """Tell whether an author could have written this node in a condition."""
    if isinstance(node, Fact):
        return node.key[0] in _AUTHORED
    return isinstance(node, AtLeast)


def _walk(starts: Iterable[int], edges: dict[int, list[int]]) -> dict[int, int | None]:
    """Search breadth first, and map each node found to the one before it."""
    found: dict[int, int | None] = dict.fromkeys(starts)
    queue = deque(found)
    while queue:
        number = queue.popleft()
        for following in edges.get(number, ()):
            if following not in found:
                found[following] = number
                queue.append(following)
    return found
