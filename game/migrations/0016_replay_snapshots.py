"""Replays every stored story, so that its snapshots have the fields that the state has gained.

A snapshot that replay reproduces is rewritten, or deleted if pruning would delete it. Any other
is left as it is, and replay carries on from it.
"""

import json
from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db import migrations

from game.engine.events import load_event
from game.engine.state import State, dump_state, load_state, reproduces

INTERVAL = 48
KEPT = 10
TURNS = """
    SELECT t.id, t.parent_id, t.number,
        (SELECT state::text FROM game_snapshot WHERE turn_id = t.id),
        (
            SELECT json_agg(json_build_array(kind, version, data) ORDER BY id)
            FROM game_storedevent WHERE turn_id = t.id
        ),
        t.on_line AND NOT EXISTS (SELECT FROM game_turn WHERE parent_id = t.id AND NOT on_line)
    FROM game_turn t WHERE campaign_id = %s AND number >= %s AND number < %s ORDER BY number
"""
AT_ONCE = 500


def replay_snapshots(apps: Any, schema_editor: Any) -> None:
    campaigns = apps.get_model("game", "Campaign").objects.filter(head__isnull=False)
    with schema_editor.connection.cursor() as cursor:
        cursor.execute("SET LOCAL statement_timeout = 0")
        for campaign_id, head in campaigns.values_list("pk", "head__number"):
            replay_campaign(cursor, campaign_id, head)


def replay_campaign(cursor: Any, campaign_id: UUID, head: int) -> None:
    states: dict[int | None, tuple[int, State]] = {None: (-1, State())}
    redundant = []
    for turn_id, parent_id, number, snapshot, events, is_plain in turns_of(cursor, campaign_id):
        # Turns come by number, so no parent further back is needed again.
        states = {key: each for key, each in states.items() if each[0] >= number - 1}
        state = replayed(states.get(parent_id), events)
        if snapshot and not (state and reproduces(state, load_state(json.loads(snapshot)))):
            state = load_state(json.loads(snapshot))
        elif snapshot and is_plain and number % INTERVAL and number <= head - KEPT:
            redundant.append(turn_id)
        elif snapshot and state:
            update = "UPDATE game_snapshot SET state = %s::jsonb WHERE turn_id = %s"
            cursor.execute(update, [json.dumps(dump_state(state)), turn_id])
        if state:
            states[turn_id] = number, state
    cursor.execute("DELETE FROM game_snapshot WHERE turn_id = ANY(%s)", [redundant])


def turns_of(cursor: Any, campaign_id: UUID) -> Iterator[Any]:
    start = 0
    while True:
        cursor.execute(TURNS, [campaign_id, start, start + AT_ONCE])
        if not (rows := cursor.fetchall()):
            return
        yield from rows
        start += AT_ONCE


def replayed(parent: tuple[int, State] | None, events: Any) -> State | None:
    if not parent:
        return None
    state = parent[1].copy()
    try:
        for stored in events or ():
            load_event(*stored).apply(state)
    except Exception:
        return None
    return state


class Migration(migrations.Migration):
    dependencies = [("game", "0015_turns_in_order")]

    operations = [migrations.RunPython(replay_snapshots, migrations.RunPython.noop)]
