"""Downloading a story as a book or a save, and importing a save."""

from typing import Any
from uuid import UUID

from anyascii import anyascii
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ChoiceField, Serializer

from game.api import replies, requests
from game.api.base import NonJSONView, PlayerAPIView
from game.api.throttles import CostlyRouteThrottle
from game.books.book import book_of
from game.books.epub import as_epub
from game.books.markdown import as_markdown
from game.campaigns.campaign_view import consistent_read
from game.campaigns.listing import Listing
from game.models import Campaign
from game.saves import envelope
from game.saves.export_save import save_of
from game.saves.import_save import restore

MARKDOWN = "text/markdown"
EPUB = "application/epub+zip"
_MAX_FILE_STEM = 60


class BookFormat(Serializer[Any]):
    format = ChoiceField(["markdown", "md", "epub"], default="markdown")


class Export(NonJSONView):
    @extend_schema(
        parameters=[BookFormat],
        responses={
            (200, MARKDOWN): OpenApiTypes.STR,
            (200, EPUB): OpenApiTypes.BINARY,
            404: replies.Error,
        },
    )
    def get(self, request: Request, campaign_id: UUID) -> HttpResponse:
        """The story so far, in the chosen tellings, with the engine's account of each turn."""
        with consistent_read():
            campaign = self.campaign(campaign_id)
            data = requests.validated(BookFormat, request.query_params)
            book = book_of(campaign)
        if data["format"] == "epub":
            return _download(campaign, as_epub(book), EPUB, ".epub")
        return _download(campaign, as_markdown(book).encode(), f"{MARKDOWN}; charset=utf-8", ".md")


class Save(NonJSONView):
    throttle_classes = [CostlyRouteThrottle]

    @extend_schema(
        responses={200: OpenApiTypes.OBJECT, **dict.fromkeys((404, 409, 429), replies.Error)}
    )
    def get(self, request: Request, campaign_id: UUID) -> HttpResponse:
        """A file from which the campaign can be resumed, here or on another server."""
        with consistent_read():
            campaign = self.campaign(campaign_id)
            save = save_of(campaign, self.player)
        lacking = f"-without-{save.turns_left_out}-undone-turns" if save.turns_left_out else ""
        suffix = f"-turn-{campaign.latest.number}{lacking}.storyhold.json"
        return _download(campaign, save.file, "application/json", suffix)


class Saves(PlayerAPIView):
    throttle_classes = [CostlyRouteThrottle]

    @extend_schema(
        request=OpenApiTypes.OBJECT,
        responses={201: replies.Campaign, 400: replies.Error, 429: replies.Error},
    )
    def post(self, request: Request) -> Response:
        """Begin a new campaign from a save, which is the whole body."""
        file = request.stream.read(envelope.MAX_BYTES + 1) if request.stream else b""
        try:
            campaign = restore(self.player, file)
        except envelope.BadSave as error:
            raise ParseError(str(error), "bad_save") from None
        return self.campaign_response(campaign.id, status=201)


def _download(campaign: Campaign, data: bytes, content_type: str, suffix: str) -> HttpResponse:
    stem = slugify(anyascii(Listing(campaign.version).title))[:_MAX_FILE_STEM] or "story"
    disposition = content_disposition_header(as_attachment=True, filename=stem + suffix)
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(data, content_type, headers=headers)
