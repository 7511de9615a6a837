"""Puts the name that a player gave their hero wherever the author's text has a stand-in for it.

A name is the player's own words, so it goes in only after the text has been through the gate.
"""

import re
from dataclasses import replace
from typing import Any

from game.engine.events import Told
from game.engine.hero_names import name_marker
from game.engine.state import State
from worlds.spec.world import Hero, World

# Only Latin letters can make it part of a longer word, as other scripts may have no spaces.
_LETTER = "[A-Za-z0-9À-ɏ]"


def _replace_stand_in(hero: Hero, name: str, text: str) -> str:
    if not (hero.stand_in_name and name and hero.name in text):
        return text
    # The name is matched too, so that "Old Traveller" stays as it is on a second pass.
    either = "|".join(map(re.escape, sorted((name, hero.name), key=len, reverse=True)))
    return re.sub(f"(?<!{_LETTER})(?:{either})(?!{_LETTER})", lambda _: name, text)


def has_stand_in(world: World, state: State) -> bool:
    """Tell whether a lone hero has a stand-in name. A party uses `with_name_marker` instead."""
    return not state.in_a_party and world.heroes[state.sheet.hero].stand_in_name


def with_own_name(world: World, state: State, name: str, text: str) -> str:
    if not has_stand_in(world, state):
        return text
    return _replace_stand_in(world.heroes[state.sheet.hero], name, text)


def with_own_name_throughout(world: World, state: State, name: str, data: Any) -> Any:
    """Put a player's name into every string of a reply, unless an ally has the stand-in name."""
    hero = world.heroes[state.sheet.hero]
    allies = (each for seat, each in enumerate(state.sheets) if seat != state.seat)
    called = (each.name or world.heroes[each.hero].name for each in allies)
    if not hero.stand_in_name or any(hero.name in each for each in called):
        return data

    def named(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: named(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(named, value))
        return _replace_stand_in(hero, name, value) if isinstance(value, str) else value

    return named(data)


def with_name_marker(world: World, state: State, seat: int, told: Told) -> Told:
    """Replace the stand-in name with the acting hero's placeholder, in a party's passage."""
    hero = world.heroes[state.sheets[seat].hero]
    return replace(told, text=_replace_stand_in(hero, name_marker(seat), told.text))
