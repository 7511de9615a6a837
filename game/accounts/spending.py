"""Each day's tokens, for the server and for each player. Kept only while a budget is set."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone

from game.accounts.models import Spending

# As a telling's `fallback` and a model error's `kind`.
PLAYER_BUDGET = "player_budget"
SERVER_BUDGET = "server_budget"

_ADD = """
    INSERT INTO accounts_spending AS spending (day, spender, tokens)
    SELECT %s, * FROM unnest(%s::bigint[], %s::bigint[])
    ON CONFLICT (day, spender) DO UPDATE SET tokens = spending.tokens + excluded.tokens
    RETURNING tokens
"""


@dataclass(frozen=True)
class Allowance:
    limit: int  # 0 for none
    used: int

    @property
    def spent(self) -> bool:
        return 0 < self.limit <= self.used

    @property
    def renews(self) -> datetime:
        return datetime.combine(_today() + timedelta(days=1), time(), UTC)


def is_budgeted() -> bool:
    return bool(settings.PLAYER_DAILY_TOKENS or settings.SERVER_DAILY_TOKENS)


def server_allowance() -> Allowance:
    return Allowance(settings.SERVER_DAILY_TOKENS, _used([])[Spending.SERVER])


def player_allowance(player_id: int) -> Allowance:
    return Allowance(settings.PLAYER_DAILY_TOKENS, _used([player_id])[player_id])


def players_past_budget() -> int:
    limit = settings.PLAYER_DAILY_TOKENS
    players = Spending.objects.filter(day=_today()).exclude(spender=Spending.SERVER)
    return players.filter(tokens__gte=limit).count() if limit else 0


def spent_budget(player_ids: Collection[int]) -> str:
    """Return which budget stops these players, or "". A party goes on while one of them can."""
    used = _used(player_ids)
    if Allowance(settings.SERVER_DAILY_TOKENS, used[Spending.SERVER]).spent:
        return SERVER_BUDGET
    return PLAYER_BUDGET if player_ids and not _solvent(player_ids, used) else ""


def charge(player_ids: Collection[int], tokens: int) -> None:
    """Charge equal shares to the players who have tokens left, so that play always has a payer."""
    payers = sorted(player_ids)  # Rows are locked in one order.
    if len(payers) > 1:
        payers = _solvent(payers, _used(payers)) or payers
    shares = [(tokens + place) // len(payers) for place in range(len(payers))]
    with connection.cursor() as cursor:
        cursor.execute(_ADD, [_today(), [Spending.SERVER, *payers], [tokens, *shares]])
        first_today = cursor.fetchall()[0][0] == tokens
    if first_today:
        Spending.objects.filter(day__lt=_today() - timedelta(days=1)).delete()


def _solvent(player_ids: Collection[int], used: dict[int, int]) -> list[int]:
    limit = settings.PLAYER_DAILY_TOKENS
    return [each for each in player_ids if not Allowance(limit, used[each]).spent]


def _used(player_ids: Collection[int]) -> dict[int, int]:
    spenders = [Spending.SERVER, *player_ids]
    rows = Spending.objects.filter(day=_today(), spender__in=spenders)
    stored = rows.values_list("spender", "tokens") if is_budgeted() else ()
    return dict.fromkeys(spenders, 0) | dict(stored)


def _today() -> date:
    return timezone.now().astimezone(UTC).date()
