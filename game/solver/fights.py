"""Searches a fight separately, since the story's conditions say nothing about attacks."""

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

_MAX_STALLED_STEPS = 30  # positions that are looked at without coming any nearer to winning


def search_fight(
    simulator: Simulator, path: Path, *, spare_foes: bool, dodge_bad_rolls: bool
) -> Path:
    """Return a path that ends the fight, or else does the most damage with the hero alive.

    With `dodge_bad_rolls`, the hero may also wait a turn to use up a bad roll.
    """
    order = count()
    heap = [(0.0, next(order), path)]
    seen, nearest, steps_left = set(), path, _MAX_STALLED_STEPS
    while heap and (steps_left := steps_left - 1):
        path = heappop(heap)[-1]
        if path.state.ending or not path.state.enemies:
            return path
        for move in _moves(simulator.world, path.state, spare_foes, dodge_bad_rolls):
            after = simulator.play(path, move)
            if after and after.state.sheet.hp > 0 and (key := _key(after.state)) not in seen:
                seen.add(key)
                heappush(heap, (_danger(after.state), next(order), after))
                if _foes_health(after.state) < _foes_health(nearest.state):
                    nearest, steps_left = after, _MAX_STALLED_STEPS
    return nearest


def _key(state: State) -> tuple[int, ...]:
    return state.rolls, state.sheet.hp, _foes_health(state)


def _foes_health(state: State) -> int:
    return sum(foe.hp + 1 for foe in state.enemies)


def _danger(state: State) -> float:
    return _foes_health(state) / sqrt(state.sheet.hp)


def _moves(world: World, state: State, spare_foes: bool, dodge_bad_rolls: bool) -> Iterator[Intent]:
    foe = min(state.enemies, key=lambda each: (each.yielded, each.hp))
    target = f"foe{foe.serial}"
    if foe.yielded:
        yield Intent(Verb.SPARE if spare_foes else Verb.ATTACK, target=target)
        return
    yield Intent(Verb.ATTACK, _better_weapon(world, state), target)
    yield from _abilities_and_items(world, state, target)
    for key, beat in world_index(world).player_beats_at(state.place):
        if beat.label and not beat.answers and suits_a_fight(beat):
            yield Intent(Verb.BEAT, catalogue_of(world, state).handle("beats", key))
    if dodge_bad_rolls:
        yield Intent(Verb.WAIT, quantity=0)


def _better_weapon(world: World, state: State) -> str:
    """Return the handle of a better weapon than the equipped one, or "" to keep that one."""
    catalogue = catalogue_of(world, state)
    gear = ((key, catalogue.gear[key]) for key in state.holdings(state.hero))
    weapons = {
        key: item.damage.average for key, item in gear if item.damage and not item.consumable
    }
    best = max(weapons, key=weapons.__getitem__, default="")
    worse = any(weapons[key] < weapons[best] for key in state.sheet.equipped if key in weapons)
    return catalogue.handle("items", best) if worse else ""


def _abilities_and_items(world: World, state: State, target: str) -> Iterator[Intent]:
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
