"""Limits how often one player can set the narrator to work."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from game.accounts.models import User
from game.models import sql
from game.turns.errors import TooFast

_NTH_LATEST = """
    SELECT created FROM game_turn WHERE player_id = %(user)s AND created > %(since)s
    UNION ALL
    SELECT created FROM game_telling WHERE asked_by_id = %(user)s AND created > %(since)s
    ORDER BY created DESC OFFSET %(skip)s LIMIT 1
"""


def check_pace(user: User) -> None:
    """Raise TooFast if the user has had their turns for this minute. A retelling counts as one."""
    if limit := settings.TURNS_PER_MINUTE:
        since = timezone.now() - timedelta(minutes=1)
        values = {"user": user.pk, "since": since, "skip": limit - 1}
        for [created] in sql.select(_NTH_LATEST, values):
            raise TooFast((created - since).total_seconds())
