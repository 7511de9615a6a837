"""Parts of the map that no exit leads out of, and what can still happen once the hero is in one."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from worlds.spec.reach.exploring import Reach, Start, explore
from worlds.spec.reach.graph import Graph

MOST_TRAPS = 24  # each takes two passes over the graph

# What the hero leaves behind by walking on.
_LOCAL = ("at", "beside", "here", "in_reach", "foe", "fighting", "fled")


class Trap(NamedTuple):
    place: str  # by which it is entered
    source: str  # from which
    door: int  # by which rule
    doors: Collection[int]  # all the rules that lead in
    outside: Reach  # without ever entering
    inside: Reach  # having done all of that first


def traps(graph: Graph, start: Start, reach: Reach) -> Iterator[Trap]:
    """Find the parts of the map that have no way out, smallest first."""
    for places in _pockets(graph, start, reach)[:MOST_TRAPS]:
        doors = {rule: key for key in places for rule in graph.children[graph.facts["at", key]]}
        outside = explore(graph, start, muted=doors)
        if entered := [rule for rule in doors if rule in outside]:
            inside = explore(graph, _after_entering(graph, start, outside, doors))
            door = min(entered, key=outside.costs.__getitem__)
            yield Trap(doors[door], _source(graph, door), door, doors, outside, inside)


def after_rushing_in(graph: Graph, start: Start, trap: Trap) -> Reach:
    """Explore on for a hero who did just enough to get in, and will neither flee nor die."""
    untaken = graph.steps().difference(trap.outside.behind([trap.door]))
    before = explore(graph, start, banned=untaken, muted=trap.doors)
    wounds = {graph.numbers.get(rule) for rule in graph.movers_of(("hp",))}
    desperate = graph.steps(lambda step: step.verb in ("suffer", "fail")) & wounds
    desperate |= graph.steps(lambda step: step.verb == "flee")
    return explore(graph, _after_entering(graph, start, before, trap.doors), banned=desperate)


def _source(graph: Graph, door: int) -> str:
    needs = graph.children[door]
    places = (key for key in graph.world.places if graph.facts["at", key] in needs)
    return next(places, graph.world.start)


def _pockets(graph: Graph, start: Start, reach: Reach) -> list[list[str]]:
    places = graph.world.places
    nodes = {key: graph.facts["at", key] for key in places if graph.facts["at", key] in reach}
    exits = {key: [way.to for way in places[key].exits if way.to in nodes] for key in nodes}
    entrances: dict[str, list[str]] = defaultdict(list)
    for key, ways in exits.items():
        for way in ways:
            entrances[way].append(key)
    settled = set(_beyond([key for key in nodes if nodes[key] in start.true], entrances))
    pockets = []
    for key in nodes:
        if key not in settled:
            pockets.append(list(_beyond([key], exits)))
            # Those in it that lead back to this one would give the same pocket.
            settled |= _beyond([key], entrances).keys() & pockets[-1]
    return sorted(pockets, key=len)


def _beyond(places: list[str], ways: dict[str, list[str]]) -> dict[str, None]:
    found = dict.fromkeys(places)
    for place in places:
        places += [way for way in dict.fromkeys(ways[place]) if way not in found]
        found |= dict.fromkeys(ways[place])
    return found


def _after_entering(graph: Graph, start: Start, outside: Reach, doors: Collection[int]) -> Start:
    """Return the start from inside. Any way back, by a move or flight, restores what was left."""
    facts = {number: key for key, number in graph.facts.items() if number in outside}
    company = {("beside", key[1]) for key in facts.values() if key[0] == "companion"}
    left = [number for number, key in facts.items() if key[0] in _LOCAL and key not in company]
    lasting = (*facts, *graph.absences.values(), *graph.thresholds, *doors)
    true = {number for number in lasting if number in outside}.difference(left)
    short = dict(start.short)
    for number in outside.costs.keys() - set(doors):
        for threshold, gain in graph.feeds[number]:
            if threshold not in true:
                short[threshold] -= gain
    links = defaultdict(list, start.links)
    for number in (graph.facts["fled",], *(n for n in left if facts[n][0] == "at")):
        links[number] = [*links[number], *left]
    return Start(true, short, links)
