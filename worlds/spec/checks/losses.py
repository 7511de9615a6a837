"""Finds items that the story needs, and that a player can lose for good before then."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from worlds.spec.checks.analysis import Analysis
from worlds.spec.facts import Shift, fact
from worlds.spec.findings import Finding, warning
from worlds.spec.reach.exploring import explore
from worlds.spec.reach.formulas import Formula, has
from worlds.spec.reach.rules import Rule
from worlds.spec.shapes import Location

MOST_ITEMS = 50  # each takes several passes over the graph


def needed_items_lost(analysis: Analysis) -> Iterator[Finding]:
    goals = {
        number: key
        for key, needs in analysis.endings.items()
        if (number := analysis.number(needs)) in analysis.reach
    }
    on_the_way = set(analysis.reach.behind(goals))
    thresholds = (each for n, each in analysis.graph.thresholds.items() if n in on_the_way)
    counted = {each.terms for each in thresholds}
    at_risk = (
        item
        for item in analysis.world.items
        if has(item).terms in counted
        and not _is_renewable(analysis, analysis.number(has(item)))
        and (_ways_to_lose(analysis, item) or any(_rules_that_take(analysis, item)))
    )
    for item in islice(at_risk, MOST_ITEMS):
        yield from _losses(analysis, item, goals)


def _losses(analysis: Analysis, item: str, goals: dict[int, str]) -> Iterator[Finding]:
    held = analysis.number(has(item))
    if not (needing := _goals_lost(analysis, item, [held], goals)):
        return
    if how := _ways_to_lose(analysis, item):
        message = f'The ending "{goals[needing[0]]}" needs the item "{item}", which can be {how}.'
        fix = "Give it keep: true, or let it be had again."
        yield warning("item-can-be-lost", ("items", item), message, fix)
    for at, number in (
        _rules_that_take(analysis, item) if _supply(analysis, held, item) == 1 else ()
    ):
        # Closing one ending to open another is a choice, and closing them all is a trap.
        if len(_goals_lost(analysis, item, [number], goals)) == len(goals):
            message = f'This takes the item "{item}" for good, while every ending still needs it.'
            fix = "Give this a when that waits until it has been used, or let it be had again."
            yield warning("item-can-be-lost", at, message, fix)


def _goals_lost(analysis: Analysis, item: str, done: list[int], goals: dict[int, str]) -> list[int]:
    """Return the goals that become unreachable if the item is lost once `done` is reached."""
    graph, start = analysis.graph, analysis.start
    past = set(analysis.reach.behind(done))
    followed = explore(graph, start, banned=(graph.steps() | _model_nodes(analysis)) - past)
    gone = _counts(analysis, item)
    later = replace(
        start, true={*followed.costs} - gone, short=start.short | dict.fromkeys(gone, 1)
    )
    reach = explore(graph, later, banned=gone)
    return [goal for goal in goals if goal not in reach]


def _model_nodes(analysis: Analysis) -> set[int]:
    return {number for key, number in analysis.graph.facts.items() if key == ("model",)}


def _counts(analysis: Analysis, item: str) -> set[int]:
    thresholds = analysis.graph.thresholds.items()
    return {number for number, each in thresholds if each.terms == has(item).terms}


def _sources(analysis: Analysis, held: int) -> Iterator[Rule]:
    """Yield the reachable authored rules that give the item. Picking it up again does not count."""
    for number in analysis.graph.children[held]:
        rule = analysis.graph.nodes[number]
        if isinstance(rule, Rule) and rule.at and number in analysis.reach:
            yield rule


def _is_renewable(analysis: Analysis, held: int) -> bool:
    """Return whether a repeatable rule gives the item.

    Loot does not count: a fight may not recur.
    """
    return any(rule.repeats and rule.at[0] != "bestiary" for rule in _sources(analysis, held))


def _supply(analysis: Analysis, held: int, item: str) -> int:
    gains = (change for rule in _sources(analysis, held) for change in _changes(rule, item))
    carried = max(hero.items.get(item, 0) for hero in analysis.world.heroes.values())
    return max(1, carried + sum(gains))


def _changes(rule: Rule, item: str) -> Iterator[int]:
    return (r.amount for r in rule.results if isinstance(r, Shift) and r.measure == ("has", item))


def _ways_to_lose(analysis: Analysis, item: str) -> str:
    world = analysis.world
    company: list[Formula] = [fact("here", key) for key in world.cast]
    ways = {
        "used up": world.gear[item].consumable and not world.gear[item].do,
        "given away": not world.items[item].keep and any(map(analysis.can_reach, company)),
    }
    return " or ".join(way for way, possible in ways.items() if possible)


def _rules_that_take(analysis: Analysis, item: str) -> Iterator[tuple[Location, int]]:
    for rule in dict.fromkeys(analysis.graph.movers_of(("has", item))):
        number = analysis.graph.numbers.get(rule, -1)
        if number in analysis.reach and rule.at and sum(_changes(rule, item)) < 0:
            yield rule.at, number
