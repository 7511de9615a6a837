"""Fights are searched on their own, since the story's conditions say nothing of blows."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import sqrt

from game.engine.beats import suits_a_fight
from game.engine.catalogue import catalogue_of
from game.engine.intents import Intent, Verb
from game.engine.state import State
from game.engine.world_index import world_index
from game.solver.simulator import Path, Simulator
from worlds.spec.world import World

_PATIENCE = 30  # positions that are looked at without coming any nearer to winning


def fight_out(simulator: Simulator, path: Path, *, merciful: bool, sly: bool) -> Path:
    """To the end, or else to the most harm that the hero can do and live.

    A `sly` hero also waits out a bad roll.
    """
    order = count()
    heap = [(0.0, next(order), path)]
    seen, nearest, patience = set(), path, _PATIENCE
    while heap and (patience := patience - 1):
        path = heappop(heap)[-1]
        if path.state.ending or not path.state.enemies:
            return path
        for move in _moves(simulator.world, path.state, merciful, sly):
            after = simulator.play(path, move)
            if after and after.state.sheet.hp > 0 and (key := _key(after.state)) not in seen:
                seen.add(key)
                heappush(heap, (_peril(after.state), next(order), after))
                if _foes_health(after.state) < _foes_health(nearest.state):
                    nearest, patience = after, _PATIENCE
    return nearest


def _key(state: State) -> tuple[int, ...]:
    return state.rolls, state.sheet.hp, _foes_health(state)


def _foes_health(state: State) -> int:
    return sum(foe.hp + 1 for foe in state.enemies)


def _peril(state: State) -> float:
    return _foes_health(state) / sqrt(state.sheet.hp)


def _moves(world: World, state: State, merciful: bool, sly: bool) -> Iterator[Intent]:
    foe = min(state.enemies, key=lambda each: (each.yielded, each.hp))
    target = f"foe{foe.serial}"
    if foe.yielded:
        yield Intent(Verb.SPARE if merciful else Verb.ATTACK, target=target)
        return
    yield Intent(Verb.ATTACK, _better_weapon(world, state), target)
    yield from _resorts(world, state, target)
    for key, beat in world_index(world).player_beats_at(state.place):
        if beat.label and not beat.answers and suits_a_fight(beat):
            yield Intent(Verb.BEAT, catalogue_of(world, state).handle("beats", key))
    if sly:
        yield Intent(Verb.WAIT, quantity=0)


def _better_weapon(world: World, state: State) -> str:
    """Unless one is named, an attack keeps to the weapon in hand."""
    catalogue = catalogue_of(world, state)
    gear = ((key, catalogue.gear[key]) for key in state.holdings(state.hero))
    weapons = {
        key: item.damage.average for key, item in gear if item.damage and not item.consumable
    }
    best = max(weapons, key=weapons.__getitem__, default="")
    worse = any(weapons[key] < weapons[best] for key in state.sheet.equipped if key in weapons)
    return catalogue.handle("items", best) if worse else ""


def _resorts(world: World, state: State, target: str) -> Iterator[Intent]:
    sheet, catalogue = state.sheet, catalogue_of(world, state)
    hurt = sheet.hp * 2 <= sheet.max_hp
    for key in world.heroes[sheet.hero].abilities:
        ability = world.abilities[key]
        if ability.damage or (hurt and ability.do):
            yield Intent(
                Verb.CAST, catalogue.handle("abilities", key), target * bool(ability.damage)
            )
    for key in state.holdings(state.hero):
        item = catalogue.gear[key]
        if item.consumable and item.damage:
            yield Intent(Verb.USE, catalogue.handle("items", key), target)
        elif hurt and any(effect.name == "heal" for effect in item.do):
            yield Intent(Verb.USE, catalogue.handle("items", key))
