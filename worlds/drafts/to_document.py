"""Rebuilds a document from a world's rows, as it was written wherever it has not been edited."""

import json
from typing import Any
from uuid import UUID

from django.db.models import ManyToOneRel

from worlds.drafts.index import Index
from worlds.drafts.layout import as_record, entry_shape, field_for
from worlds.models import World
from worlds.models import columns as c
from worlds.models.rows import Row
from worlds.spec.fields import EXTENSION_PREFIX
from worlds.spec.shapes import WORLD, Document, Shape
from worlds.spec.world import HERO

_ABSENT: Any = object()


def recall(world: World) -> Document:
    return _Draft(world).record(world, WORLD, json.loads(world.written) or {})


class _Draft:
    """Each method takes what was `written`, and gives _ABSENT for a key to leave out."""

    def __init__(self, world: World) -> None:
        self._index = Index(world)

    def record(self, row: Any, shape: Shape, written: Document, prefix: str = "") -> Document:
        record = dict(written)
        for key, inner in shape.keys.items():
            was = written.get(key, _ABSENT)
            if inner.keys:
                record[key] = self._embedded(row, inner, was, f"{key}_")
            else:
                field = field_for(type(row), key, prefix)
                record[key] = self._field(row, field, inner, was, key in shape.required)
        return {key: value for key, value in record.items() if value is not _ABSENT}

    def _embedded(self, row: Any, shape: Shape, was: Any, prefix: str) -> Any:
        record = self.record(row, shape, was if isinstance(was, dict) else {}, prefix)
        if record == was or self.record(row, shape, {}, prefix):
            return record
        return None if was is None else _ABSENT

    def _field(self, row: Any, field: Any, shape: Shape, was: Any, required: bool) -> Any:
        if isinstance(field, ManyToOneRel):
            rows = self._index.held(row, field.name)
            return (self._mapping if shape.kind is dict else self._list)(rows, shape, was)
        value = getattr(row, field.attname)
        if isinstance(field, c.Reference):
            return self._reference(field, value, was, required)
        if isinstance(field, c.VaryingText):
            return self._text(field, value, self._index.held(row, field.name), shape, was)
        return _column(field, value, was, required)

    def _reference(self, field: c.Reference, target: UUID | None, was: Any, required: bool) -> Any:
        if target:
            return self._index.slug(target)
        if isinstance(field, c.Party) and (required or was == HERO):
            return HERO
        return None if was is None else _ABSENT

    def _text(self, field: c.Column, text: str, rows: list[Row], shape: Shape, was: Any) -> Any:
        if not rows and not isinstance(was, list | dict):
            return _column(field, text, was, required=False)
        last = was[0] if isinstance(was, list) and was else was
        said = last.get("text", _ABSENT) if isinstance(last, dict) else _ABSENT
        otherwise = _column(field, text, said, required=False)
        entries = [self._entry(row, shape.single) for row in rows]
        entries += [] if otherwise is _ABSENT else [{"text": otherwise}]
        return entries[0] if isinstance(was, dict) and len(entries) == 1 else entries

    def _list(self, rows: list[Row], shape: Shape, was: Any) -> Any:
        entries = [self._entry(row, shape.single) for row in rows]
        if was == "":  # written without its brackets
            return entries[0] if len(entries) == 1 and isinstance(entries[0], str) else entries
        return entries or was

    def _mapping(self, rows: list[Row], shape: Shape, was: Any) -> Any:
        pairs = [(self._index.key(row), self._entry(row, shape.child(""))) for row in rows]
        if not isinstance(was, dict):
            return dict(pairs) or was
        for index, (key, value) in enumerate(was.items()):
            if key.startswith(EXTENSION_PREFIX):
                pairs.insert(index, (key, value))
        return dict(pairs)

    def _entry(self, row: Row, shape: Shape) -> Any:
        model, was = type(row), json.loads(row.written)
        written = {} if was is None else as_record(model, shape, was)
        record = self.record(row, entry_shape(model, shape), written)
        is_short = list(record) == [row.value_column] and not isinstance(was, dict)
        return record.get(row.value_column) if is_short or not shape.keys else record


def _column(field: Any, value: Any, was: Any, required: bool) -> Any:
    default = field.get_default()
    if was is not _ABSENT and value == (default if was is None else field.from_file(was)):
        return was
    if value in (None, "") or (value == default and not required):
        return _ABSENT
    return field.to_file(value)
