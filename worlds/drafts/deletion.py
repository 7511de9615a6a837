"""Deletes entries of a draft, and works out what else that affects."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

from django.db import transaction

from worlds.drafts.index import Index, RowField
from worlds.drafts.mentions import Name, mentions
from worlds.drafts.tables import row_models
from worlds.models import columns as c
from worlds.models.rows import Row


class Deletion:
    def __init__(self, index: Index, ids: Iterable[UUID]) -> None:
        self._index = index
        self.chosen = [index.rows[each] for each in ids if each in index.rows]
        self._gone = {row.id: row for row in self.chosen}
        # Rows that cannot stand without the chosen ones, such as an exit to a deleted place.
        self.dependents: list[Row] = []
        self._references_to_clear: list[RowField] = []
        self._find_affected()

    @property
    def contents(self) -> list[Row]:
        """The children of the chosen rows."""
        chosen = set(self.chosen)
        rows = (row for row in self._gone.values() if row not in chosen)
        return [row for row in rows if self._index.holder(row).row.id in self._gone]

    @property
    def cleared(self) -> list[RowField]:
        """References that will be left blank."""
        return [
            row_field
            for row_field in self._references_to_clear
            if row_field.row.id not in self._gone
        ]

    @property
    def dangling(self) -> list[RowField]:
        """Conditions, effects and verbs that will name something which is not there."""
        broken = (
            row_field
            for row_field, name in mentions(self._index)
            if self._is_broken_by_deletion(name)
        )
        return [
            row_field for row_field in dict.fromkeys(broken) if row_field.row.id not in self._gone
        ]

    @transaction.atomic
    def execute(self) -> None:
        for row_field in self._references_to_clear:
            type(row_field.row)._default_manager.filter(pk=row_field.row.pk).update(
                **{row_field.column: None}
            )
        for model in reversed(row_models()):
            if ids := [row.id for row in self._gone.values() if type(row) is model]:
                model._default_manager.filter(pk__in=ids).delete()

    def _find_affected(self) -> None:
        held: dict[UUID, list[Row]] = defaultdict(list)
        pickers: dict[UUID, list[tuple[Any, c.Reference]]] = defaultdict(list)
        for row in self._index.rows.values():
            held[self._index.holder(row).row.id].append(row)
        for each, field in self._references():
            pickers[getattr(each, field.attname)].append((each, field))
        waiting = list(self._gone)
        while waiting:
            target = waiting.pop()
            required_by = [row for row, field in pickers[target] if not field.null]
            self._references_to_clear += [
                RowField(row, field.name) for row, field in pickers[target] if field.null
            ]
            self.dependents += required_by
            for row in (*held[target], *required_by):
                if row.id not in self._gone:
                    self._gone[row.id] = row
                    waiting.append(row.id)
        contents = set(self.contents)
        self.dependents = [row for row in self.dependents if row not in contents]

    def _references(self) -> Iterator[tuple[Any, c.Reference]]:
        for row in (self._index.world, *self._index.rows.values()):
            yield from ((row, f) for f in row._meta.fields if isinstance(f, c.Reference))

    def _is_broken_by_deletion(self, name: Name) -> bool:
        meant = [row for each in name.sections if (row := self._index.named(each, name.slug))]
        return bool(meant) and all(row.id in self._gone for row in meant)
