"""Holds all of a draft's rows, to look them up by parent, id or document path."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self
from uuid import UUID

from django.db.models import ManyToOneRel, Q

from worlds.drafts.tables import entry_shape, field_for, holder_field, is_embedded, row_models
from worlds.models import Lore, Variant, World
from worlds.models.rows import Identified, Row
from worlds.spec.shapes import WORLD, Location, Shape


@dataclass(frozen=True)
class RowField:
    row: World | Row
    column: str = ""  # a column, or the name under which the row holds others


class Index:
    def __init__(self, world: World, rows: Iterable[Row] | None = None) -> None:
        """Reads the world's rows from the database, unless they are given."""
        self.world = world
        self.rows: dict[UUID, Row] = {}
        self._named: dict[tuple[str, str], Row] = {}
        self._held: dict[tuple[UUID, str], list[Row]] = defaultdict(list)
        if rows is None:
            rows = (row for m in row_models() for row in m._default_manager.filter(world=world))
        for row in rows:
            self.rows[row.id] = row
            self._held[list_key(row)].append(row)
            if isinstance(row, Identified):
                self._named[list_key(row)[1], row.slug] = row

    @classmethod
    def without_plain_lore(cls, world: World) -> Self:
        """Leave out lore with no condition. It can be most of a world, and refers to nothing."""
        with_variants = Variant.objects.filter(world=world).values("object_id")
        wanted: dict[Any, Q] = {Lore: ~Q(when="") | Q(pk__in=with_variants)}
        tables = (m._default_manager.filter(wanted.get(m, Q()), world=world) for m in row_models())
        return cls(world, chain(*tables))

    def held(self, holder: World | Row, name: str) -> list[Row]:
        return self._held[holder.id, name]

    def siblings(self, list_id: tuple[UUID, str]) -> list[Row]:
        return self._held[list_id]

    def holder(self, row: Row) -> RowField:
        holder_id, name = list_key(row)
        return RowField(self.rows.get(holder_id, self.world), name)

    def named(self, section: str, slug: str) -> Row | None:
        return self._named.get((section, slug))

    def slug(self, row_id: UUID) -> str:
        row: Any = self.rows[row_id]
        return str(row.slug)

    def key(self, row: Row) -> str:
        """Return the row's key in its mapping in the file."""
        key = getattr(row, field_for(type(row), row.key_column).attname)
        return self.slug(key) if isinstance(key, UUID) else str(key)

    def find(self, location: Location) -> RowField:
        """Follow a finding's path for as far as there are rows."""
        return self._find(self.world, WORLD, location)

    def _find(self, row: World | Row, shape: Shape, steps: Location, prefix: str = "") -> RowField:
        if not steps or steps[0] not in shape.keys:
            return RowField(row, prefix + shape.required[0] if prefix and shape.required else "")
        key, rest = str(steps[0]), steps[1:]
        inner = shape.keys[key]
        if is_embedded(type(row), key, inner):
            return self._find(row, inner, rest, f"{key}_")
        field = field_for(type(row), key, prefix)
        entry, rest = self._entry(self.held(row, field.name), inner, rest)
        if entry is None:
            return RowField(row, field.name)
        inner = inner.child("") if inner.kind is dict else inner.single
        if isinstance(field, ManyToOneRel) and not inner.keys:
            rest = (entry.value_column, *rest)
        return self._find(entry, entry_shape(type(entry), inner), rest)

    def _entry(self, rows: list[Row], shape: Shape, steps: Location) -> tuple[Row | None, Location]:
        if not rows or not steps:
            return None, ()
        if shape.kind is dict:
            return next((row for row in rows if self.key(row) == steps[0]), None), steps[1:]
        if isinstance(steps[0], int):
            return (rows[steps[0]] if steps[0] < len(rows) else None), steps[1:]
        return rows[0], steps  # a list of one, written as that one alone


def list_key(row: Row) -> tuple[UUID, str]:
    """Identify the list that a row is in: its parent's id and the relation's name."""
    if isinstance(row, Variant):
        return row.object_id, row.column
    field = holder_field(type(row))
    return getattr(row, field.attname), field.remote_field.name
