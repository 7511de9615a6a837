"""Changes the order of a list of rows, which in play decides between entries that both fit."""

from worlds.drafts.tables import holder_field
from worlds.models.rows import Row


def move(row: Row, to: Row) -> bool:
    """Put the row where `to` is, inside a transaction. False if different things hold the two."""
    model, holder = type(row), holder_field(type(row)).attname
    siblings = model._default_manager.filter(**{holder: getattr(row, holder)})
    positions = dict(siblings.select_for_update().values_list("pk", "position"))
    if row.pk not in positions or to.pk not in positions:
        return False
    ids = list(positions)
    ids.insert(ids.index(to.pk), ids.pop(ids.index(row.pk)))
    moved = [model(id=pk, position=at) for at, pk in enumerate(ids, 1) if positions[pk] != at]
    model._default_manager.bulk_update(moved, ["position"], batch_size=500)
    return True
