"""Puts the name that a player gave their hero wherever the author's text has a stand-in for it.

A name is the player's own words, so it goes in only after the text has been through the gate.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.engine.events import Told
from game.engine.heroes import mark
from game.engine.state import State
from game.narration.scrub import Scrub
from worlds.spec.sentences import Sentence
from worlds.spec.world import Hero, World

# Only Latin letters can make it part of a longer word, as other scripts may have no spaces.
_LETTER = "[A-Za-z0-9À-ɏ]"


def _replace_stand_in(hero: Hero, name: str, text: str) -> str:
    if not (hero.stand_in_name and name):
        return text
    return re.sub(f"(?<!{_LETTER}){re.escape(hero.name)}(?!{_LETTER})", lambda _: name, text)


def has_stand_in(world: World, state: State) -> bool:
    """For a hero who is alone. A party's passages get `with_seat_mark`."""
    return not state.in_a_party and world.heroes[state.sheet.hero].stand_in_name


def with_own_name(world: World, state: State, name: str, text: str) -> str:
    if not has_stand_in(world, state):
        return text
    return _replace_stand_in(world.heroes[state.sheet.hero], name, text)


def with_seat_mark(world: World, state: State, seat: int, told: Told) -> Told:
    """In a party the stand-in means the hero who is acting, whose mark later becomes their name."""
    hero = world.heroes[state.sheets[seat].hero]
    return replace(told, text=_replace_stand_in(hero, mark(seat), told.text))


def named_sentences(
    world: World, state: State, name: str, sentences: Sequence[Sentence]
) -> tuple[list[Sentence], Scrub]:
    """The sentences with the name in, and a scrub that passes over it as it does in a party."""
    named = state.copy()
    named.sheet.name = name
    return (
        [replace(each, text=with_own_name(world, state, name, each.text)) for each in sentences],
        Scrub(world, named),
    )
