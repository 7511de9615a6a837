"""A rule says what something needs and what it brings about. Effects become rules here."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worlds.spec.expressions import Call
from worlds.spec.facts import Key, Result, Shift, fact
from worlds.spec.reach.formulas import Formula, all_of, at_least
from worlds.spec.shapes import Location
from worlds.spec.vocabulary import EFFECTS
from worlds.spec.world import World

ANY_AMOUNT = 10**30
MODEL = fact("model")  # a model narrates and judges, as well as the built-in fallbacks

_SPENDABLE = ("has", "gold", "resource")


class Step(NamedTuple):
    """What a player does to set a rule off, in authored ids."""

    verb: str
    thing: str = ""
    target: str = ""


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
        yield from EFFECTS[effect.name].results(world, *effect.args)


def price_of(world: World, effects: Sequence[Call]) -> Formula:
    """Return what must hold for effects that refuse their action when they cannot apply."""
    needs: list[Formula] = []
    balance: Counter[Key] = Counter()
    revealed = set()
    for effect in effects:
        if effect.name == "reveal":
            after = world.secrets[str(effect.args[0])].after
            needs += [fact("revealed", key) for key in after if key not in revealed]
            revealed.add(effect.args[0])
        for measure, amount in changes_in_means(world, effect):
            balance[measure] += amount
            if amount < 0 and balance[measure] < 0:
                needs.append(at_least(-balance[measure], *measure))
    return all_of(*needs)


def changes_in_means(world: World, effect: Call) -> list[Shift]:
    """Return what an effect adds to or takes from the hero's items, gold and resources."""
    shifts = (each for each in results_of(world, [effect]) if isinstance(each, Shift))
    return [each for each in shifts if each.measure[0] in _SPENDABLE]
