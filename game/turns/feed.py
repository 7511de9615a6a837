"""Writes a campaign's notices, and publishes them to its event streams after the commit.

The rows are the truth. Each published batch names the notice before it, so that a reader can tell
that it has missed one and read the rows.
"""

import json
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction

from game.models import Campaign, Turn, sql
from game.signals import campaign_changed
from game.turns import pubsub

# How long a reader goes without a look at the database, should a message be lost.
POLL_SECONDS = 5.0
POLL_SECONDS_WITHOUT_REDIS = 0.5

_LAST_ID = "SELECT coalesce(max(id), 0) FROM game_notice WHERE campaign_id = %(campaign)s"
# A statement does not see its own rows, so this returns the id before them.
RETURNING_IDS = f"RETURNING id, ({_LAST_ID})"
_INSERT = f"""
    INSERT INTO game_notice (campaign_id, kind, data)
    SELECT %(campaign)s, notice ->> 0, notice -> 1
    FROM jsonb_array_elements(%(notices)s::jsonb) notice {RETURNING_IDS}
"""
_AFTER = """
    SELECT id, kind, data::json FROM game_notice
    WHERE campaign_id = %(campaign)s AND id > %(after)s ORDER BY id LIMIT %(limit)s
"""
_EXPIRED = f"""
    SELECT greatest(notices_expired_through, ({_LAST_ID})), head.number, revision
    FROM game_campaign campaign JOIN game_turn head ON head.id = campaign.head_id
    WHERE campaign.id = %(campaign)s AND notices_expired_through > %(after)s
"""


class StreamEvent(NamedTuple):
    id: int
    kind: str
    data: dict[str, Any]

    @property
    def changes_state(self) -> bool:
        """Whether a state is pushed after it. In mid-turn that would delay the player's text."""
        return self.kind not in ("round", "outcome", "sentence", "milestone")


def notify(turn: Turn, kind: str, **data: object) -> None:
    notify_all(turn, [(kind, data)])


def notify_all(turn: Turn, notices: Sequence[tuple[str, Mapping[str, object]]]) -> None:
    """Store notices about a turn. The caller holds the campaign's lock, so ids rise in order."""
    if not notices:
        return
    campaign_id = turn.campaign_id
    rows = [(kind, {"turn": turn.number, **data}) for kind, data in notices]
    ids = sql.select(_INSERT, {"campaign": campaign_id, "notices": json.dumps(rows)})
    events = [StreamEvent(key, *row) for (key, _), row in zip(ids, rows, strict=True)]
    transaction.on_commit(lambda: publish(campaign_id, ids[0][1], events))
    if any(each.changes_state for each in events):
        push_state(campaign_id, turn.number)


def publish(campaign_id: UUID, previous_id: int, events: Sequence[StreamEvent]) -> None:
    """Send notices that have been committed."""
    message = {"previous_id": previous_id, "events": events}
    pubsub.publish(channel(campaign_id), json.dumps(message).encode())


def push_state(campaign_id: UUID, first_turn: int | None = None) -> None:
    """After the commit, send each listening player the campaign and its turns from `first_turn`."""

    def push() -> None:
        if pubsub.with_listeners([channel(campaign_id)]):
            campaign_changed.send_robust(Campaign, campaign_id=campaign_id, first_turn=first_turn)

    transaction.on_commit(push)


def wake(campaign_id: UUID) -> None:
    """Make the campaign's readers check their access and read the database."""
    pubsub.publish(channel(campaign_id), pubsub.WAKE)


def channel(campaign_id: UUID) -> str:
    return f"storyhold:campaign:{campaign_id}"


def last_notice_id(campaign: Campaign) -> int:
    return int(sql.select(_LAST_ID, {"campaign": campaign.pk})[0][0])


def start_of_latest_turn(campaign: Campaign) -> int:
    """Return the id to resume after, for a reader who gave none."""
    latest = campaign.latest.number
    # The opening came with the campaign, so nobody has missed it.
    earlier = campaign.notices.exclude(data__turn=latest) if latest else campaign.notices.all()
    last_earlier = earlier.order_by("-id").values_list("id", flat=True).first()
    return last_earlier or campaign.notices_expired_through


def events_after(campaign_id: UUID, after: int, limit: int) -> list[StreamEvent]:
    """Read stored notices. If some that follow `after` have expired, return one `reset` instead."""
    place = {"campaign": campaign_id, "after": after, "limit": limit}
    for last_id, turn, revision in sql.select(_EXPIRED, place):
        return [StreamEvent(last_id, "reset", {"turn": turn, "revision": revision})]
    return [StreamEvent(*row) for row in sql.select(_AFTER, place)]


def poll_seconds() -> float:
    return POLL_SECONDS if pubsub.subscriber.is_connected else POLL_SECONDS_WITHOUT_REDIS


def wait_until(campaign_id: UUID, ready: Callable[[], bool], seconds: float) -> None:
    """Block until `ready()` or the timeout, asking again whenever the campaign changes."""
    ends = time.monotonic() + seconds
    if seconds and not ready():
        for _ in _changes(campaign_id, ends):
            if ready():
                return


def _changes(campaign_id: UUID, ends: float) -> Iterator[None]:
    changed = threading.Event()

    def listener(message: bytes) -> None:
        # Nobody waits for a sentence, and a turn has many.
        if not message or json.loads(message)["events"][-1][1] != "sentence":
            changed.set()

    with pubsub.subscriber.listening([channel(campaign_id)], listener):
        while (left := ends - time.monotonic()) > 0:
            sql.release_connection()
            changed.wait(min(left, poll_seconds()))
            changed.clear()
            yield
