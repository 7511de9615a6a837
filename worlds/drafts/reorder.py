"""Changes the order of a list of rows, which in play decides between entries that both fit."""

from worlds.drafts.tables import holder_field
from worlds.models.rows import Row


def move(row: Row, to: Row) -> bool:
    """Put the row where `to` is, inside a transaction. False if different things hold the two."""
    model, holder = type(row), holder_field(type(row)).attname
    siblings = model._default_manager.filter(**{holder: getattr(row, holder)})
    rows = list(siblings.select_for_update())
    if row not in rows or to not in rows:
        return False
    rows.insert(rows.index(to), rows.pop(rows.index(row)))
    for position, each in enumerate(rows, 1):
        each.position = position
    model._default_manager.bulk_update(rows, ["position"])
    return True
