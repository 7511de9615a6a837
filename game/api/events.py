"""The route that opens a stream of server-sent events."""

import weakref
from collections.abc import AsyncGenerator
from contextlib import aclosing
from uuid import UUID

from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import ParseError
from rest_framework.request import Request

from game.api import replies, requests
from game.api.base import NonJSONView
from game.api.event_stream import EventStream
from game.api.stream_access import Reader
from game.api.stream_limits import Slot
from game.models.sql import release_connection
from game.storage_errors import store_away
from game.turns import feed

_MAX_ID_DIGITS = 18


class Events(NonJSONView):
    @extend_schema(
        parameters=[
            OpenApiParameter("Last-Event-ID", int, OpenApiParameter.HEADER),
            OpenApiParameter("after", int, description="For clients that cannot set the header."),
            requests.StreamOptions,
        ],
        responses={
            (200, "text/event-stream"): OpenApiTypes.STR,
            **dict.fromkeys((400, 404, 429), replies.Error),
        },
    )
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        """Events: outcome, sentence, milestone, done, amended, retelling, retold and reset.

        A party also has party and round. `state=true` adds state and ping.
        With no id to resume after, the stream starts at the beginning of the latest turn.
        """
        campaign = self.campaign(campaign_id)
        resume = request.headers.get("Last-Event-ID") or request.query_params.get("after")
        if resume and not (resume.isascii() and resume.isdigit() and len(resume) <= _MAX_ID_DIGITS):
            raise ParseError("Last-Event-ID must be the id of an event.")
        after = int(resume) if resume else feed.start_of_latest_turn(campaign)
        with_state = requests.validated(requests.StreamOptions, request.query_params)["state"]
        reader = Reader.from_request(request, campaign.id)
        stream = EventStream(reader, after, self.origin, with_state=with_state)
        release_connection()
        slot = Slot(self.player)
        frames = _frames(slot, stream)
        # If the client has already left, Django neither starts the stream nor closes the response.
        weakref.finalize(frames, slot.close)
        return StreamingHttpResponse(
            frames,
            content_type="text/event-stream",
            headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
        )


async def _frames(slot: Slot, stream: EventStream) -> AsyncGenerator[str, None]:
    try:
        async with aclosing(stream.frames()) as frames:
            async for text in frames:
                yield text
    except Exception as error:
        if not store_away(error):  # in which case it just ends, and the client comes back
            raise
    finally:
        slot.close()
