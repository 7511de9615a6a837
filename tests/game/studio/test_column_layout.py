from itertools import combinations
from random import Random

import pytest

from game.studio.pictures.column_layout import Position, lay_out_columns


@pytest.mark.parametrize("seed", range(10))
def test_no_two_nodes_overlap(seed):
    random = Random(seed)
    edges = [(random.randrange(24), random.randrange(27)) for _ in range(random.randint(0, 35))]
    positions = lay_out_columns([range(5), range(5, 15), range(15, 24)], edges)
    assert sorted(positions) == list(range(24))
    for one, other in combinations(positions.values(), 2):
        assert one.column != other.column or abs(one.row - other.row) >= 1


def test_columns_keep_their_order_and_neighbours_come_level():
    positions = lay_out_columns([["a", "b", "c"], ["x"]], [("c", "x")])
    assert positions == {
        "a": Position(0, 0),
        "b": Position(0, 1),
        "c": Position(0, 2),
        "x": Position(1, 2),
    }


def test_nothing_is_laid_out_as_nothing():
    assert lay_out_columns([[], []], []) == {}
