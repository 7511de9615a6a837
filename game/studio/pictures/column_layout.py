"""Lays a graph out in columns. The same nodes and edges always get the same places."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from statistics import fmean
from typing import NamedTuple, TypeVar

Node = TypeVar("Node")

_PASSES = 30


class Position(NamedTuple):
    column: int
    row: float  # from 0; in one column, rows are at least 1 apart


def lay_out_columns(
    columns: Sequence[Sequence[Node]], edges: Iterable[tuple[Node, Node]]
) -> dict[Node, Position]:
    """Keeps each column's order, and brings nodes as level with their neighbours as it can."""
    return _align(columns, _neighbours([node for each in columns for node in each], edges))


def _neighbours(
    nodes: Sequence[Node], edges: Iterable[tuple[Node, Node]]
) -> dict[Node, list[Node]]:
    found: dict[Node, dict[Node, None]] = {node: {} for node in nodes}
    for one, other in edges:
        if one != other and one in found and other in found:
            found[one][other] = found[other][one] = None
    return {node: list(others) for node, others in found.items()}


def _align(
    columns: Sequence[Sequence[Node]], neighbours: Mapping[Node, list[Node]]
) -> dict[Node, Position]:
    rows = {node: n - len(column) / 2 for column in columns for n, node in enumerate(column)}
    for column in [*columns[::-1], *columns] * _PASSES:
        wanted = [_mean_row(neighbours[node], rows, rows[node]) for node in column]
        rows.update(zip(column, _spread(wanted), strict=True))
    rows = _without_gaps(rows)
    # Quarters are exact in binary, and keep nearly level nodes from looking askew.
    return {
        node: Position(at, int(rows[node] * 4 + 0.51) / 4)
        for at, column in enumerate(columns)
        for node in column
    }


def _without_gaps(rows: dict[Node, float]) -> dict[Node, float]:
    """Shift the rows to start at 0, and close the gaps that are empty in every column."""
    levels = sorted(set(rows.values()))
    steps = (min(below - above, 1) for above, below in pairwise(levels))
    closer = dict(zip(levels, accumulate(steps, initial=0.0), strict=False))
    return {node: closer[row] for node, row in rows.items()}


def _mean_row(others: list[Node], rows: Mapping[Node, float], otherwise: float) -> float:
    return fmean([rows[other] for other in others if other in rows] or [otherwise])


def _spread(wanted: list[float]) -> list[float]:
    """The nearest rows that keep their order and a gap of 1, by pooling those that collide."""
    pools: list[tuple[float, int]] = []
    for number, row in enumerate(wanted):
        total, size = row - number, 1
        while pools and pools[-1][0] / pools[-1][1] > total / size:
            earlier = pools.pop()
            total, size = total + earlier[0], size + earlier[1]
        pools.append((total, size))
    levels = [total / size for total, size in pools for _ in range(size)]
    return [level + number for number, level in enumerate(levels)]
