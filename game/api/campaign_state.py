"""Builds the replies that say where a campaign stands, for a request and for the `state` event."""

import json
from collections.abc import Collection
from typing import Any
from uuid import UUID

from rest_framework.utils.encoders import JSONEncoder

from game.api import replies
from game.campaigns.campaign_view import (
    CampaignView,
    SharedView,
    consistent_read,
    turns_of,
    with_latest_turn,
)
from game.models import Campaign, compiled, sql
from game.models.campaign import HERO_NAME
from game.turns import feed, pubsub

MAX_TURNS = 20

# Building their nested fields costs more than filling them.
_CAMPAIGN = replies.Campaign()
_TURN = replies.Turn()
_WITH_HERO = Campaign.objects.annotate(hero_name=HERO_NAME)  # type: ignore[no-redef]
_CAMPAIGN_ROW = compiled.Query(with_latest_turn(_WITH_HERO).filter(pk=compiled.value("campaign")))
_PLAYERS = "SELECT user_id FROM game_member WHERE campaign_id = %s AND user_id IS NOT NULL"


def campaign_reply(view: CampaignView) -> dict[str, Any]:
    return view.scrubbed(_CAMPAIGN.to_representation(view))


def turn_reply(turn: Any) -> dict[str, Any]:
    return _TURN.to_representation(turn)


def state_channel(campaign_id: UUID, user_id: int) -> str:
    """Each player has a channel of their own, since their state holds their private view."""
    return f"{feed.channel(campaign_id)}:{user_id}"


def push(campaign_id: UUID, first_turn: int | None) -> None:
    """Publish the state to each player who has a stream open that asked for it."""
    players = {
        state_channel(campaign_id, user): user for [user] in sql.select(_PLAYERS, [campaign_id])
    }
    listening = [players[each] for each in pubsub.with_listeners([*players])] if players else []
    if listening:
        with consistent_read():
            messages = build_messages(campaign_id, listening, first_turn)
        for user_id, message in messages.items():
            pubsub.publish(state_channel(campaign_id, user_id), message)


@sql.prepared()
def build_messages(
    campaign_id: UUID, user_ids: Collection[int], first_turn: int | None
) -> dict[int, bytes]:
    """Return a state message for each user who is a player. Call inside `consistent_read`."""
    if not (campaign := _CAMPAIGN_ROW.first(campaign=campaign_id)):
        return {}
    shared, latest = SharedView(campaign), campaign.latest.number
    earlier = []
    if first_turn is not None and first_turn < latest:
        numbers = (max(first_turn, latest - MAX_TURNS + 1), latest - 1)
        changed = turns_of(campaign).filter(number__range=numbers)
        earlier = [turn_reply(each) for each in changed.order_by("number")]
    campaign.latest.tellings_counted = shared.progress.tellings
    last = turn_reply(campaign.latest)
    # A story that was never shared has one player, and no seat to look up.
    users = {x.user_id: x.user for x in shared.seats.players} if shared.seats else None
    messages = {}
    for user_id in user_ids:
        if users is None or user_id in users:
            view = CampaignView(campaign, users[user_id] if users else None, shared=shared)
            turns = [*earlier, last | {"choices": view.choices}]
            state = {"turn": latest, "campaign": campaign_reply(view), "turns": turns}
            message = {"read_at": shared.progress.read_at, "state": state}
            messages[user_id] = json.dumps(message, cls=JSONEncoder).encode()
    return messages
