"""The map's boxes and lines. studio/map.js positions them, with the play page's layout."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.formatting import counted
from game.studio.entries import Entry, name_of
from game.studio.pictures.shapes import Box, Line, Picture
from game.studio.sources import Sources
from worlds.spec.world import World

_WIDTH, _HEIGHT = 136, 58


class _Connection(NamedTuple):
    kind: str  # open, locked or carried
    tip: str = ""


def draw_map(world: World) -> Picture:
    sources = Sources(world)
    connections = dict(_connections(world, sources))
    entered = {world.start, *(to for _, to in connections)}
    beats = Counter(beat.at for beat in world.beats.values())
    boxes = [
        _box(world, key, beats[key], key not in entered and not sources.of_effect("move", key))
        for key in sorted(world.places, key=lambda key: key != world.start)
    ]
    return Picture(boxes=boxes, lines=list(_lines(world, connections)))


def _connections(world: World, sources: Sources) -> Iterator[tuple[tuple[str, str], _Connection]]:
    """Yield each way from one place to another. Of several, the easiest comes last."""
    for key in world.places:
        for entry in sources.of_effect("move", key):
            at = world.beats[entry.key].at if entry.section == "beats" else None
            if at in world.places and at != key:
                yield (at, key), _Connection("carried", f", by the beat “{name_of(world, entry)}”")
    for key, place in world.places.items():
        for way in sorted(place.exits, key=lambda way: not way.when):
            if way.to in world.places and way.to != key:
                locked = way.when and _Connection("locked", f", when {way.when.source}")
                yield (key, way.to), locked or _Connection("open")


def _box(world: World, key: str, beats: int, unreachable: bool) -> Box:
    people = [person.name for person in world.cast.values() if person.at == key]
    name = world.places[key].name
    kind, status = "place", ""
    if key == world.start:
        kind, status = "place start", "Start"
    elif unreachable:
        kind, status = "place faulty", "No way in"
    crowd = people and f"{len(people)} {'people' if people[1:] else 'person'}"
    facts = [status, crowd or "", counted(beats, "beat") if beats else ""]
    note = " · ".join([fact for fact in facts if fact][:2])
    tip = "\n".join([name, *people])
    return Box(key, 0, 0, _WIDTH, _HEIGHT, kind, name, note, tip, Entry("places", key))


def _lines(world: World, connections: dict[tuple[str, str], _Connection]) -> Iterator[Line]:
    for (at, to), way in connections.items():
        back, here, there = connections.get((to, at)), world.places[at].name, world.places[to].name
        tip = f"{here} to {there}{way.tip}"
        if not back or (back.kind == "carried") != (way.kind == "carried"):
            yield Line(at, to, "", f"{way.kind} arrow", tip)
        elif at < to:
            kind = back.kind if way.kind == "open" else way.kind
            yield Line(at, to, "", kind, f"{tip}\n{there} to {here}{back.tip}")
