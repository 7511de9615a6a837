"""The campaign's lock, which every writer takes first."""

from django.db import connection
from django.http import Http404

from game.models import Campaign, Turn, compiled
from game.turns.errors import Conflict

_LOCKED = compiled.Query(
    Campaign.objects.select_for_update(no_key=True).filter(pk=compiled.value("campaign"))
)


def locked(campaign: Campaign) -> Campaign:
    """Lock the campaign and load it again. Raise Http404 if it was deleted meanwhile."""
    assert connection.in_atomic_block
    if fresh := _LOCKED.first(campaign=campaign.pk):
        return fresh
    raise Http404("No Campaign matches the given query.")


def finished_head(campaign: Campaign, expected: int | None = None) -> Turn:
    """Return the latest turn. Raise Conflict unless it is done and has the expected number."""
    head = campaign.latest
    if not head.done:
        raise Conflict("out_of_turn", "A turn is still being told.")
    if expected not in (None, head.number):
        raise Conflict("out_of_turn", f"The latest turn is {head.number}.")
    head.campaign = campaign
    return head
