"""Where today's token budgets stand."""

from dataclasses import dataclass

from django.conf import settings

from game.accounts import spending


@dataclass(frozen=True)
class Budgets:
    server: spending.Allowance
    each_player: int  # 0 for no limit
    players_past: int


def today() -> Budgets | None:
    """Return today's use of the budgets, or None if none is set."""
    if not spending.is_budgeted():
        return None
    return Budgets(
        spending.server_allowance(), settings.PLAYER_DAILY_TOKENS, spending.players_past_budget()
    )
