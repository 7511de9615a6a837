"""Tokens used, and what they cost at the prices that the operator had set at the time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.db.models import Count, F, FloatField, Q, QuerySet, Sum, Value
from django.db.models.functions import Cast

from game.accounts.models import User
from game.models import Campaign, ModelCall

_PRICED_BY = 1_000_000
_COST_DIGITS = 6
_COUNTS = ("prompt_tokens", "completion_tokens", "cached_tokens")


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


def usage_of_campaign(campaign: Campaign) -> Usage:
    """Retries, retellings, rewound turns and after-turn work all count."""
    return _usage(ModelCall.objects.filter(turn__campaign=campaign), shares=Value(1.0))


def usage_of_player(user: User) -> Usage:
    """A party's call is split equally among those who were playing when it was made."""
    calls = ModelCall.objects.filter(payers__contains=[user.pk])
    return _usage(calls, shares=Cast("payers__len", FloatField()))


def _usage(calls: QuerySet[ModelCall], shares: Value | Cast) -> Usage:
    totals = {
        f"all_{name}": Sum(F(name) / shares, output_field=FloatField())
        for name in (*_COUNTS, "cost")
    }
    counted = {"calls": Count("pk"), "unpriced": Count("pk", filter=Q(cost=None))}
    rows = list(calls.values("role").annotate(**counted, **totals).order_by("role"))
    return _added(rows, roles=[_added([row], role=row["role"]) for row in rows])


def _added(rows: Sequence[Any], **labels: Any) -> Usage:
    read, written, cached = (sum(round(row[f"all_{name}"]) for row in rows) for name in _COUNTS)
    calls, unpriced = (sum(row[name] for row in rows) for name in ("calls", "unpriced"))
    is_known = unpriced < calls if calls else bool(settings.MODEL_PRICES)
    cost = round(sum(row["all_cost"] or 0 for row in rows), _COST_DIGITS) if is_known else None
    return Usage(calls, read, written, cached, cost, unpriced, settings.CURRENCY, **labels)
