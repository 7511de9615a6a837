"""Finds the entries of a world that can make a condition true."""

from collections import defaultdict
from collections.abc import Iterator

from game.studio.entries import Entry, find_entry
from worlds.spec.expressions import Call, Condition, Node, Operation
from worlds.spec.world import Act, World

# For a test or a measure, the effect that moves it.
_EFFECT = {
    "has": "gain",
    "flag": "set",
    "counter": "add",
    "revealed": "reveal",
    "dead": "kill",
    "defeated": "fight",
    "active": "start",
    "owed": "promise",
    "suffers": "afflict",
}
# For a test that names the very entry which settles it, that entry's section.
_SECTION = {
    "done": "beats",
    "hours_since": "beats",
    "reached": "milestones",
    "completed": "quests",
    "failed": "quests",
    "kept": "promises",
    "broken": "promises",
}


class Sources:
    def __init__(self, world: World) -> None:
        self._world = world
        self._by_effect: dict[tuple[str, str], dict[Entry, None]] = defaultdict(dict)
        for entry, effects in _effects(world):
            for effect in effects:
                self._by_effect[effect.name, str(effect.args[0])][entry] = None
        for entry, items in _holders(world):
            for item in items:
                self._by_effect["gain", item][entry] = None

    def of_effect(self, name: str, key: str) -> list[Entry]:
        return list(self._by_effect.get((name, key), ()))

    def subjects(self, name: str) -> list[str]:
        """Return the ids that the world applies this effect to."""
        return [key for effect, key in self._by_effect if effect == name]

    def of_call(self, call: Call) -> list[Entry]:
        if call.name in _SECTION:
            entry = Entry(_SECTION[call.name], str(call.args[0]))
            return [entry] if find_entry(self._world, entry) else []
        return self.of_effect(_EFFECT[call.name], str(call.args[0])) if call.name in _EFFECT else []

    def of_condition(self, condition: Condition | None) -> list[Entry]:
        calls = _positive_calls(condition.tree) if condition else ()
        return list(dict.fromkeys(entry for call in calls for entry in self.of_call(call)))


def next_acts(world: World, act: Act) -> dict[str, Condition | None]:
    """Return the acts that can follow this one, each with the condition for going there."""
    ids = [each.id for each in world.acts]
    ways: dict[str, Condition | None] = {}
    for branch in act.next:
        if branch.act in ids:
            ways.setdefault(branch.act, branch.when)
            if not branch.when:
                return ways
    for below in ids[ids.index(act.id) + 1 :][:1]:
        ways.setdefault(below, None)
    return ways


def _positive_calls(node: Node, positive: bool = True) -> Iterator[Call]:
    if isinstance(node, Call) and positive:
        yield node
    elif isinstance(node, Operation):
        for operand in node.operands:
            yield from _positive_calls(operand, positive != (node.operator == "not"))


def _effects(world: World) -> Iterator[tuple[Entry, tuple[Call, ...]]]:
    for key, beat in world.beats.items():
        yield Entry("beats", key), beat.do + (beat.fail.do if beat.fail else ())
    for key, person in world.cast.items():
        yield from ((Entry("cast", key), topic.do) for topic in person.topics)
    for key, quest in world.quests.items():
        yield Entry("quests", key), quest.reward + quest.on_fail
    for key, promise in world.promises.items():
        yield Entry("promises", key), promise.on_kept + promise.on_broken
    for section in ("milestones", "items", "abilities", "bestiary"):
        yield from ((Entry(section, key), part.do) for key, part in getattr(world, section).items())


def _holders(world: World) -> Iterator[tuple[Entry, dict[str, int]]]:
    yield from ((Entry("places", key), place.items) for key, place in world.places.items())
    yield from ((Entry("cast", key), person.sells) for key, person in world.cast.items())
