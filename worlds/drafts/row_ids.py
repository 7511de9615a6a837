"""Gives a world's new rows the ids of the rows that they replace, so that open forms still save."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from uuid import UUID, uuid4, uuid5

from worlds.drafts.index import Index, list_key
from worlds.drafts.tables import holder_field
from worlds.models import Variant
from worlds.models.rows import Identified, Row

_NOT_CONTENT = ("id", "position", "extra")


class RowIds:
    def __init__(self, old: Index) -> None:
        self._old = old
        self._chosen: dict[str, UUID] = {}

    def of(self, model: Any, slug: str) -> UUID:
        """Return the key for an entry with an id, which others may name before it is built."""
        if old := self._old.named(holder_field(model).remote_field.name, slug):
            return old.id
        # Derived, so that an entry has its old address if a later import brings it back.
        name = f"{model.__name__}:{slug}"
        derived = uuid5(self._old.world.id, name)
        return self._chosen.setdefault(name, uuid4() if derived in self._old.rows else derived)

    def reuse_ids(self, rows: dict[type[Row], list[Row]]) -> None:
        """Reuse old keys for rows with no id, such as lore. Variants go after their parents."""
        held = (model for model in rows if not issubclass(model, Identified | Variant))
        passed = self._reuse_ids([row for model in held for row in rows[model]])
        variants: list[Any] = rows.get(Variant, [])
        for variant in variants:
            variant.object_id = passed.get(variant.object_id, variant.object_id)
        self._reuse_ids(variants)

    def _reuse_ids(self, rows: list[Row]) -> dict[UUID, UUID]:
        lists = defaultdict(list)
        for row in rows:
            lists[list_key(row)].append(row)
        passed = {}
        for list_id, new_rows in lists.items():
            for new, old in _paired(new_rows, self._old.siblings(list_id)):
                passed[new.id] = old.id
                new.id = old.id
        return passed


def _paired(new_rows: list[Row], old_rows: list[Row]) -> list[tuple[Row, Row]]:
    """Pair unchanged rows wherever they have moved, and then the rest in order."""
    alike = defaultdict(list)
    for old in reversed(old_rows):
        alike[tuple(_content(old))].append(old)
    pairs, changed = [], []
    for new in new_rows:
        if same := alike[tuple(_content(new))]:
            pairs.append((new, same.pop()))
        else:
            changed.append(new)
    taken = {old.id for _, old in pairs}
    return [*pairs, *zip(changed, (old for old in old_rows if old.id not in taken), strict=False)]


def _content(row: Row) -> Iterator[object]:
    return (getattr(row, f.attname) for f in row._meta.fields if f.name not in _NOT_CONTENT)
