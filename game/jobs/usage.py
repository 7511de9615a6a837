"""Tokens used, and what they cost at the prices that the operator had set at the time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings

from game.accounts.models import User
from game.models import Campaign, sql

_PRICED_BY = 1_000_000
_COST_DIGITS = 6
_SUMMED = ("calls", "unpriced_calls", "prompt_tokens", "completion_tokens", "cached_tokens", "cost")
_COLUMNS = ", ".join(("owner", "role", *_SUMMED))
_SUMS = ", ".join(f"sum({name})::float" for name in _SUMMED)
# Each call once for its campaign, and once for each payer with an equal share.
_SHARES = """
    SELECT owner, role, 1 AS calls, (cost IS NULL)::int AS unpriced_calls,
        prompt_tokens / shares AS prompt_tokens, completion_tokens / shares AS completion_tokens,
        cached_tokens / shares AS cached_tokens, coalesce(cost, 0) / shares AS cost
    FROM game_modelcall c, LATERAL (
        SELECT campaign_id::text, 1::float FROM game_turn WHERE id = c.turn_id
        UNION ALL SELECT unnest(payers)::text, cardinality(payers)
    ) AS paid (owner, shares)
"""
_ADD = f"""
    INSERT INTO game_usagetotal AS total ({_COLUMNS})
    SELECT owner, role, {_SUMS} FROM ({_SHARES} WHERE c.id = ANY(%s)) AS share GROUP BY owner, role
    ON CONFLICT (owner, role) DO UPDATE
    SET {", ".join(f"{name} = total.{name} + excluded.{name}" for name in _SUMMED)}
"""
# One statement, so that a call that is tallied meanwhile counts exactly once.
_READ = f"""
    SELECT role, {_SUMS} FROM (
        SELECT {_COLUMNS} FROM game_usagetotal UNION ALL {_SHARES} WHERE NOT counted
    ) AS share WHERE owner = %s GROUP BY role ORDER BY role
"""


@dataclass(frozen=True)
class Usage:
    calls: int
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int  # a part of the prompt tokens
    cost: float | None  # of the calls that had a price
    unpriced_calls: int
    currency: str
    role: str = ""
    roles: list["Usage"] = field(default_factory=list)


def cost_of(model: str, read: int, written: int, cached: int) -> float | None:
    """At today's prices. None if the model has none."""
    if model not in settings.MODEL_PRICES:
        return None
    amounts = zip(
        (max(0, read - cached), written, cached), settings.MODEL_PRICES[model], strict=True
    )
    return float(sum(n * price for n, price in amounts) / _PRICED_BY)


def add_to_totals(call_ids: list[int]) -> None:
    """Call in the transaction that marks these calls as counted. They may then be deleted."""
    if call_ids:
        sql.execute(_ADD, [call_ids])


def usage_of_campaign(campaign: Campaign) -> Usage:
    """Retries, retellings, rewound turns and after-turn work all count."""
    return _usage(str(campaign.pk))


def usage_of_player(user: User) -> Usage:
    """A party's call is split equally among those who were playing when it was made."""
    return _usage(str(user.pk))


def _usage(owner: str) -> Usage:
    by_role = {role: sums for role, *sums in sql.select(_READ, [owner])}
    roles = [_sum_of([sums], role=role) for role, sums in by_role.items()]
    return _sum_of(list(by_role.values()), roles=roles)


def _sum_of(rows: Sequence[Sequence[float]], **labels: Any) -> Usage:
    calls, unpriced, read, written, cached = (sum(round(x[at]) for x in rows) for at in range(5))
    is_known = unpriced < calls if calls else bool(settings.MODEL_PRICES)
    cost = round(sum(row[-1] for row in rows), _COST_DIGITS) if is_known else None
    return Usage(calls, read, written, cached, cost, unpriced, settings.CURRENCY, **labels)
