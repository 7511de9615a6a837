"""Builds the replies that say where a campaign stands, for a request and for the `state` event."""

import json
from collections.abc import Collection
from typing import Any
from uuid import UUID

from rest_framework.utils.encoders import JSONEncoder

from game.api import replies
from game.campaigns.campaign_view import CampaignView, consistent_read, turns_of
from game.models import Campaign, sql
from game.party.seats import Seats
from game.turns import feed, pubsub

MAX_TURNS = 20

# Building their nested fields costs more than filling them.
_CAMPAIGN = replies.Campaign()
_TURN = replies.Turn()
_PLAYERS = "SELECT user_id FROM game_member WHERE campaign_id = %s AND user_id IS NOT NULL"


def campaign_reply(view: CampaignView) -> dict[str, Any]:
    return view.scrubbed(_CAMPAIGN.to_representation(view))


def turn_reply(turn: Any) -> dict[str, Any]:
    return _TURN.to_representation(turn)


def channel(campaign_id: UUID, user_id: int) -> str:
    """Each player has a channel of their own, since their state holds their private view."""
    return f"{feed.channel(campaign_id)}:{user_id}"


def push(campaign_id: UUID, first_turn: int | None) -> None:
    """Publish the state to each player who has a stream open that asked for it."""
    players = {channel(campaign_id, user): user for [user] in sql.select(_PLAYERS, [campaign_id])}
    listening = [players[each] for each in pubsub.with_listeners([*players])] if players else []
    if listening:
        with consistent_read():
            messages = build_messages(campaign_id, listening, first_turn)
        for user_id, message in messages.items():
            pubsub.publish(channel(campaign_id, user_id), message)


def build_messages(
    campaign_id: UUID, user_ids: Collection[int], first_turn: int | None
) -> dict[int, bytes]:
    """Return a state message for each user who is a player. Call inside `consistent_read`."""
    campaigns = Campaign.objects.select_related("version", "head__snapshot")
    campaign = campaigns.defer("version__document").filter(pk=campaign_id).first()
    if campaign is None:
        return {}
    # PostgreSQL's clock orders the states that different machines build.
    read_at = float(sql.select("SELECT extract(epoch FROM now())", [])[0][0])
    latest = campaign.latest.number
    first = latest if first_turn is None else max(min(first_turn, latest), latest - MAX_TURNS + 1)
    turns = turns_of(campaign).filter(number__gte=first).order_by("number")
    *earlier, last = map(turn_reply, turns)
    seats = Seats(campaign)
    messages = {}
    for member in seats.players:
        if member.user and member.user_id in user_ids:
            view = CampaignView(campaign, member.user, seats=seats)
            own_turns = [*earlier, last | {"choices": view.choices}]
            state = {"turn": latest, "campaign": campaign_reply(view), "turns": own_turns}
            message = json.dumps({"read_at": read_at, "state": state}, cls=JSONEncoder)
            messages[member.user.pk] = message.encode()
    return messages
