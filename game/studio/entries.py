"""Identifies an entry of a world, and finds its display name."""

from typing import Any, NamedTuple

from worlds.spec.world import World


class Entry(NamedTuple):
    section: str
    key: str

    def __str__(self) -> str:
        return f"{self.section}.{self.key}"


def find_entry(world: World, entry: Entry) -> Any:
    if entry.section == "acts":
        return next((act for act in world.acts if act.id == entry.key), None)
    return getattr(world, entry.section, {}).get(entry.key)


def name_of(world: World, entry: Entry) -> str:
    part = find_entry(world, entry)
    names = (getattr(part, field, None) for field in ("name", "title", "label"))
    return next(filter(None, names), entry.key.replace("_", " ").capitalize())


class Named(NamedTuple):
    """An entry with its display name, as `studio/link.html` expects it."""

    section: str
    key: str
    name: str


def named(world: World, section: str, key: str) -> Named:
    return Named(section, key, name_of(world, Entry(section, key)))
