"""Holds a model's calls to the daily budgets, and says why a fallback told a turn."""

from django.utils.functional import cached_property

from game.accounts import spending
from game.llm import ModelError
from game.models import Member, sql

_EXPLANATIONS = {
    spending.PLAYER_BUDGET: (
        "Your daily token budget is spent, so the built-in narrator carries on until 00:00 UTC."
    ),
    spending.SERVER_BUDGET: (
        "This server's daily token budget is spent, "
        "so the built-in narrator carries on until 00:00 UTC."
    ),
    "refused": "The model declined to tell this turn, so the built-in narrator did.",
    "unreachable": "The model is not answering, so the built-in narrator carries on until it does.",
}
_USUAL_EXPLANATION = "The model did not finish this turn, so the built-in narrator did."


class DailyBudget:
    """The budget of a turn's players. No connection is held during the call that follows."""

    def __init__(self, turn_id: int) -> None:
        self._turn_id = turn_id

    def check(self) -> None:
        try:
            if spent := spending.spent_budget(self._payers):
                raise ModelError(spent, "Today's tokens are spent.")
        finally:
            sql.release_connection()

    def charge(self, tokens: int) -> None:
        try:
            spending.charge(self._payers, tokens)
        finally:
            sql.release_connection()

    @cached_property
    def _payers(self) -> set[int]:
        """Those who are away pay only if all are, since they can still ask for a retelling."""
        members = Member.objects.filter(campaign__turns=self._turn_id, user__isnull=False)
        presence = dict(members.values_list("user", "presence"))
        playing = {user for user in presence if presence[user] == Member.Presence.PLAYING}
        return playing or set(presence)


def budget_of(turn_id: int) -> DailyBudget | None:
    """Return None if no budget is set, so that nothing is counted or queried."""
    return DailyBudget(turn_id) if spending.is_budgeted() else None


def explain_fallback(fallback: str) -> str:
    """Word a fallback's reason for the player, leaving out what only an operator can fix."""
    return _EXPLANATIONS.get(fallback, _USUAL_EXPLANATION) if fallback else ""
