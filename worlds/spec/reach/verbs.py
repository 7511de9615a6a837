"""The rules of the built-in verbs."""

from collections import defaultdict
from collections.abc import Iterator

from worlds.spec.facts import Fact, Key, Shift, arriving, dying, fact, getting, lacks
from worlds.spec.reach.beats import lets_the_verb_by
from worlds.spec.reach.formulas import (
    ALWAYS,
    CLOCKS,
    Formula,
    all_of,
    any_of,
    at_least,
    formula_of,
    has,
)
from worlds.spec.reach.rules import ANY_AMOUNT, Rule, Step, price_of, results_of
from worlds.spec.world import World

# So that a guess at the way prefers what the author wrote to these.
_ODD = 4
_FIGHT = 3


def verb_rules(world: World) -> Iterator[Rule]:
    for verbs in (_going_and_taking, _handling, _trading, _casting, _fighting, _passing_time):
        yield from verbs(world)


def rules_for(world: World, wanted: Fact) -> Iterator[Rule]:
    """Yield the rules for a fact about a pair or an absence. These are too many to list ahead."""
    name, *ids = wanted.key
    match name, wanted.holds:
        case "holds", True if not world.items[ids[1]].keep:
            needs = all_of(fact("here", ids[0]), has(ids[1]))
            yield Rule(needs, (wanted,), Step("give", ids[1], ids[0]))
        case "holds", False:
            yield _follows(any_of(fact("dead", ids[0]), fact("gained", ids[1])), wanted)
        case "knows", True:
            needs = all_of(fact("here", ids[0]), fact("revealed", ids[1]))
            yield Rule(needs, (wanted,), Step("confide", ids[1], ids[0]))
        case "at", False:
            yield _follows(fact("moved"), wanted)
        case "here", False:
            yield _follows(all_of(fact("moved"), lacks("companion", ids[0])), wanted)
        case "here", True:
            yield _follows(all_of(fact("beside", ids[0]), lacks("dead", ids[0])), wanted)
        case "met", True:
            yield _follows(fact("beside", ids[0]), wanted)


def meeting(stands: Fact) -> Rule:
    _, who, place = stands.key
    return _follows(all_of(stands, fact("at", place)), fact("beside", who))


def _follows(needs: Formula, result: Fact) -> Rule:
    return Rule(needs, (result,), cost=0)


def _going_and_taking(world: World) -> Iterator[Rule]:
    guards: dict[Key, list[str]] = defaultdict(list)
    for key, beat in world.beats.items():
        if beat.verb and beat.verb.name in ("go", "take"):
            guards[beat.verb.name, str(beat.verb.args[0])].append(key)

    def unguarded(place: str, *verb: str) -> Formula:
        beats = (key for key in guards.get(verb, ()) if world.beats[key].at in (None, place))
        return all_of(*(lets_the_verb_by(world, key) for key in beats))

    for key, place in world.places.items():
        there = fact("at", key)
        for number, way in enumerate(place.exits):
            free = unguarded(key, "go", way.to)
            if key == world.start:  # with no place to run back to, flight takes any open exit
                free = any_of(free, all_of(lacks("has_moved"), fact("fled")))
            needs = all_of(there, formula_of(world, way.when), free)
            at = ("places", key, "exits", number)
            yield Rule(needs, arriving(way.to), Step("go", way.to), at)
        for item, quantity in place.items.items():
            needs = all_of(there, fact("lies", item, key), unguarded(key, "take", item))
            results, lying = getting(world, item, quantity), ("places", key, "items", item)
            yield Rule(needs, results, Step("take", item), lying, repeats=False)


def _handling(world: World) -> Iterator[Rule]:
    for key, item in world.gear.items():
        yield Rule(fact("stray", key), getting(world, key, ANY_AMOUNT), Step("take", key))
        if item.do or item.consumable:
            used_up = [Shift(("has", key), -1)] if item.consumable else []
            needs = all_of(has(key), price_of(world, item.do))
            results = (*used_up, *results_of(world, item.do))
            yield Rule(needs, results, Step("use", key), ("items", key))
        if not item.consumable:
            yield Rule(has(key), (fact("equipped", key),), Step("equip", key))
            yield Rule(fact("equipped", key), (lacks("equipped", key),), Step("unequip", key))
        if not item.keep:
            yield Rule(has(key), (Shift(("has", key), -ANY_AMOUNT),), Step("drop", key))


