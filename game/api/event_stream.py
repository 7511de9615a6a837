"""One open event stream. It relays what is published, and reads the database only to catch up."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress
from itertools import takewhile
from typing import Any

from asgiref.sync import sync_to_async

from game.api.campaign_state import build_messages, state_channel
from game.api.stream_access import Access, Reader
from game.api.stream_monitor import monitor
from game.campaigns.campaign_view import consistent_read
from game.models import sql
from game.party.party_view import invitation_link
from game.turns import feed
from game.turns.feed import StreamEvent
from game.turns.pubsub import WAKE, subscriber

KEEP_ALIVE_SECONDS = 15
PING_SECONDS = 5
# How long the first read waits for Redis to confirm the subscription.
SUBSCRIBE_SECONDS = 0.5
# After this long with no message, whatever the database has and the stream lacks was lost.
IN_FLIGHT_SECONDS = 1.0
BATCH = 200


class EventStream:
    def __init__(self, reader: Reader, after: int, origin: str, *, with_state: bool) -> None:
        self.reader = reader
        self._origin, self._with_state = origin, with_state
        self._last_id = after  # of the events that were sent
        self._read_through = after  # the last id that was read from the database
        self._inbox: list[bytes] = []
        self._has_messages = asyncio.Event()
        self._last_message_at = 0.0
        self._frames: list[str] = []
        self._is_open = True
        self._state_read_at = 0.0
        self._is_settled = self._state_is_due = False
        self._first_changed_turn: int | None = None  # since the last state that was sent

    async def frames(self) -> AsyncGenerator[str, None]:
        """Yield server-sent events until the reader may no longer read them."""
        self._loop = asyncio.get_running_loop()
        channels = [feed.channel(self.reader.campaign_id)]
        if self._with_state:
            channels.append(state_channel(self.reader.campaign_id, self.reader.user_id))
        # A page cannot see a comment, so it is sent an event to show that the stream is alive.
        idle_seconds, heartbeat = (
            (PING_SECONDS, _frame("ping", {}))
            if self._with_state
            else (KEEP_ALIVE_SECONDS, ": still here\n\n")
        )
        yield "retry: 1000\n\n"
        with subscriber.listening(channels, self._receive), monitor.watching(self):
            await self._wait(SUBSCRIBE_SECONDS)
            self._enqueue(WAKE)
            while self._is_open:
                if await self._wait(idle_seconds):
                    await self._handle_inbox()
                else:
                    self._frames.append(heartbeat)
                if self._frames:
                    text, self._frames = "".join(self._frames), []
                    yield text

    def _receive(self, message: bytes) -> None:
        """Take a message from another thread."""
        with suppress(RuntimeError):  # the event loop has closed
            self._loop.call_soon_threadsafe(self._enqueue, message)

    def check(self, access: Access, is_settled: bool) -> None:
        """Wake the stream if the database shows that a message to it was lost."""
        lacks_state = self._state_is_due or (is_settled and not self._is_settled)
        is_behind = access.last_event_id > self._last_id or (self._with_state and lacks_state)
        is_quiet = time.monotonic() - self._last_message_at > IN_FLIGHT_SECONDS
        if not access.may_read or (is_behind and (is_quiet or not subscriber.is_connected)):
            self._receive(WAKE)

    def _enqueue(self, message: bytes) -> None:
        self._last_message_at = time.monotonic()
        # A client that does not read must not fill this process's memory.
        self._inbox = [*self._inbox, message] if len(self._inbox) < BATCH else [WAKE]
        self._has_messages.set()

    async def _wait(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._has_messages.wait()
        return self._has_messages.is_set()

    async def _handle_inbox(self) -> None:
        messages, self._inbox = self._inbox, []
        self._has_messages.clear()
        # Whatever was published is stored, so one read stands in for all of these messages.
        if WAKE in messages or not all(self._relay(json.loads(each)) for each in messages):
            await self._catch_up()

    def _relay(self, message: dict[str, Any]) -> bool:
        """Send a published message on. Return False if the database must be read instead."""
        if "state" in message:
            return self._relay_state(**message)
        events = [StreamEvent(*each) for each in message["events"]]
        # The player who was removed may be this one.
        if message["previous_id"] > self._last_id or any(map(_is_removal, events)):
            return False
        self._send_events(each for each in events if each.id > self._read_through)
        return True

    def _relay_state(self, read_at: float, state: dict[str, Any]) -> bool:
        as_of, changed = state["campaign"]["last_event_id"], self._first_changed_turn
        if read_at <= self._state_read_at or as_of < self._last_id:
            return True  # It would undo what has been sent since, and a newer state follows.
        if as_of > self._last_id or (changed is not None and changed < state["turns"][0]["number"]):
            return False
        self._send_state(read_at, state)
        return True

    async def _catch_up(self) -> None:
        events, state, access = await sync_to_async(self._read, thread_sensitive=False)()
        if not access.may_read:
            self._is_open = False
            # A removed player is told so, and nothing that came after.
            before = len(list(takewhile(lambda each: not _is_removal(each), events)))
            if access.is_signed_in and before < len(events):
                self._send_events(events[: before + 1])
            return
        self._send_events(events)
        self._read_through = self._last_id
        if state:
            self._send_state(**json.loads(state))
        if len(events) == BATCH:
            self._enqueue(WAKE)

    def _read(self) -> tuple[list[StreamEvent], bytes | None, Access]:
        campaign_id, user_id = self.reader.campaign_id, self.reader.user_id
        state = None
        try:
            with consistent_read():
                events = feed.events_after(campaign_id, self._last_id, BATCH)
                if self._with_state and len(events) < BATCH:
                    first = self._earliest_turn(events)
                    state = build_messages(campaign_id, [user_id], first).get(user_id)
            # Last, so that nothing written after the access ended gets through.
            return events, state, self.reader.access()
        finally:
            sql.release_connection()

    def _earliest_turn(self, events: Iterable[StreamEvent]) -> int | None:
        numbers = [self._first_changed_turn, *(each.data["turn"] for each in events)]
        return min((each for each in numbers if each is not None), default=None)

    def _send_events(self, events: Iterable[StreamEvent]) -> None:
        for event in events:
            self._last_id = max(self._last_id, event.id)
            self._frames.append(f"id: {self._last_id}\n{_frame(event.kind, event.data)}")
            if self._with_state:
                self._first_changed_turn = self._earliest_turn([event])
                self._state_is_due |= event.changes_state

    def _send_state(self, read_at: float, state: dict[str, Any]) -> None:
        campaign = state["campaign"]
        self._state_read_at, self._is_settled = read_at, campaign["settled"]
        self._first_changed_turn, self._state_is_due = None, False
        if link := campaign["party"] and campaign["party"]["invitation"]:
            link.update(invitation_link(link["code"], self._origin))
        self._frames.append(_frame("state", state))


def _is_removal(event: StreamEvent) -> bool:
    return event.data.get("change") == "removed"


def _frame(kind: str, data: dict[str, Any]) -> str:
    return f"event: {kind}\ndata: {json.dumps(data)}\n\n"
