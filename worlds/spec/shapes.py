"""Describes what the format expects at each location, for walking a malformed document."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from worlds.spec.expressions import Call
from worlds.spec.fields import EXTENSION_PREFIX, Id, Part, Prose, Variant
from worlds.spec.world import Exit, World

Document = dict[str, Any]
Location = tuple[str | int, ...]


@dataclass(frozen=True, eq=False)
class Shape:
    """`kind` is dict or tuple (of `inner`), a Part (with `keys`), or the type of a lone value."""

    kind: type
    inner: "Shape | None" = None
    keys: dict[str, "Shape"] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    annotation: object = None  # of a lone value, such as Id or Prose

    @property
    def single(self) -> "Shape":
        """Return the shape of one entry, since a list of one may be written as that entry alone."""
        return self.inner if self.kind is tuple and self.inner else self

    @property
    def is_text(self) -> bool:
        """Return whether it is text, or a part that may be written as its main text."""
        return self.single.kind in (str, Variant, Exit)

    @property
    def is_id(self) -> bool:
        return self.single.kind is Exit or self.single.annotation == Id

    @property
    def is_prose(self) -> bool:
        return self.single.kind is Variant or self.single.annotation == Prose

    @property
    def is_list_of_names(self) -> bool:
        return self.kind is tuple and self.single.kind in (str, Exit)

    @property
    def is_effects(self) -> bool:
        return self.kind is tuple and self.single.kind is Call

    def child(self, step: str | int) -> "Shape":
        if isinstance(step, int):
            return self.single if self.kind is tuple else FREE
        if self.kind is dict and self.inner and not step.startswith(EXTENSION_PREFIX):
            return self.inner
        return self.single.keys.get(step, FREE)


@cache
def shape_of(part: type[Part]) -> Shape:
    fields = {info.alias or name: info for name, info in part.model_fields.items()}
    keys = {key: _shape(info.rebuild_annotation()) for key, info in fields.items()}
    return Shape(part, keys=keys, required=tuple(k for k in fields if fields[k].is_required()))


def _shape(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in (Id, Prose):
        return Shape(str, annotation=annotation)
    if origin in (Annotated, Union, UnionType):
        return _shape(arguments[0])
    if origin in (dict, tuple):
        return Shape(origin, _shape(arguments[1 if origin is dict else 0]))
    if origin:
        return Shape(int)  # the format's number, a Literal
    return shape_of(annotation) if issubclass(annotation, Part) else Shape(annotation)


FREE = Shape(object)
WORLD = shape_of(World)


def shape_at(location: Location) -> Shape:
    shape = WORLD
    for step in location:
        shape = shape.child(step)
    return shape


def entries(value: object, at: Location) -> Iterator[tuple[Location, Any]]:
    """Yield the entries of a list, or the single value that stands for a list."""
    if isinstance(value, list):
        yield from (((*at, index), entry) for index, entry in enumerate(value))
    elif value is not None:
        yield at, value


def members(value: object) -> dict[str, Any]:
    """Return a mapping without its x- keys, or {} if it is not a mapping."""
    if not isinstance(value, dict):
        return {}
    return {key: item for key, item in value.items() if not key.startswith(EXTENSION_PREFIX)}


def extensions(value: object) -> dict[str, Any]:
    """Return a mapping's x- keys, or {} if it is not a mapping."""
    if not isinstance(value, dict):
        return {}
    return {key: item for key, item in value.items() if key.startswith(EXTENSION_PREFIX)}


def parts(
    value: object, shape: Shape = WORLD, at: Location = ()
) -> Iterator[tuple[Location, Shape, Document]]:
    """Yield every mapping that stands for a Part, at any depth."""
    if shape.keys and isinstance(value, dict):
        yield at, shape, value
        for key, item in value.items():
            yield from parts(item, shape.child(key), (*at, key))
    elif shape.kind is dict:
        for key, item in members(value).items():
            yield from parts(item, shape.child(key), (*at, key))
    elif shape.kind is tuple:
        for location, entry in entries(value, at):
            yield from parts(entry, shape.single, location)
