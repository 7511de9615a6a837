"""The stream of server-sent events."""

import json
import time
import weakref
from collections.abc import AsyncGenerator
from contextlib import aclosing
from uuid import UUID

from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import ParseError
from rest_framework.request import Request

from game.api import replies
from game.api.base import NotJSON
from game.api.streams import Place
from game.memory.vectors import let_go_of_database
from game.models import Notice
from game.storage_errors import store_away
from game.turns import feed
from game.turns.feed_access import Reader

KEEP_ALIVE_SECONDS = 15
_MAX_ID_DIGITS = 18


class Events(NotJSON):
    @extend_schema(
        parameters=[
            OpenApiParameter("Last-Event-ID", int, OpenApiParameter.HEADER),
            OpenApiParameter("after", int, description="For clients that cannot set the header."),
        ],
        responses={
            (200, "text/event-stream"): OpenApiTypes.STR,
            **dict.fromkeys((400, 404, 429), replies.Error),
        },
    )
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        """Events: outcome, sentence, milestone, done, amended, retelling, retold and reset.

        A party also has party and round.
        With no id to resume after, the stream starts at the beginning of the latest turn.
        """
        campaign = self.campaign(campaign_id)
        resume = request.headers.get("Last-Event-ID") or request.query_params.get("after")
        if resume and not (resume.isascii() and resume.isdigit() and len(resume) <= _MAX_ID_DIGITS):
            raise ParseError("Last-Event-ID must be the id of an event.")
        after = int(resume) if resume else feed.start_of_latest_turn(campaign)
        let_go_of_database()
        place = Place(self.player)
        stream = _holding(place, _stream(campaign.id, after, Reader(request, campaign.id)))
        # If the client has already left, Django neither starts the stream nor closes the response.
        weakref.finalize(stream, place.close)
        return StreamingHttpResponse(
            stream,
            content_type="text/event-stream",
            headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
        )


async def _holding(place: Place, stream: AsyncGenerator[str, None]) -> AsyncGenerator[str, None]:
    try:
        async with aclosing(stream):
            async for text in stream:
                yield text
    except Exception as error:
        if not store_away(error):  # in which case it just ends, and the client comes back
            raise
    finally:
        place.close()


async def _stream(campaign_id: UUID, after: int, reader: Reader) -> AsyncGenerator[str, None]:
    yield "retry: 1000\n\n"
    last_sent = time.monotonic()
    async with aclosing(feed.follow(campaign_id, after, reader)) as batches:
        async for notices in batches:
            if notices or time.monotonic() - last_sent > KEEP_ALIVE_SECONDS:
                yield "".join(map(_frame, notices)) or ": still here\n\n"
                last_sent = time.monotonic()


def _frame(notice: Notice) -> str:
    return f"id: {notice.pk}\nevent: {notice.kind}\ndata: {json.dumps(notice.data)}\n\n"
