"""The campaign's lock, which every writer takes first."""

from django.shortcuts import get_object_or_404

from game.models import Campaign, Turn
from game.turns.errors import Conflict


def locked(campaign: Campaign) -> Campaign:
    """Lock the campaign and load it again. Raise Http404 if it was deleted meanwhile."""
    return get_object_or_404(Campaign.objects.select_for_update(no_key=True), pk=campaign.pk)


def finished_head(campaign: Campaign, expected: int | None = None) -> Turn:
    """Return the latest turn. Raise Conflict unless it is done and has the expected number."""
    head = campaign.latest
    if not head.done:
        raise Conflict("out_of_turn", "A turn is still being told.")
    if expected not in (None, head.number):
        raise Conflict("out_of_turn", f"The latest turn is {head.number}.")
    head.campaign = campaign
    return head
