"""The rules of beats and topics, and the beats that stand in the way of a built-in verb."""

from collections.abc import Iterator

from worlds.spec.expressions import Call
from worlds.spec.facts import Shift, fact, lacks
from worlds.spec.reach.formulas import (
    ALWAYS,
    NEVER,
    Formula,
    all_of,
    any_of,
    at_least,
    formula_of,
    has,
    negate,
)
from worlds.spec.reach.locks import may_be_said, may_be_shown
from worlds.spec.reach.rules import ANY_AMOUNT, Rule, Step, price_of, results_of
from worlds.spec.world import Beat, World

_BEST_ROLL = 20


def beat_rules(world: World) -> Iterator[Rule]:
    for key, beat in world.beats.items():
        needs = all_of(is_open(world, key), price_of(world, beat.do), _can_ask(world, beat))
        at = ("beats", key)
        done = fact("done", key), fact("succeeded", key), Shift(("hours_since", key), -ANY_AMOUNT)
        results = (*done, *results_of(world, beat.do))
        step = None if beat.automatic and not (beat.check or beat.repeat) else Step("beat", key)
        cost = 2 if beat.check else 1 if step else 0
        yield Rule(all_of(needs, _can_pass(world, beat)), results, step, at, beat.repeat, cost)
        if beat.fail and (beat.check or beat.answers):
            closed = [fact("closed", key)] if beat.fail.final else []
            results = (fact("fumbled", key), *closed, *results_of(world, beat.fail.do))
            yield Rule(needs, results, Step("fail", key), (*at, "fail"), not closed, cost=3)


def topic_rules(world: World) -> Iterator[Rule]:
    for who, person in world.cast.items():
        for number, topic in enumerate(person.topics):
            ids = who, str(number)
            needs = all_of(
                fact("here", who),
                formula_of(world, topic.when),
                any_of(*(may_be_said(world, key) for key in topic.keys)),
            )
            step, at = Step("topic", str(number), who), ("cast", who, "topics", number)
            raised = fact("raised", *ids)
            if not topic.do:
                yield Rule(needs, (raised,), step, at)
                continue
            first = all_of(needs, lacks("heard", *ids), price_of(world, topic.do))
            results = (raised, fact("heard", *ids), *results_of(world, topic.do))
            yield Rule(first, results, step, at, repeats=False)
            yield Rule(all_of(needs, fact("heard", *ids)), (raised,), step, at)


def is_at_hand(beat: Beat) -> Formula:
    return all_of(
        fact("at", beat.at) if beat.at else ALWAYS,
        fact("here", beat.with_) if beat.with_ else ALWAYS,
    )


def is_open(world: World, key: str) -> Formula:
    beat = world.beats[key]
    return all_of(is_at_hand(beat), negate(_is_spent(key, beat)), formula_of(world, beat.when))


def lets_the_verb_by(world: World, key: str) -> Formula:
    """Return when a verb beat neither plays nor refuses, so that the ordinary verb applies."""
    beat = world.beats[key]
    dormant = NEVER if beat.refusal else negate(formula_of(world, beat.when))
    return any_of(negate(is_at_hand(beat)), _is_spent(key, beat), dormant)


def _is_spent(key: str, beat: Beat) -> Formula:
    return any_of(
        NEVER if beat.repeat else fact("done", key),
        fact("closed", key) if beat.fail and beat.fail.final else NEVER,
    )


def _can_pass(world: World, beat: Beat) -> Formula:
    if not beat.check:
        return ALWAYS
    blessings = sum(max(0, each.modifier) for each in world.conditions.values())
    return at_least(beat.check.dc - _BEST_ROLL - blessings, "skill", beat.check.skill)


def _can_ask(world: World, beat: Beat) -> Formula:
    if beat.automatic or beat.answers:
        return ALWAYS
    wordings = (may_be_shown(world, text) for text in (beat.label, *beat.phrases) if text)
    return any_of(*wordings, _verb_needs(world, beat.verb) if beat.verb else NEVER)


def _verb_needs(world: World, verb: Call) -> Formula:
    ids = [str(key) for key in verb.args]
    elsewhere = (world.items, world.places, world.bestiary, world.secrets, world.abilities)
    people = (key for key in ids if key in world.cast and not any(key in s for s in elsewhere))
    nearness = "beside" if verb.name in ("look", "use", "cast") else "here"  # a body will do
    company = all_of(*(fact(nearness, who) for who in people))
    match verb.name:
        case "give" | "drop" | "equip" | "sell":
            return all_of(has(ids[0]), company)
        case "use":
            return all_of(any_of(has(ids[0]), fact("in_reach", ids[0])), company)
        case "confide":
            return all_of(fact("revealed", ids[0]), company)
        case "cast":
            return all_of(fact("able", ids[0]), company)
        case "attack" | "spare" if ids[0] not in world.cast:
            return fact("foe", ids[0])
        case "flee" | "spare":
            return all_of(fact("fighting"), company)
    return company
