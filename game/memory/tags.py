"""What a memory is about. Tags hold authored ids, so they are never shown to a player or model."""

from collections.abc import Iterator

from game.engine.gate import Gate
from game.engine.state import State
from game.memory.phrases import phrases_in
from game.memory.salience import keywords
from worlds.spec.world import Named

THEME = "theme"


def tag(section: str, key: str) -> str:
    return f"{section}:{key}"


def untag(subject: str) -> tuple[str, str]:
    section, _, key = subject.partition(":")
    return section, key


def themes(text: str, most: int) -> list[str]:
    longest_first = sorted(keywords(text), key=len, reverse=True)
    return [tag(THEME, word) for word in longest_first[:most]]


def named_in(gate: Gate, state: State, text: str) -> list[str]:
    """Return the tags of the people, places and items that a text names and the hero knows."""
    catalogue = gate.catalogue
    everything = (*catalogue.cast.values(), *catalogue.places.values(), *catalogue.items.values())
    found = phrases_in(text, (name for thing in everything for name in _names(thing)))
    sayable = {name for name in found if not gate.blocks_unit(name)}
    return [key for key, thing in _known(gate, state) if not sayable.isdisjoint(_names(thing))]


def _names(thing: Named) -> tuple[str, ...]:
    return (thing.name, thing.mask or thing.name, *thing.aliases)


def _known(gate: Gate, state: State) -> Iterator[tuple[str, Named]]:
    catalogue = gate.catalogue
    yield from ((tag("cast", key), catalogue.cast[key]) for key in state.met)
    yield from ((tag("places", key), catalogue.places[key]) for key in state.visited)
    yield from ((tag("items", key), catalogue.items[key]) for key in state.once_owned)
