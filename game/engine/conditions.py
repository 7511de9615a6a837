"""Evaluates an author's conditions against a state."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from game.engine.state import DAY, HOUR, Promise, Quest, State, Status, person
from worlds.spec.expressions import Call, Condition, Node, Operation, parse_condition
from worlds.spec.fields import Variant
from worlds.spec.world import World

_Measure = Callable[[World, State], float]


@dataclass(frozen=True, slots=True)
class Explanation:
    node: Node
    holds: bool
    parts: list["Explanation"]  # of an `and` or an `or`
    values: dict[Call, float]  # of each test and measure, in any other node


def holds(world: World, state: State, condition: Condition | None) -> bool:
    return condition is None or bool(_compiled(condition.source)(world, state))


def subjects(world: World, state: State, condition: Condition | None) -> list[int]:
    """Return the seats of the heroes for whom a condition holds.

    The acting hero comes first. Those who are down count only when nobody is left standing.
    """
    if len(state.sheets) == 1:
        return [0] if holds(world, state, condition) else []
    seats = state.conscious or state.party
    if not is_personal(condition):
        return seats[:1] if holds(world, state, condition) else []
    return [seat for seat in seats if holds(world, state.seen_from(seat), condition)]


def is_personal(condition: Condition | None) -> bool:
    return condition is not None and any(call.name in _PERSONAL for call in condition.calls())


def explain(world: World, state: State, node: Node) -> Explanation:
    """Take a condition apart, to show which of its parts hold and what each one read."""
    result = bool(_compile(node)(world, state))
    if isinstance(node, Operation) and node.operator in ("and", "or"):
        return Explanation(node, result, [explain(world, state, x) for x in node.operands], {})
    calls = Condition("", node).calls()
    return Explanation(node, result, [], {call: _compile(call)(world, state) for call in calls})


def pick_text(world: World, state: State, variants: tuple[Variant, ...]) -> str:
    return next((each.text for each in variants if holds(world, state, each.when)), "")


def knows(world: World, state: State, who: str, secret: str) -> bool:
    return who in world.secrets[secret].known_by or who in state.told.get(secret, ())


def act_number(world: World, state: State) -> int:
    return next(n for n, act in enumerate(world.acts, 1) if act.id == state.acts[-1])


def is_earned(world: World, state: State, key: str) -> bool:
    """Tell whether a judged milestone's beat has been played, so that its verdict is certain."""
    milestone = world.milestones[key]
    waiting = bool(milestone.question) and key not in state.milestones
    return waiting and any(beat in state.beats_done for beat in milestone.shown_by)


def is_undecided(world: World, state: State, condition: Condition | None) -> bool:
    """Tell whether a condition depends on a reveal or verdict that is certain to come."""
    return condition is not None and any(
        (call.name == "revealed" and call.args[0] in state.must_tell)
        or (call.name == "reached" and is_earned(world, state, str(call.args[0])))
        for call in condition.calls()
    )


@lru_cache(maxsize=16_384)
def _compiled(source: str) -> _Measure:
    """Compile a condition to a closure, once, since every turn tests the same ones."""
    return _compile(parse_condition(source).tree)


def _compile(node: Node) -> _Measure:
    if isinstance(node, int):
        return lambda world, state: node
    if isinstance(node, Call):
        function, args = FUNCTIONS[node.name], node.args
        return lambda world, state: function(world, state, *args)
    operands = [_compile(operand) for operand in node.operands]
    if fold := _FOLDS.get(node.operator):
        return lambda world, state: fold(each(world, state) for each in operands)
    operation = _OPERATORS[node.operator]
    return lambda world, state: operation(*[each(world, state) for each in operands])


def _is(record: Quest | Promise | None, status: Status) -> bool:
    return record is not None and record.status == status


def _hours_since(state: State, beat: str) -> float:
    # Before the beat has happened, it is neither more nor less than any number of hours ago.
    if beat not in state.beats_done:
        return math.nan
    return (state.minutes - state.beats_done[beat]) // HOUR


_PERSONAL = {"hp", "stress", "rank", "skill", "resource", "suffers", "hero"}

_FOLDS: dict[str, Callable[[Any], float]] = {"and": all, "or": any, "+": sum}

_OPERATORS: dict[str, Callable[..., float]] = {
    "not": operator.not_,
    "-": operator.neg,
    "==": operator.eq,
    "!=": lambda left, right: left < right or left > right,  # false for an undone beat's hours
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

FUNCTIONS: dict[str, Callable[..., float]] = {
    "true": lambda w, s: True,
    "false": lambda w, s: False,
    "has": lambda w, s, item, n: s.carried(item) >= n,
    "equipped": lambda w, s, item: any(item in sheet.equipped for sheet in s.sheets),
    "holds": lambda w, s, who, item: s.count(item, person(who)) > 0,
    "at": lambda w, s, place: s.place == place,
    "visited": lambda w, s, place: place in s.visited,
    "here": lambda w, s, who: s.is_here(who),
    "met": lambda w, s, who: who in s.met,
    "dead": lambda w, s, who: who in s.dead,
    "spared": lambda w, s, who: who in s.spared,
    "hero": lambda w, s, hero: s.sheet.hero == hero,
    "flag": lambda w, s, flag: flag in s.flags,
    "done": lambda w, s, beat: beat in s.beats_done,
    "reached": lambda w, s, milestone: milestone in s.milestones,
    "revealed": lambda w, s, secret: secret in s.revealed,
    "knows": knows,
    "suffers": lambda w, s, condition: condition in s.sheet.conditions,
    "fighting": lambda w, s: bool(s.enemies),
    "active": lambda w, s, quest: _is(s.quest(quest), Status.ACTIVE),
    "completed": lambda w, s, quest: _is(s.quest(quest), Status.COMPLETED),
    "failed": lambda w, s, quest: _is(s.quest(quest), Status.FAILED),
    "owed": lambda w, s, promise: _is(s.promise(promise), Status.OWED),
    "kept": lambda w, s, promise: _is(s.promise(promise), Status.KEPT),
    "broken": lambda w, s, promise: _is(s.promise(promise), Status.BROKEN),
    "hp": lambda w, s: s.sheet.hp,
    "stress": lambda w, s: s.sheet.stress,
    "gold": lambda w, s: s.party_gold,
    "xp": lambda w, s: s.sheet.xp,
    "rank": lambda w, s: max(1, s.sheet.ranks),
    "act": act_number,
    "turn": lambda w, s: s.turn,
    "day": lambda w, s: s.minutes // DAY + 1,
    "hour": lambda w, s: s.minutes % DAY // HOUR,
    "skill": lambda w, s, skill: s.sheet.skills.get(skill, 0),
    "resource": lambda w, s, resource: s.sheet.resources.get(resource, 0),
    "reputation": lambda w, s, faction: s.reputation.get(faction, 0),
    "regard": lambda w, s, who: s.regard.get(who, 0),
    "counter": lambda w, s, counter: s.counters.get(counter, 0),
    "defeated": lambda w, s, beast: s.defeated.get(beast, 0),
    "hours_since": lambda w, s, beat: _hours_since(s, beat),
}
