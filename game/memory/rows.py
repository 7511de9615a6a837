"""Reads rows of memory, leaving out those of turns that were taken back."""

from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import QuerySet

from game.models import Campaign, Stamped
from game.models.sql import select

Row = TypeVar("Row", bound=Stamped)

_IN_THE_PAST = """
    m.campaign_id = %(campaign)s AND m.number < %(before)s
    AND (SELECT on_line FROM game_turn WHERE game_turn.id = m.turn_id)
"""


@dataclass(frozen=True)
class Past:
    """A campaign's current line, up to but not including a turn."""

    campaign: Campaign
    before: int

    @classmethod
    def whole(cls, campaign: Campaign) -> "Past":
        return cls(campaign, campaign.latest.number + 1)

    def rows(self, kind: type[Row]) -> QuerySet[Row]:
        mine = kind._default_manager.filter(campaign=self.campaign)
        return mine.filter(number__lt=self.before, turn__on_line=True)

    # In `sql`, `FROM {rows}` ends with a WHERE clause that keeps to this past.

    def fetch(self, kind: type[Row], sql: str, **values: object) -> list[Row]:
        return list(kind._default_manager.raw(*self._query(kind, sql, values)))

    def select(self, kind: type[Row], sql: str, **values: object) -> list[Any]:
        return select(*self._query(kind, sql, values))

    def _query(
        self, kind: type[Row], sql: str, values: dict[str, Any]
    ) -> tuple[str, dict[str, Any]]:
        text = sql.replace("{rows}", f"{kind._meta.db_table} m WHERE {_IN_THE_PAST}")
        return text, {"campaign": self.campaign.pk, "before": self.before, **values}