def _trading(world: World) -> Iterator[Rule]:
    """Yield the rules of trade, which never adds to wealth: money and goods together."""
    for key, who in world.cast.items():
        for item, price in who.sells.items():
            needs = all_of(fact("here", key), at_least(price, "gold"))
            results = Shift(("has", item), 1), fact("gained", item), Shift(("gold",), -price)
            yield Rule(needs, results, Step("buy", item, key), ("cast", key, "sells", item))
    trader = any_of(*(fact("here", key) for key, who in world.cast.items() if who.sells))
    for item, goods in world.gear.items():
        if goods.value and not goods.keep:
            paid = Shift(("gold",), goods.value)
            yield Rule(all_of(trader, has(item)), (paid,), Step("sell", item), cost=2)
    anyone = any_of(*(fact("here", key) for key in world.cast))
    yield Rule(anyone, (Shift(("gold",), -ANY_AMOUNT),), Step("pay"), cost=_ODD)


def _casting(world: World) -> Iterator[Rule]:
    for key, ability in world.abilities.items():
        costs = [Shift(("resource", name), -amount) for name, amount in ability.cost.items()]
        affordable = (at_least(-amount, *measure) for measure, amount in costs)
        needs = all_of(fact("able", key), *affordable, price_of(world, ability.do))
        results = (*costs, *results_of(world, ability.do))
        yield Rule(needs, results, Step("cast", key), ("abilities", key))


def _fighting(world: World) -> Iterator[Rule]:
    fighting = fact("fighting")
    yield Rule(fighting, (lacks("fighting"),), Step("win"), cost=2)
    yield Rule(fighting, (fact("fled"), fact("moved")), Step("flee"), cost=_ODD)
    yield Rule(fighting, (Shift(("hp",), -1),), Step("suffer"))
    for key, beast in world.bestiary.items():
        yield _follows(fact("foe", key), fighting)
        results = (Shift(("defeated", key), 1), *results_of(world, beast.do))
        yield Rule(fact("foe", key), results, Step("win"), ("bestiary", key), cost=_FIGHT)
    for key, who in world.cast.items():
        if who.fights_as:
            here, at = fact("here", key), ("cast", key)
            provoked = fact("foe", who.fights_as), lacks("companion", key)
            yield Rule(here, provoked, Step("attack", target=key), at, cost=_ODD)
            killed = (*dying(key), lacks("spared", key))
            yield Rule(here, killed, Step("kill", target=key), at, cost=_ODD + _FIGHT)
            if world.bestiary[who.fights_as].yields:
                spared = (fact("spared", key),)
                yield Rule(here, spared, Step("spare", target=key), at, cost=_ODD + _FIGHT)


def _passing_time(world: World) -> Iterator[Rule]:
    clocks: list[Key] = [("hour",), ("day",)]
    clocks += [("hours_since", key) for key in world.beats]
    clocks += [("overdue", key) for key in world.promises]
    later = (Shift(clock, CLOCKS[clock[0]]) for clock in clocks)
    yield Rule(ALWAYS, (*later, Shift(("hour",), -ANY_AMOUNT)), Step("wait"), cost=2)
    yield Rule(ALWAYS, (Shift(("turn",), 1),), Step("pause"))
    bed = any_of(*(fact("at", key) for key, place in world.places.items() if place.rest))
    refilled = (Shift(("resource", key), ANY_AMOUNT) for key in world.resources)
    rested = Shift(("hp",), ANY_AMOUNT), Shift(("stress",), -ANY_AMOUNT), *refilled
    yield Rule(bed, rested, Step("rest"), cost=2)
    yield Rule(ALWAYS, (Shift(("stress",), 1),), Step("strain"), cost=_ODD)
    yield Rule(ALWAYS, (Shift(("stress",), -1),), Step("steady"), cost=_ODD)
    for key in world.cast:
        needs, warmer = all_of(fact("here", key), lacks("charmed", key)), Shift(("regard", key), 1)
        yield Rule(needs, (warmer,), Step("charm", target=key), repeats=False, cost=_ODD)
