"""Listens in Redis as an open play page does, since states are pushed only to listeners."""

import json
from typing import Any
from uuid import UUID

from django.conf import settings
from redis import Redis

from game.api.campaign_state import state_channel
from game.turns import feed

_PATIENCE_SECONDS = 30


class PushedStates:
    def __init__(self, campaign_id: UUID, user_id: int) -> None:
        self._channel = state_channel(campaign_id, user_id)
        client: Any = Redis.from_url(settings.REDIS_URL, protocol=2)
        self._subscription = client.pubsub()
        self._subscription.subscribe(feed.channel(campaign_id), self._channel)
        self.take()

    def take(self) -> list[dict[str, Any]]:
        """Return the states since the last call. Redis answers a ping after all that came first."""
        self._subscription.ping()
        states: list[dict[str, Any]] = []
        while True:
            message = self._subscription.get_message(timeout=_PATIENCE_SECONDS)
            if message["type"] == "pong":
                return states
            if message["type"] == "message" and message["channel"].decode() == self._channel:
                states.append(json.loads(message["data"])["state"])

    def close(self) -> None:
        self._subscription.close()
