"""Builds the party's part of a reply, for one of its players."""

from typing import Any

from django.urls import reverse
from django.utils import timezone

from game.models import Member
from game.models.campaign import MAX_PLAYERS
from game.party import unplayed
from game.party.seats import Seats


def party_reply(seats: Seats, reader: Member, origin: str = "") -> dict[str, Any]:
    """Describe the party to `reader`. `origin` is the server's address, for the invitation."""
    campaign, is_host = seats.campaign, reader is seats.host
    ends, over = campaign.round_ends, campaign.latest.state.over
    return {
        "seat": reader.seat,
        "is_host": is_host,
        "size": MAX_PLAYERS,
        "invitation": invitation_link(campaign.invitation, origin) if is_host else None,
        "round_seconds": campaign.round_seconds,
        "round": {
            "number": campaign.latest.number + 1,
            "deadline": ends,
            "seconds_left": ends and round(max(0.0, (ends - timezone.now()).total_seconds()), 1),
        },
        "unplayed": unplayed.shown_to(campaign, reader),
        "members": [
            {
                "seat": each.seat,
                "player": str(each.user),
                "hero": seats.name_of(each.seat),
                "is_host": each is seats.host,
                "is_you": each is reader,
                "status": each.presence,
                "ready": bool(each.action) and not over,
                "action": None if over else each.action,
                "aside": unplayed.aside_of(each),
                **seats.visible_sheets[each.seat],
            }
            for each in seats.players
        ],
    }


def invitation_link(code: str, origin: str) -> dict[str, str] | None:
    if not code:
        return None
    # A worker has no origin, and loads no routes. The stream fills in the link that it pushes.
    path = reverse("join", args=[code]) if origin else ""
    return {"code": code, "path": path, "url": origin + path}
