"""A campaign's live notices. They are rows; Redis only wakes whoever is waiting for one."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any
from uuid import UUID

import redis
import redis.asyncio
from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import transaction

from game.memory.vectors import let_go_of_database
from game.models import Campaign, Notice, Turn, sql
from game.turns.feed_access import Reader

# How long a reader goes without looking, should a wake-up be lost.
POLL_SECONDS = 5.0
POLL_SECONDS_WITHOUT_REDIS = 0.5
BATCH = 200
_AFTER = f"SELECT * FROM game_notice WHERE campaign_id = %s AND id > %s ORDER BY id LIMIT {BATCH}"
_LAST = "SELECT coalesce(max(id), 0) FROM game_notice WHERE campaign_id = %s"


def notify(turn: Turn, kind: str, **data: object) -> None:
    """Call with the campaign locked."""
    notify_each(turn, kind, [data])


def notify_each(turn: Turn, kind: str, each_data: Sequence[Mapping[str, object]]) -> None:
    if Notice.objects.bulk_create(
        Notice(campaign_id=turn.campaign_id, kind=kind, data={"turn": turn.number, **data})
        for data in each_data
    ):
        transaction.on_commit(lambda: wake(turn.campaign_id))


def last_notice_id(campaign: Campaign) -> int:
    return int(sql.select(_LAST, [campaign.pk])[0][0])


def start_of_latest_turn(campaign: Campaign) -> int:
    """The id to resume after, for a reader who gave none and may have just missed the start."""
    latest = campaign.latest.number
    # The opening came with the campaign, so nobody has missed it.
    earlier = campaign.notices.exclude(data__turn=latest) if latest else campaign.notices.all()
    return earlier.order_by("-id").values_list("id", flat=True).first() or 0


def wait_until(campaign_id: UUID, ready: Callable[[], bool], seconds: float) -> None:
    ends = time.monotonic() + seconds
    if seconds and not ready():
        for _ in _wakings(campaign_id, ends):
            if ready():
                return


async def follow(
    campaign_id: UUID, after: int, reader: Reader
) -> AsyncGenerator[list[Notice], None]:
    """Batches of new notices, for as long as the reader may read them.

    An empty batch means that nothing has happened lately.
    """
    client = redis.asyncio.Redis.from_url(settings.REDIS_URL, **_options())
    async with client, client.pubsub() as wakings:
        while True:
            notices, may_go_on = await _notices_for(reader, campaign_id, after)
            yield notices
            if not may_go_on:
                return
            if notices:
                after = notices[-1].pk
            if len(notices) < BATCH:
                await _next_waking(wakings, campaign_id)


async def _next_waking(wakings: redis.asyncio.client.PubSub, campaign_id: UUID) -> None:
    # The reply to subscribing counts as a waking, which covers anything sent just before it.
    try:
        if not wakings.subscribed:
            await wakings.subscribe(_channel(campaign_id))
        await wakings.get_message(timeout=POLL_SECONDS)
    except redis.RedisError:
        await asyncio.sleep(POLL_SECONDS_WITHOUT_REDIS)


def _wakings(campaign_id: UUID, ends: float) -> Iterator[None]:
    with _client().pubsub() as wakings:
        while (left := ends - time.monotonic()) > 0:
            let_go_of_database()
            try:
                if not wakings.subscribed:
                    wakings.subscribe(_channel(campaign_id))
                wakings.get_message(timeout=min(left, POLL_SECONDS))
            except redis.RedisError:
                time.sleep(min(left, POLL_SECONDS_WITHOUT_REDIS))
            yield


@sync_to_async(thread_sensitive=False)
def _notices_for(reader: Reader, campaign_id: UUID, after: int) -> tuple[list[Notice], bool]:
    """The notices that the reader may have, and whether they may have more."""
    try:
        notices = sql.fetch(Notice, _AFTER, [campaign_id, after])
        access = reader.access()  # last, so that nothing written after its end gets through
    finally:
        let_go_of_database()
    if not access.is_signed_in:
        return [], False
    if access.is_member:
        return notices, True
    removals = (at for at, x in enumerate(notices, 1) if x.data.get("change") == "removed")
    return notices[: next(removals, 0)], False


def wake(campaign_id: UUID) -> None:
    with suppress(redis.RedisError):
        _client().publish(_channel(campaign_id), b"")


def _channel(campaign_id: UUID) -> str:
    return f"storyhold:campaign:{campaign_id}"


@cache
def _client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, **_options())


def _options() -> dict[str, Any]:
    return dict(settings.REDIS_OPTIONS)
