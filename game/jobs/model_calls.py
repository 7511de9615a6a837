"""Stores the model calls that a job or a request made, several to a statement."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict

from django.db import InterfaceError, OperationalError

from game import tracing
from game.jobs.usage import cost_of
from game.llm import Call
from game.models import sql

_COLUMNS = "role, model, seconds, prompt_tokens, completion_tokens, cached_tokens, cost, error"
# The turn is looked up, since its campaign may have been deleted while the model thought.
# Those who are away pay only if all are, as with the daily budgets.
_INSERT = f"""
    WITH turn AS (SELECT id, campaign_id FROM game_turn WHERE id = %s FOR KEY SHARE)
    INSERT INTO game_modelcall ({_COLUMNS}, turn_id, payers)
    SELECT {_COLUMNS}, (SELECT id FROM turn), (
        SELECT coalesce(
            array_agg(user_id) FILTER (WHERE presence = 'playing'), array_agg(user_id), '{{}}'
        )
        FROM game_member JOIN turn USING (campaign_id) WHERE user_id IS NOT NULL
    )
    FROM json_populate_recordset(NULL::game_modelcall, %s::json)
"""


@contextmanager
def recording_calls(turn_id: int | None) -> Iterator[tracing.Reports]:
    """Charge every call that this thread reports meanwhile to the turn's players."""
    with tracing.collect() as reports:
        try:
            yield reports
        finally:
            store_calls(turn_id, reports.calls)


def store_calls(turn_id: int | None, calls: list[Call]) -> None:
    """Move calls from the list to the database. Two threads may do so at once."""
    rows = []
    with suppress(IndexError):
        while call := calls.pop(0):
            tokens = call.prompt_tokens, call.completion_tokens, call.cached_tokens
            rows.append(asdict(call) | {"cost": cost_of(call.model, *tokens)})
    with suppress(InterfaceError, OperationalError):
        if rows:
            sql.execute(_INSERT, [turn_id, json.dumps(rows)])
