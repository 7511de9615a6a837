"""Limits how often one player can set the narrator to work."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from game.accounts.models import User
from game.models import Telling, Turn
from game.turns.errors import TooFast


def check_pace(user: User) -> None:
    """A retelling counts as a turn."""
    if limit := settings.TURNS_PER_MINUTE:
        minute_ago = timezone.now() - timedelta(minutes=1)
        turns = Turn.objects.filter(player=user, created__gt=minute_ago)
        retellings = Telling.objects.filter(asked_by=user, created__gt=minute_ago)
        both = turns.values_list("created").union(retellings.values_list("created"), all=True)
        for [created] in both.order_by("-created")[limit - 1 : limit]:
            raise TooFast((created - minute_ago).total_seconds())
