"""Gathers the parts, ids and calls of a document, even one that is partly malformed."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from worlds.spec.expressions import Call, Condition, parse_condition, parse_effects, parse_verb
from worlds.spec.fields import Part
from worlds.spec.shapes import WORLD, Document, Location, Shape, entries, members, parts
from worlds.spec.world import Act

Ids = dict[str, None]  # a set in file order, so that suggestions never vary


class Outline:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.parts = list(parts(document))

    def every(self, kind: type[Part]) -> list[tuple[Location, Document]]:
        return [(at, part) for at, shape, part in self.parts if shape.kind is kind]

    @cached_property
    def ids(self) -> dict[str, Ids]:
        """Return the ids of each section, leaving out malformed sections, whose ids are unknown."""
        acts = [act for _, act in self.every(Act)]
        return {
            "acts": dict.fromkeys(act["id"] for act in acts if isinstance(act.get("id"), str)),
            "milestones": {key: None for act in acts for key in members(act.get("milestones"))},
            **{
                name: dict.fromkeys(members(self.document.get(name)))
                for name, shape in WORLD.keys.items()
                if shape.kind is dict and self._is_readable(name)
            },
        }

    @cached_property
    def calls(self) -> list[tuple[Location, Call]]:
        """Return each call in each condition, effect and verb that parses."""
        return [
            found
            for at, shape, part in self.parts
            for key, value in part.items()
            for found in _calls_in(value, shape.child(key), (*at, key))
        ]

    def _is_readable(self, name: str) -> bool:
        section = self.document.get(name)
        if section is None:
            return name not in WORLD.required
        return isinstance(section, dict)


def _calls_in(value: object, shape: Shape, at: Location) -> Iterator[tuple[Location, Call]]:
    if shape.single.kind in (Call, Condition):
        for location, source in entries(value, at):
            with suppress(ValueError):  # reported as an error of shape
                yield from ((location, call) for call in _parse(str(source), shape))


def _parse(source: str, shape: Shape) -> tuple[Call, ...]:
    if shape.kind is Condition:
        return tuple(parse_condition(source).calls())
    return parse_effects(source) if shape.is_effects else (parse_verb(source),)
