"""What a text waits for, when it holds a secret's token."""

import re

from worlds.spec.facts import fact
from worlds.spec.reach.formulas import Formula, all_of, any_of
from worlds.spec.world import World


def bare_tokens(world: World, text: str, *, unit: bool) -> list[str]:
    """Return the tokens that no mask covers. A `unit` is read as one piece, like a choice."""
    find = world.matcher.find_in_unit if unit else world.matcher.find
    if not (tokens := find(text)):
        return []
    for thing in world.masked:
        if find(thing.name):
            for name in filter(find, (thing.name, *thing.aliases)):
                text = re.sub(re.escape(name), "masked", text, flags=re.IGNORECASE)
    return sorted(tokens & find(text))


def may_be_shown(world: World, label: str) -> Formula:
    return all_of(*(fact("released", token) for token in bare_tokens(world, label, unit=True)))


def may_be_said(world: World, words: str) -> Formula:
    return all_of(*(is_tellable(world, t) for t in sorted(world.matcher.find_in_unit(words))))


def is_tellable(world: World, token: str) -> Formula:
    return any_of(*(fact("tellable", key) for key in secrets_with(world, token)))


def secrets_with(world: World, token: str) -> list[str]:
    return [key for key, secret in world.secrets.items() if token in secret.tokens]
