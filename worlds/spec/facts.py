"""The facts and measures in which the checker describes a story, and changes to them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # a world is written in the vocabulary, which uses this module
    from worlds.spec.world import World

Key = tuple[str, ...]  # a fact or a measure: its name, then its ids


class Fact(NamedTuple):
    key: Key
    holds: bool = True


class Shift(NamedTuple):
    measure: Key
    amount: int


Result = Fact | Shift


def fact(*key: str) -> Fact:
    return Fact(key)


def lacks(*key: str) -> Fact:
    return Fact(key, False)


def arriving(place: str) -> tuple[Result, ...]:
    return fact("at", place), fact("visited", place), fact("moved")


def getting(world: World, item: str, quantity: int) -> tuple[Result, ...]:
    worth = Shift(("wealth",), quantity * world.gear[item].value)
    return Shift(("has", item), quantity), worth


def dying(who: str) -> tuple[Result, ...]:
    return fact("dead", who), lacks("here", who), lacks("companion", who)


def revealing(world: World, secret: str) -> tuple[Result, ...]:
    tokens = (fact("released", token) for token in world.secrets[secret].tokens)
    return fact("tellable", secret), fact("revealed", secret), *tokens
