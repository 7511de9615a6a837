"""The map: places by their distance from the start, and the ways between them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.formatting import counted
from game.studio.entries import Entry, name_of
from game.studio.pictures.shapes import Box, Line, Picture, across, beneath, beside, down
from game.studio.sources import Sources
from worlds.spec.layout import lay_out_map
from worlds.spec.world import World

_WIDTH, _HEIGHT = 136, 58
_STEP, _GAP = 60, 14  # between one distance and the next, and between places at one distance
_MARGIN = 4
_BOW = 40
_APART = 7
_MOST_COLUMNS = 6  # a longer map runs down the page, where there is room


class _Way(NamedTuple):
    kind: str  # open, locked or carried
    why: str = ""


def draw_map(world: World) -> Picture:
    sources = Sources(world)
    ways = dict(_ways(world, sources))
    spots = lay_out_map(sorted(world.places, key=lambda key: key != world.start), ways)
    if not spots:
        return Picture()
    columns, rows = (max(each) + 1 for each in zip(*spots.values(), strict=True))
    runs_down = columns > max(rows, _MOST_COLUMNS)
    entered = {world.start, *(to for _, to in ways)}
    beats = Counter(beat.at for beat in world.beats.values())
    boxes = {}
    for key, (column, row) in spots.items():
        if runs_down:
            x, y = row * (_WIDTH + _GAP), column * (_HEIGHT + _STEP) + 0.0
        else:
            x, y = column * (_WIDTH + _STEP), row * (_HEIGHT + _GAP)
        cut_off = key not in entered and not sources.of_effect("move", key)
        boxes[key] = _box(world, key, int(x) + _MARGIN, int(y) + _MARGIN, beats[key], cut_off)
    return Picture(
        width=max(box.right for box in boxes.values()) + _BOW,
        height=max(box.bottom for box in boxes.values()) + _BOW,
        boxes=list(boxes.values()),
        lines=list(_lines(ways, boxes, runs_down)),
    )


def _ways(world: World, sources: Sources) -> Iterator[tuple[tuple[str, str], _Way]]:
    """Of several between the same two places, the easiest comes last."""
    for key in world.places:
        for entry in sources.of_effect("move", key):
            at = world.beats[entry.key].at if entry.section == "beats" else None
            if at in world.places and at != key:
                yield (at, key), _Way("carried", f", by the beat “{name_of(world, entry)}”")
    for key, place in world.places.items():
        for way in sorted(place.exits, key=lambda way: not way.when):
            if way.to in world.places and way.to != key:
                locked = way.when and _Way("locked", f", when {way.when.source}")
                yield (key, way.to), locked or _Way("open")


def _box(world: World, key: str, x: int, y: int, beats: int, cut_off: bool) -> Box:
    people = [person.name for person in world.cast.values() if person.at == key]
    name = world.places[key].name
    kind, standing = "place", ""
    if key == world.start:
        kind, standing = "place start", "Start"
    elif cut_off:
        kind, standing = "place faulty", "No way in"
    crowd = people and f"{len(people)} {'people' if people[1:] else 'person'}"
    facts = [standing, crowd or "", counted(beats, "beat") if beats else ""]
    note = " · ".join([fact for fact in facts if fact][:2])
    tip = "\n".join([name, *people])
    return Box(key, x, y, _WIDTH, _HEIGHT, kind, name, note, tip, Entry("places", key))


def _lines(
    ways: dict[tuple[str, str], _Way], boxes: dict[str, Box], runs_down: bool
) -> Iterator[Line]:
    for (at, to), way in ways.items():
        back, one, other = ways.get((to, at)), boxes[at], boxes[to]
        tip = f"{one.name} to {other.name}{way.why}"
        if back and (back.kind == "carried") == (way.kind == "carried"):
            if at < to:
                tip += f"\n{other.name} to {one.name}{back.why}"
                kind = back.kind if way.kind == "open" else way.kind
                yield Line(at, to, _path(one, other, runs_down, 0), kind, tip)
        else:
            shift = 0 if not back else _APART if at < to else -_APART
            yield Line(at, to, _path(one, other, runs_down, shift), f"{way.kind} arrow", tip)


def _path(one: Box, other: Box, runs_down: bool, shift: int) -> str:
    if runs_down and one.y == other.y:
        return beneath(one.bottom, one.centre, other.centre, _BOW + shift)
    if not runs_down and one.x == other.x:
        return beside(one.right, one.middle, other.middle, _BOW + shift)
    return (down if runs_down else across)(one, other, shift)
