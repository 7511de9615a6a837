"""Replaces a world's rows with those of a document that the forms can hold."""

import json
from collections import defaultdict
from typing import Any

from django.db.models import ManyToOneRel, Model

from worlds.drafts.layout import as_record, entry_shape, field_for, row_models
from worlds.drafts.row_ids import RowIds
from worlds.models import Variant, World
from worlds.models import columns as c
from worlds.models.rows import Identified, Row
from worlds.spec.shapes import WORLD, Document, Shape, members
from worlds.spec.world import HERO


def store(world: World, document: Document) -> None:
    """Call inside a transaction: foreign keys hold only once every row is in."""
    ids = RowIds(world)
    World.objects.filter(pk=world.pk).update(start=None)
    for model in reversed(row_models()):
        model._default_manager.filter(world=world).delete()
    builder = _RowBuilder(world, ids)
    world.written = json.dumps(builder.fill(world, WORLD, document))
    world.save()
    ids.pass_on(builder.rows)
    for model, rows in builder.rows.items():
        model._default_manager.bulk_create(rows, batch_size=500)


class _RowBuilder:
    """Each method returns what to keep in `written`: the value, less whatever became rows."""

    def __init__(self, world: World, ids: RowIds) -> None:
        self._world, self._ids = world, ids
        self.rows: dict[type[Row], list[Row]] = defaultdict(list)

    def fill(self, row: Model, shape: Shape, record: Document, prefix: str = "") -> Document:
        written = dict(record)
        for key, inner in shape.keys.items():
            value = record.get(key)
            if inner.keys:
                kept = self.fill(row, inner, value or {}, f"{key}_")
            else:
                kept = self._field(row, field_for(type(row), key, prefix), inner, value)
            if value is not None:
                written[key] = kept
        return written

    def _field(self, row: Model, field: Any, shape: Shape, value: Any) -> Any:
        if isinstance(field, ManyToOneRel):
            return self._children(row, field, shape, value)
        if isinstance(field, c.VaryingText) and isinstance(value, list | dict):
            return self._variants(row, field, shape, value)
        setattr(row, field.attname, self._column(field, value))
        return value

    def _column(self, field: Any, value: Any) -> Any:
        if value is None or (isinstance(field, c.Party) and value == HERO):
            return field.get_default()
        if isinstance(field, c.Reference):
            return self._ids.of(field.related_model, value)
        return field.from_file(value)

    def _children(self, parent: Model, relation: Any, shape: Shape, value: Any) -> Any:
        model, holder = relation.related_model, {relation.field.name: parent}
        if shape.kind is dict:
            column, entries = field_for(model, model.key_column), members(value)
            for key, entry in entries.items():
                name = self._column(column, key) if column.is_relation else key
                self._add(model, shape.child(key), entry, holder | {column.attname: name})
            return {key: None if key in entries else item for key, item in (value or {}).items()}
        for entry in value if isinstance(value, list) else filter(None, [value]):
            self._add(model, shape.single, entry, holder)
        return [] if isinstance(value, list) else ""

    def _variants(self, row: Model, field: Any, shape: Shape, value: Any) -> Any:
        entries = value if isinstance(value, list) else [value]
        otherwise = [e for e in entries[-1:] if isinstance(e, dict) and list(e) == ["text"]]
        setattr(row, field.attname, field.from_file(otherwise[0]["text"] if otherwise else ""))
        for entry in entries[: len(entries) - len(otherwise)]:
            self._add(Variant, shape.single, entry, {"holder": row, "column": field.name})
        if isinstance(value, list):
            return otherwise
        return otherwise[0] if otherwise else {}

    def _add(self, model: type[Row], shape: Shape, entry: Any, columns: dict[str, Any]) -> None:
        record = as_record(model, shape, entry)
        row = model(**{"world": self._world, "position": len(self.rows[model]) + 1, **columns})
        if isinstance(row, Identified):
            row.id = self._ids.of(model, row.slug or record["id"])
        self.rows[model].append(row)
        written = self.fill(row, entry_shape(model, shape), record)
        is_record = shape.keys and isinstance(entry, dict)
        row.written = json.dumps(written if is_record else written[model.value_column])
