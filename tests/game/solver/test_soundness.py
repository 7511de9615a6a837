"""Nothing that the real engine does is ever called impossible."""

import pytest

from game.solver.heuristic import Heuristic
from game.solver.situations import situation_of
from tests.game.solver.random_worlds import Jumble, aimless_states
from worlds.spec.reach.blame import is_authored
from worlds.spec.reach.exploring import start_from
from worlds.spec.reach.prospects import Prospects
from worlds.spec.reach.situation import opening


def check_jumble(seed):
    world = Jumble(seed).world()
    graph = Heuristic(world).graph
    for hero in world.heroes:
        states = list(aimless_states(world, hero, seed, 40))
        moments = [opening(world, hero), *(situation_of(world, state) for state in states)]
        for first in range(0, len(states), 15):
            prospects = Prospects(graph, moments[first])
            came_true = set().union(*(start_from(graph, now).true for now in moments[first:]))
            for number in (each for each in came_true if is_authored(graph.nodes[each])):
                assert number in prospects.reach, graph.nodes[number]
                assert not prospects.why_not_in_one_story(number), graph.nodes[number]
            assert not (states[-1].ending and prospects.why_impossible(states[-1].ending))


@pytest.mark.parametrize("seed", range(12))
def test_whatever_comes_true_in_a_random_world_was_thought_possible(seed):
    check_jumble(seed)
