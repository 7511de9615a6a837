"""A rule says what something needs and what it brings about. Effects become rules here."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worlds.spec.dice import Dice
from worlds.spec.expressions import Call
from worlds.spec.reach.formulas import Fact, Formula, Key, all_of, at_least, fact, lacks
from worlds.spec.shapes import Location
from worlds.spec.world import World

ANY_AMOUNT = 10**30
MODEL = fact("model")  # a model narrates and judges, as well as the built-in fallbacks

_MEASURES = {"add": "counter", "train": "skill", "regard": "regard", "reputation": "reputation"}
_SWITCHES = {"set": "flag", "clear": "flag", "afflict": "suffers", "cure": "suffers"}


class Shift(NamedTuple):
    measure: Key
    amount: int


class Step(NamedTuple):
    """What a player does to set a rule off, in authored ids."""

    verb: str
    thing: str = ""
    target: str = ""


Result = Fact | Shift


@dataclass(frozen=True, eq=False, slots=True)
class Rule:
    needs: Formula
    results: tuple[Result, ...]
    step: Step | None = None  # with none, it happens as soon as it can
    at: Location = ()
    repeats: bool = True
    cost: int = 1


def results_of(world: World, effects: Iterable[Call]) -> Iterator[Result]:
    for effect in effects:
        yield from _results(world, effect)


def price_of(world: World, effects: Sequence[Call]) -> Formula:
    """What must hold for effects that refuse their action when they cannot apply."""
    needs: list[Formula] = []
    balance: Counter[Key] = Counter()
    revealed = set()
    for effect in effects:
        if effect.name == "reveal":
            after = world.secrets[str(effect.args[0])].after
            needs += [fact("revealed", key) for key in after if key not in revealed]
            revealed.add(effect.args[0])
        elif effect.name in ("gain", "lose", "hand", "gold", "spend"):
            measure, amount = next(r for r in _results(world, effect) if isinstance(r, Shift))
            balance[measure] += amount
            if amount < 0 and balance[measure] < 0:
                needs.append(at_least(-balance[measure], *measure))
    return all_of(*needs)


def arriving(place: str) -> tuple[Result, ...]:
    return fact("at", place), fact("visited", place), fact("moved")


def getting(world: World, item: str, quantity: int) -> tuple[Result, ...]:
    worth = Shift(("wealth",), quantity * world.gear[item].value)
    return Shift(("has", item), quantity), worth


def dying(who: str) -> tuple[Result, ...]:
    return fact("dead", who), lacks("here", who), lacks("companion", who)


def _results(world: World, effect: Call) -> Iterable[Result]:
    match effect.name, effect.args:
        case "gain", (str(item), int(quantity)):
            return *getting(world, item, quantity), fact("gained", item)
        case "lose", (str(item), int(quantity)):
            return [Shift(("has", item), -quantity)]
        case "hand", (str(item), str(who)):
            return Shift(("has", item), -1), fact("holds", who, item)
        case "gold", (int(amount),):
            return Shift(("gold",), amount), Shift(("wealth",), amount)
        case "spend", (str(resource), int(amount)):
            return [Shift(("resource", resource), -amount)]
        case name, (Dice() as dice,):
            most = max(0, dice.count * dice.sides + dice.bonus)
            return [Shift(("hp",), most if name == "heal" else -most)]
        case "xp" | "stress" as name, (int(amount),):
            return [Shift((name,), amount)]
        case name, (str(key), int(amount)) if name in _MEASURES:
            return [Shift((_MEASURES[name], key), amount)]
        case name, (str(key),) if name in _SWITCHES:
            return [Fact((_SWITCHES[name], key), name in ("set", "afflict"))]
    return _story_results(world, effect.name, *map(str, effect.args))


def _story_results(world: World, name: str, key: str, other: str = "") -> Iterable[Result]:
    match name:
        case "move":
            return arriving(key)
        case "send":
            return fact("stands", key, other), lacks("here", key), lacks("companion", key)
        case "join":
            return fact("beside", key), fact("companion", key)
        case "part":
            return [lacks("companion", key)]
        case "kill":
            return dying(key)
        case "fight":
            return [fact("foe", key)]
        case "start" | "promise":
            return [fact(name, key)]
        case "tell":
            return [fact("knows", key, other)]
        case "reveal":
            tokens = (fact("released", token) for token in world.secrets[key].tokens)
            return fact("tellable", key), fact("revealed", key), *tokens
    return ()  # wait: a player can always let time pass
