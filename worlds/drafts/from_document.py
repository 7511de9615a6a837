"""Turns a document into a world's rows."""

from collections import defaultdict
from itertools import chain
from typing import Any

from django.db.models import ManyToOneRel, Model

from worlds.drafts.index import Index
from worlds.drafts.row_ids import RowIds
from worlds.drafts.tables import entry_shape, field_for, is_embedded, row_models
from worlds.models import Variant, World
from worlds.models import columns as c
from worlds.models.rows import Identified, Row
from worlds.spec.shapes import WORLD, Document, Shape, extensions, members
from worlds.spec.world import HERO


def store(world: World, document: Document) -> None:
    """Replace the world's rows. Call it in a transaction: foreign keys hold only at the end."""
    ids = RowIds(Index(world))
    World.objects.filter(pk=world.pk).update(start=None)
    for model in reversed(row_models()):
        model._default_manager.filter(world=world).delete()
    rows = build_rows(world, document, ids)
    world.save()
    holders = {row.pk: row for row in chain([world], *rows.values())}
    variants: list[Any] = rows.get(Variant, [])
    for variant in variants:
        variant.holder = holders[variant.object_id]
    ids.reuse_ids(rows)
    for model, batch in rows.items():
        model._default_manager.bulk_create(batch, batch_size=500)


def build_rows(world: World, document: Document, ids: RowIds) -> dict[type[Row], list[Row]]:
    """Set the world's own columns and return its other rows. Nothing is saved."""
    builder = _RowBuilder(world, ids)
    world.extra = builder.fill(world, WORLD, document)
    return builder.rows


class _RowBuilder:
    def __init__(self, world: World, ids: RowIds) -> None:
        self._world, self._ids = world, ids
        self.rows: dict[type[Row], list[Row]] = defaultdict(list)

    def fill(self, row: Model, shape: Shape, record: Document, prefix: str = "") -> Document:
        """Set the row's columns from a record, and return what belongs in its `extra`."""
        extra = extensions(record)
        for key, inner in shape.keys.items():
            value = record.get(key)
            if is_embedded(type(row), key, inner):
                if nested := self.fill(row, inner, value or {}, f"{key}_"):
                    extra[key] = nested
                continue
            field = field_for(type(row), key, prefix)
            if isinstance(field, ManyToOneRel):
                self._add_children(row, field, inner, value)
                if value is not None and (key in shape.required or extensions(value)):
                    extra[key] = extensions(value) if inner.kind is dict else []
            elif isinstance(field, c.VaryingText) and isinstance(value, list | dict):
                value = self._add_variants(row, field, inner, value)
            else:
                setattr(row, field.attname, self._column_value(field, value))
            if (blank := _as_blank(value)) is not None:
                extra[key] = blank
        return extra

    def _column_value(self, field: Any, value: Any) -> Any:
        if value is None or (isinstance(field, c.Party) and value == HERO):
            return field.get_default()
        if isinstance(field, c.Reference):
            return self._ids.of(field.related_model, value)
        return field.from_file(value)

    def _add_children(self, parent: Model, relation: Any, shape: Shape, value: Any) -> None:
        model, holder = relation.related_model, {relation.field.name: parent}
        if shape.kind is dict:
            column = field_for(model, model.key_column)
            for key, entry in members(value).items():
                name = self._column_value(column, key) if column.is_relation else key
                self._add(model, shape.child(key), entry, holder | {column.attname: name})
        else:
            for entry in value if isinstance(value, list) else filter(None, [value]):
                self._add(model, shape.single, entry, holder)

    def _add_variants(self, row: Model, field: Any, shape: Shape, value: Any) -> Any:
        """Return the fallback, a last variant with only a text, which goes in the column."""
        entries = list(value) if isinstance(value, list) else [value]
        has_fallback = entries and isinstance(entries[-1], dict) and list(entries[-1]) == ["text"]
        fallback = field.from_file(entries[-1]["text"] or "") if has_fallback else ""
        setattr(row, field.attname, fallback)
        for entry in entries[:-1] if has_fallback else entries:
            self._add(Variant, shape.single, entry, {"object_id": row.pk, "column": field.name})
        return fallback if has_fallback else value

    def _add(self, model: type[Row], shape: Shape, entry: Any, columns: dict[str, Any]) -> None:
        record = entry if shape.keys and isinstance(entry, dict) else {model.value_column: entry}
        row = model(**{"world": self._world, "position": len(self.rows[model]) + 1, **columns})
        if isinstance(row, Identified):
            row.id = self._ids.of(model, row.slug or record["id"])
        self.rows[model].append(row)
        row.extra = self.fill(row, entry_shape(model, shape), record)


def _as_blank(value: Any) -> Any:
    """Return an empty text, list or mapping as it is, and None for any other value."""
    value = value.strip() if isinstance(value, str) else value
    return value if value in ("", [], {}) else None
