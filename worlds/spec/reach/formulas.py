"""Conditions with every `not` pushed down to a fact, and every comparison made a threshold."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from worlds.spec.expressions import Call, Condition, Node, Operation
from worlds.spec.facts import Fact, Key, fact
from worlds.spec.world import World


class AtLeast(NamedTuple):
    terms: tuple[tuple[Key, int], ...]  # measures, each with its factor
    least: int


class Gate(NamedTuple):
    every: bool  # all of the parts, or else any one
    parts: tuple["Formula", ...]


Formula = Fact | AtLeast | Gate

ALWAYS = Gate(True, ())
NEVER = Gate(False, ())
# The measures that time moves, and how far the longest wait moves each.
CLOCKS = {"hour": 168, "day": 7, "hours_since": 168, "overdue": 168, "turn": 1}

_ONE_AT_A_TIME = ("at", "hero", "in_act")
_SIGNED = ("skill", "reputation", "regard", "counter", "overdue")


def at_least(least: int, *measure: str) -> AtLeast:
    return AtLeast(((measure, 1),), least)


def has(item: str, quantity: int = 1) -> AtLeast:
    return at_least(quantity, "has", item)


def negate(formula: Formula) -> Formula:
    if isinstance(formula, Fact):
        return Fact(formula.key, not formula.holds)
    if isinstance(formula, AtLeast):
        return AtLeast(tuple((key, -factor) for key, factor in formula.terms), 1 - formula.least)
    return (any_of if formula.every else all_of)(*map(negate, formula.parts))


def any_of(*formulas: Formula) -> Formula:
    parts = _flatten(formulas, every=False)
    return ALWAYS if ALWAYS in parts else _gate(False, parts)


def all_of(*formulas: Formula) -> Formula:
    """Join formulas that must hold at one moment. Two that contradict each other give NEVER."""
    parts = _flatten(formulas, every=True)
    plain = [part for part in parts if not isinstance(part, Gate)]
    if any(_is_ruled_out(part, plain) for part in parts):
        return NEVER
    return _gate(True, parts)


def formula_of(world: World, condition: Condition | None) -> Formula:
    return ALWAYS if condition is None else _formula(world, condition.tree)


def _flatten(formulas: Iterable[Formula], *, every: bool) -> list[Formula]:
    nested = (f.parts if isinstance(f, Gate) and f.every == every else (f,) for f in formulas)
    return list(dict.fromkeys(part for parts in nested for part in parts))


def _gate(every: bool, parts: list[Formula]) -> Formula:
    return parts[0] if len(parts) == 1 else Gate(every, tuple(parts))


def _is_ruled_out(formula: Formula, given: list[Fact | AtLeast]) -> bool:
    if isinstance(formula, Gate):
        return (any if formula.every else all)(_is_ruled_out(p, given) for p in formula.parts)
    return any(_clash(formula, other) for other in given)


def _clash(one: Fact | AtLeast, other: Fact | AtLeast) -> bool:
    if isinstance(one, Fact) and isinstance(other, Fact):
        if one.key == other.key:
            return one.holds != other.holds
        return one.holds and other.holds and one.key[0] == other.key[0] in _ONE_AT_A_TIME
    if isinstance(one, AtLeast) and isinstance(other, AtLeast) and one.least > -other.least:
        return one.terms == tuple((key, -factor) for key, factor in other.terms)
    return False


def _formula(world: World, node: Node) -> Formula:
    match node:
        case Call("true" | "false"):
            return ALWAYS if node.name == "true" else NEVER
        case Call("has", (str(item), int(quantity))):
            return has(item, quantity)
        case Call():
            return Fact(_key(node))
        case Operation("not", (operand,)):
            return negate(_formula(world, operand))
        case Operation("and" | "or", operands):
            parts = (_formula(world, operand) for operand in operands)
            return all_of(*parts) if node.operator == "and" else any_of(*parts)
        case Operation(operator, (left, right)):
            return _comparison(world, operator, left, right)
    raise ValueError(f"{node} is not a test.")


def _comparison(world: World, operator: str, left: Node, right: Node) -> Formula:
    factors: Counter[Key] = Counter()
    constant = _gather(left, 1, factors) + _gather(right, -1, factors)
    terms = tuple(sorted((key, factor) for key, factor in factors.items() if factor))
    not_less, more = AtLeast(terms, -constant), AtLeast(terms, 1 - constant)
    above, below = (_bounded(world, each) for each in (more, negate(not_less)))
    up_to, down_to = (_bounded(world, each) for each in (negate(more), not_less))
    compared = {
        ">": above,
        "<": below,
        ">=": down_to,
        "<=": up_to,
        "==": all_of(up_to, down_to),
        "!=": any_of(above, below),
    }[operator]
    return all_of(*(fact("done", key[1]) for key in factors if key[0] == "hours_since"), compared)


def _gather(node: Node, sign: int, factors: Counter[Key]) -> int:
    """Adds up the measures of a sum, and returns its plain numbers."""
    if isinstance(node, int):
        return sign * node
    if isinstance(node, Call):
        factors[_key(node)] += sign
        return 0
    sign = -sign if node.operator == "-" else sign
    return sum(_gather(operand, sign, factors) for operand in node.operands)


def _bounded(world: World, threshold: Formula) -> Formula:
    assert isinstance(threshold, AtLeast)
    terms, least = threshold
    if [key for key, _ in terms] == [("act",)]:
        acts = enumerate(world.acts, 1)
        return any_of(*(fact("in_act", act.id) for n, act in acts if n * terms[0][1] >= least))
    ends = [sorted(factor * end for end in _range(world, key)) for key, factor in terms]
    if sum(high for _, high in ends) < least:
        return NEVER
    return ALWAYS if sum(low for low, _ in ends) >= least else threshold


def _range(world: World, measure: Key) -> tuple[float, float]:
    if measure == ("hp",):
        return 0, max(hero.hp for hero in world.heroes.values())
    if measure == ("hour",):
        return 0, 23
    return -math.inf if measure[0] in _SIGNED else 0, math.inf


def _key(call: Call) -> Key:
    return (call.name, *map(str, call.args))
