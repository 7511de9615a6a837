"""A world's rules as a graph of numbered nodes, holding only what some goal may need."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeGuard

from worlds.spec.facts import Fact, Key, Shift, fact
from worlds.spec.reach.beats import beat_rules, topic_rules
from worlds.spec.reach.formulas import AtLeast, Formula, Gate, any_of, at_least
from worlds.spec.reach.rules import Rule, Step
from worlds.spec.reach.story import story_rules
from worlds.spec.reach.verbs import meeting, rules_for, verb_rules
from worlds.spec.world import World

Node = Formula | Rule

# Once a rule has made one of these true it is certainly true, and only a rule can undo that.
_CERTAIN = ("flag", "done", "dead", "visited", "reached")


class Graph:
    def __init__(self, world: World, goals: Iterable[Formula] = ()) -> None:
        self.world = world
        self.nodes: list[Node] = []
        self.numbers: dict[Node, int] = {}
        self.children: list[list[int]] = []
        self.parents: list[list[int]] = []
        self.feeds: list[list[tuple[int, int]]] = []  # thresholds that a rule helps, and how much
        self.waits: list[int] = []  # how many children a node needs, or 0 if any one will do
        self.facts: dict[Key, int] = {}
        self.absences: dict[Key, int] = {}
        self.thresholds: dict[int, AtLeast] = {}
        self.given: list[int] = []
        self._makers: dict[Fact, list[Rule]] = defaultdict(list)
        self._movers: dict[Key, list[tuple[Rule, int]]] = defaultdict(list)
        self._unwired: list[int] = []
        sections = (beat_rules, topic_rules, story_rules, verb_rules)
        for rule in chain.from_iterable(section(world) for section in sections):
            self._file(rule)
        for stands in [each for each in self._makers if each.key[0] == "stands"]:
            self._file(meeting(stands))
        # A situation's links start from these, whatever the goals are.
        places = (fact("at", key) for key in world.places)
        people = (fact(name, key) for name in ("dead", "companion") for key in world.cast)
        self.anchors = [self.add(goal) for goal in (*places, *people, fact("fled"))]
        for goal in goals:
            self.add(goal)

    def add(self, goal: Formula) -> int:
        number = self._number(goal)
        while self._unwired:
            self._wire(self._unwired.pop())
        return number

    def steps(self, wanted: Callable[[Step], bool] = bool) -> set[int]:
        """Return the rules that wait for the player."""
        rules = ((n, node) for n, node in enumerate(self.nodes) if isinstance(node, Rule))
        return {number for number, rule in rules if rule.step and wanted(rule.step)}

    def movers_of(self, measure: Key) -> list[Rule]:
        return [rule for rule, _ in self._movers.get(measure, ())]

    def spoilers_of(self, goal: Formula) -> set[int]:
        """Return what would put the goal out of reach for good, by making true what it denies."""
        parts = goal.parts if isinstance(goal, Gate) and goal.every else (goal,)
        denied = (part for part in parts if isinstance(part, Fact) and not part.holds)
        lasting = (f.key for f in denied if f.key[0] in _CERTAIN and not self._makers.get(f))
        facts = [self.facts[key] for key in lasting if key in self.facts]
        return {*facts, *(rule for number in facts for rule in self.children[number])}

    def _file(self, rule: Rule) -> None:
        for result in rule.results:
            if isinstance(result, Shift):
                self._movers[result.measure].append((rule, result.amount))
            else:
                self._makers[result].append(rule)

    def _number(self, node: Node) -> int:
        if (number := self.numbers.get(node)) is None:
            number = self.numbers[node] = len(self.nodes)
            self.nodes.append(node)
            self.waits.append(0)
            for table in (self.children, self.parents, self.feeds):
                table.append([])
            self._unwired.append(number)
        return number

    def _wire(self, number: int) -> None:
        node = self.nodes[number]
        if isinstance(node, AtLeast):
            self._wire_threshold(number, node)
        elif isinstance(node, Fact):
            (self.facts if node.holds else self.absences)[node.key] = number
            self._join(number, [*self._makers.get(node, ()), *rules_for(self.world, node)])
        elif isinstance(node, Gate) and not node.every:
            self._join(number, (Gate(True, (p,)) if _is_a_price(p) else p for p in node.parts))
        else:
            whole = node.needs if isinstance(node, Rule) else node
            parts = whole.parts if isinstance(whole, Gate) and whole.every else (whole,)
            self._join(number, [*parts, *_wealth_for(parts), *_in_one_place(parts)])
            self.waits[number] = len(self.children[number])
            if not self.waits[number]:
                self.given.append(number)

    def _join(self, number: int, children: Iterable[Node]) -> None:
        self.children[number] = list(dict.fromkeys(map(self._number, children)))
        for child in self.children[number]:
            self.parents[child].append(number)

    def _wire_threshold(self, number: int, threshold: AtLeast) -> None:
        self.thresholds[number] = threshold
        gains: dict[int, int] = defaultdict(int)
        for measure, factor in threshold.terms:
            for rule, amount in self._movers.get(measure, ()):
                if amount * factor > 0:
                    gains[self._number(rule)] += amount * factor
        self.children[number] = list(gains)
        for child, gain in gains.items():
            self.feeds[child].append((number, gain))


def _is_a_price(part: Formula) -> TypeGuard[AtLeast]:
    return isinstance(part, AtLeast) and part.terms == ((("gold",), 1),)


def _wealth_for(parts: tuple[Formula, ...]) -> Iterator[Formula]:
    """Require wealth for each price, or buying and selling would seem to make endless money."""
    return (at_least(part.least, "wealth") for part in parts if _is_a_price(part))


def _in_one_place(parts: tuple[Formula, ...]) -> Iterator[Formula]:
    """Require that someone who must be here can stand in this place."""
    keys = [part.key for part in parts if isinstance(part, Fact) and part.holds]
    for place in (key[1] for key in keys if key[0] == "at"):
        for who in (key[1] for key in keys if key[0] == "here"):
            yield any_of(fact("stands", who, place), fact("companion", who))
