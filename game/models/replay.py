"""Loads the state after any turn: the nearest snapshot, plus the events since."""

import json

from game.engine.events import load_event
from game.engine.state import State, load_state
from game.models import sql

SNAPSHOT_INTERVAL = 48

# One statement, so that a snapshot that is pruned meanwhile cannot leave a gap.
_SINCE_SNAPSHOT = """
    WITH RECURSIVE ancestor AS (
        SELECT id, parent_id, number, (SELECT state FROM game_snapshot WHERE turn_id = t.id)
        FROM game_turn t WHERE id = %s
        UNION ALL
        SELECT t.id, t.parent_id, t.number, (SELECT state FROM game_snapshot WHERE turn_id = t.id)
        FROM ancestor, LATERAL (SELECT * FROM game_turn WHERE id = ancestor.parent_id LIMIT 1) t
        WHERE ancestor.state IS NULL
    )
    SELECT state::text, (
        SELECT json_agg(json_build_array(kind, version, data) ORDER BY id)
        FROM game_storedevent WHERE turn_id = ancestor.id AND ancestor.state IS NULL
    ) FROM ancestor ORDER BY number
"""


def state_after(turn_id: int) -> State | None:
    """Return None if the turn has been deleted."""
    rows, state = sql.select(_SINCE_SNAPSHOT, [turn_id]), State()
    for snapshot, events in rows:
        if snapshot:
            state = load_state(json.loads(snapshot))
        for stored in events or ():
            load_event(*stored).apply(state)
    return state if rows else None
