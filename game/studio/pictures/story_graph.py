"""The story graph: acts on the left, secrets on the right, and what opens them in between."""

from collections.abc import Iterator
from itertools import pairwise

from game.studio.entries import Entry, name_of
from game.studio.pictures.column_layout import lay_out_columns
from game.studio.pictures.dependencies import Dependencies
from game.studio.pictures.shapes import (
    Box,
    Line,
    Picture,
    horizontal_curve,
    side_curve,
    vertical_curve,
)
from game.studio.sources import next_acts
from worlds.spec.world import World

_WIDTH, _HEIGHT = 244, 56
_ROW, _COLUMN = 66, 334
_MARGIN = 46  # room for the curves between acts, and between secrets
_PADDING = 8
_BAND_GAP = 26
_ENDINGS = Entry("", "endings")
_KINDS = {
    "abilities": "Ability",
    "bestiary": "Defeating it",
    "cast": "Talk or trade",
    "items": "Using it",
    "milestones": "Milestone",
    "places": "Found lying there",
    "promises": "Promise",
    "quests": "Quest",
}


def draw_story(world: World) -> Picture:
    dependencies = Dependencies(world)
    groups = {
        Entry("acts", act.id): [Entry("milestones", key) for key in act.milestones]
        for act in world.acts
    }
    if world.endings:
        groups[_ENDINGS] = [Entry("endings", key) for key in world.endings]
    columns = [
        [str(each) for head, members in groups.items() for each in (head, *members)],
        [_trigger_id(each) for each in dependencies.middle],
        [str(Entry("secrets", key)) for key in dependencies.secrets],
    ]
    edges = [
        (_trigger_id(each), str(to)) for to, some in dependencies.triggers.items() for each in some
    ]
    places = {
        node: (_MARGIN + column * _COLUMN, int(row * _ROW))
        for node, (column, row) in lay_out_columns(columns, edges).items()
    }
    if not places:
        return Picture()
    boxes = {box.id: box for box in _boxes(world, dependencies, places)}
    bands = {
        head.key: _band(world, head, places[str(head)], [boxes[str(each)] for each in members])
        for head, members in groups.items()
    }
    everything = [*bands.values(), *boxes.values()]
    return Picture(
        width=max(box.right for box in everything) + _MARGIN,
        height=max(box.bottom for box in everything) + _PADDING,
        bands=list(bands.values()),
        boxes=list(boxes.values()),
        lines=[
            *_trigger_lines(dependencies, boxes),
            *_secret_order_lines(world, dependencies, boxes),
            *_act_lines(world, bands),
        ],
    )


def _trigger_id(entry: Entry) -> str:
    return f"by.{entry}"


def _boxes(
    world: World, dependencies: Dependencies, places: dict[str, tuple[int, int]]
) -> Iterator[Box]:
    def box(node: str, entry: Entry, kind: str, name: str, note: str) -> Box:
        tip = f"{name}\n{note}"
        return Box(node, *places[node], _WIDTH, _HEIGHT, kind, name, note, tip, entry)

    for entry, triggers in dependencies.triggers.items():
        kind, name, note = _describe(world, entry, bool(triggers))
        more = (
            f" · {dependencies.left_out[entry]} more not drawn"
            if dependencies.left_out[entry]
            else ""
        )
        yield box(str(entry), entry, kind, name, note + more)
    for entry in dependencies.middle:
        yield box(
            _trigger_id(entry), entry, "opener", name_of(world, entry), _trigger_note(world, entry)
        )


def _describe(world: World, entry: Entry, has_triggers: bool) -> tuple[str, str, str]:
    if entry.section == "endings":
        return "ending", name_of(world, entry), world.endings[entry.key].when.source
    if entry.section == "secrets":
        secret = world.secrets[entry.key]
        if not (has_triggers or secret.when):
            return "secret faulty", secret.truth, f"{entry.key} · nothing opens it"
        when = f" · tellable when {secret.when.source}" if secret.when else ""
        return "secret", secret.truth, entry.key + when
    milestone = world.milestones[entry.key]
    test = milestone.when.source if milestone.when else ""
    note = f"Judged: {milestone.question}" if milestone.question else test
    return "milestone", milestone.title, f"Optional · {note}" if milestone.optional else note


def _trigger_note(world: World, entry: Entry) -> str:
    if entry.section != "beats":
        return _KINDS[entry.section]
    beat = world.beats[entry.key]
    where = beat.at and f"at {name_of(world, Entry('places', beat.at))}"
    who = beat.with_ and f"with {name_of(world, Entry('cast', beat.with_))}"
    return " ".join(filter(None, ["Automatic beat" if beat.automatic else "Beat", who, where]))


def _band(world: World, head: Entry, place: tuple[int, int], members: list[Box]) -> Box:
    x, y = place
    top = (members[0].y - _ROW if members else y) + _BAND_GAP
    bottom = (members[-1].bottom if members else y + _HEIGHT) + _PADDING
    size = (x - _PADDING, top, _WIDTH + 2 * _PADDING, bottom - top)
    if head == _ENDINGS:
        return Box(str(head), *size, "band", "Endings")
    number = [act.id for act in world.acts].index(head.key) + 1
    name = f"Act {number}: {name_of(world, head)}"
    return Box(str(head), *size, "band", name, tip=name, entry=head)


def _trigger_lines(dependencies: Dependencies, boxes: dict[str, Box]) -> Iterator[Line]:
    for entry, triggers in dependencies.triggers.items():
        for trigger in triggers:
            one, other = boxes[_trigger_id(trigger)], boxes[str(entry)]
            helps = entry.section == "secrets" and not dependencies.reveals(trigger, entry.key)
            kind = "locked arrow" if helps else "open arrow"
            yield Line(one.id, other.id, horizontal_curve(one, other), kind)


def _secret_order_lines(
    world: World, dependencies: Dependencies, boxes: dict[str, Box]
) -> Iterator[Line]:
    adjacent = set(pairwise(dependencies.secrets))
    for key in dependencies.secrets:
        for after in (each for each in world.secrets[key].after if each in world.secrets):
            one, other = (boxes[str(Entry("secrets", each))] for each in (after, key))
            if (after, key) in adjacent and other.y - one.bottom > _BAND_GAP:
                path = vertical_curve(one, other)
            else:
                path = side_curve(
                    one.right, one.middle + 8, other.middle - 8, _curve_width(one, other)
                )
            yield Line(one.id, other.id, path, "order arrow", f"{after} comes before {key}")


def _act_lines(world: World, bands: dict[str, Box]) -> Iterator[Line]:
    adjacent = set(pairwise(bands))
    for act in world.acts:
        for key, when in next_acts(world, act).items():
            one, other = bands[act.id], bands[key]
            if (act.id, key) in adjacent:
                path = vertical_curve(one, other)
            else:
                path = side_curve(one.x, one.bottom - 20, other.y + 20, -_curve_width(one, other))
            tip = f"{one.name} leads to {other.name}" + (f", when {when.source}" if when else "")
            yield Line(one.id, other.id, path, f"{'locked' if when else 'open'} arrow", tip)


def _curve_width(one: Box, other: Box) -> int:
    """Longer curves stand further out, so that nested ones do not merge."""
    return min(_MARGIN, 24 + abs(one.y - other.y) // 24)
