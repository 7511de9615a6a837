"""Turns a world's rows into a document in canonical form.

Keys come in the format's order, with x- keys last. Defaults are left out. A text without variants
is a string, and so are an exit with only a destination and a single line of effects.
"""

from itertools import chain
from typing import Any

from django.db.models import ManyToOneRel

from worlds.drafts.from_document import build_rows
from worlds.drafts.index import Index
from worlds.drafts.row_ids import RowIds
from worlds.drafts.tables import entry_shape, field_for, is_embedded
from worlds.models import World
from worlds.models import columns as c
from worlds.models.rows import Row
from worlds.spec.shapes import WORLD, Document, Shape, extensions, members
from worlds.spec.world import HERO


def build_document(world: World) -> Document:
    return document_of(Index(world))


def document_of(index: Index) -> Document:
    return _DocumentBuilder(index).record(index.world, WORLD, index.world.extra)


def canonical(document: Document) -> Document:
    """Return what importing and then exporting the document would give, without storing it."""
    world = World()
    rows = build_rows(world, document, RowIds(Index(world, ())))
    return document_of(Index(world, chain(*rows.values())))


class _DocumentBuilder:
    """Its methods return None for a key to leave out."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def record(self, row: Any, shape: Shape, extra: Document, prefix: str = "") -> Document:
        record = {}
        for key, inner in shape.keys.items():
            if is_embedded(type(row), key, inner):
                value = self._embedded(row, inner, extra.get(key) or {}, f"{key}_")
            else:
                field = field_for(type(row), key, prefix)
                value = self._field(row, field, inner, extra.get(key), key in shape.required)
            if value is not None:
                record[key] = value
        return record | extensions(extra)

    def _embedded(self, row: Any, shape: Shape, extra: Document, prefix: str) -> Document | None:
        record = self.record(row, shape, extra, prefix)
        # A cleared roll leaves the file with its x- keys, or it would lack its required keys.
        return record if (members(record) if shape.required else record) else None

    def _field(self, row: Any, field: Any, shape: Shape, extra: Any, required: bool) -> Any:
        blank = extra if required or getattr(field, "keeps_blank", False) else None
        if isinstance(field, ManyToOneRel):
            rows = self._index.held(row, field.name)
            if shape.kind is not dict:
                return [self._entry(each, shape.single) for each in rows] or blank
            entries = {self._index.key(each): self._entry(each, shape.child("")) for each in rows}
            return entries | extensions(extra) or blank
        value = getattr(row, field.attname)
        if isinstance(field, c.Reference):
            hero = HERO if required and isinstance(field, c.Party) else None
            return self._index.slug(value) if value else hero
        if isinstance(field, c.VaryingText) and (rows := self._index.held(row, field.name)):
            return self._variants(rows, shape.single, value if value or extra == "" else None)
        if value in (None, ""):
            return blank
        return field.to_file(value) if required or value != field.get_default() else None

    def _variants(self, rows: list[Row], shape: Shape, fallback: str | None) -> Any:
        entries = [{"text": ""} | self.record(row, shape, row.extra) for row in rows]
        entries += [] if fallback is None else [{"text": fallback}]
        return entries[0]["text"] if len(entries) == len(entries[0]) == 1 else entries

    def _entry(self, row: Row, shape: Shape) -> Any:
        record = self.record(row, entry_shape(type(row), shape), row.extra)
        is_short = not shape.keys or list(record) == [row.value_column]
        return record.get(row.value_column) if is_short else record
