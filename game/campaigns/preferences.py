"""What a player can set about a campaign: the hero's name, and the length of scenes."""

import regex
from django.core.exceptions import ValidationError
from django.db import transaction

from game.accounts.models import User
from game.models import Campaign
from game.models.campaign import MAX_HERO_NAME
from game.party.seats import Seats, require_host
from game.turns.feed import push_state
from game.turns.locking import locked

MAX_NAME = MAX_HERO_NAME

# Controls, and the marks that would turn the text around a name back to front.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\ufeff\ufffe\uffff]")


def tidy_name(text: str) -> str:
    """Put a name on one line. It is not checked for secrets, since that would confirm a guess."""
    name = " ".join(_UNPRINTABLE.sub(" ", text).split())
    if len(name) > MAX_NAME:
        raise ValidationError(f"A name holds at most {MAX_NAME} characters.")
    return name


@transaction.atomic
def update(campaign: Campaign, user: User, name: str | None = None, scene_length: str = "") -> None:
    campaign = locked(campaign)
    if name is not None:
        _rename(campaign, user, tidy_name(name))
    if scene_length and scene_length != campaign.scene_length:
        require_host(campaign, user)
        campaign.scene_length = scene_length
        campaign.save(update_fields=["scene_length"])
    push_state(campaign.pk)


def _rename(campaign: Campaign, user: User, name: str) -> None:
    if campaign.is_party:
        seats = Seats(campaign)
        seat = seats.member(user).seat
        seats.require_unused(name, seat)
        seats.announce("renamed", seat)
    campaign.members.filter(user=user).update(hero_name=name)
