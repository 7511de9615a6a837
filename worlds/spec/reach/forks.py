"""Choices of which a story can take only one, since each makes true what the others forbid."""

from collections.abc import Iterator

from worlds.spec.reach.exploring import Reach
from worlds.spec.reach.graph import Graph
from worlds.spec.reach.rules import Rule


def rivals(graph: Graph, reach: Reach, goal: int) -> Iterator[tuple[int, int]]:
    """Find pairs of rules that exclude each other, both on the guessed way to the goal."""
    rules = {n: rule for n in reach.behind([goal]) if isinstance(rule := graph.nodes[n], Rule)}
    shut_out_by = {number: graph.spoilers_of(rule.needs) for number, rule in rules.items()}
    for one in rules:
        for other in sorted(shut_out_by[one] & rules.keys()):
            if one < other and one in shut_out_by[other]:
                yield one, other
