"""The campaign's lock, which every writer takes first."""

from django.shortcuts import get_object_or_404

from game.models import Campaign, Turn
from game.turns.errors import Conflict


def locked(campaign: Campaign) -> Campaign:
    """Fresh. It may have been deleted while this waited."""
    return get_object_or_404(Campaign.objects.select_for_update(no_key=True), pk=campaign.pk)


def finished_head(campaign: Campaign, expected: int | None = None) -> Turn:
    """The latest turn, if it is done and is the one that the player had in mind."""
    head = campaign.latest
    if not head.done:
        raise Conflict("out_of_turn", "A turn is still being told.")
    if expected not in (None, head.number):
        raise Conflict("out_of_turn", f"The latest turn is {head.number}.")
    head.campaign = campaign
    return head
