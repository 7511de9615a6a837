"""Base classes for the API views that need a signed-in player."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from game.accounts.links import public_origin
from game.accounts.models import User
from game.api import stream_limits
from game.api.campaign_state import campaign_reply
from game.api.stream_access import Reader
from game.campaigns.campaign_view import CampaignView, campaigns_of, consistent_read
from game.models import Campaign
from game.party.seats import require_host


class PlayerAPIView(GenericAPIView[Any]):
    @property
    def player(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user

    def campaign(self, campaign_id: UUID) -> Campaign:
        return get_object_or_404(campaigns_of(self.player), pk=campaign_id)

    def campaign_as_host(self, campaign_id: UUID) -> Campaign:
        """Return the campaign, or refuse if this player is a guest in its party."""
        campaign = self.campaign(campaign_id)
        require_host(campaign, self.player)
        return campaign

    @property
    def origin(self) -> str:
        return public_origin(self.request)

    def wait_until(self, campaign: Campaign, ready: Callable[[], bool], seconds: float) -> None:
        """Wait for `ready()`, and raise as soon as the player may no longer read the story."""
        if not seconds or ready():
            return
        reader = Reader.from_request(self.request, campaign.id)
        stream_limits.wait_until(
            self.player, campaign.id, lambda: ready() or not reader.access().may_read, seconds
        )
        access = reader.access()
        if not access.is_signed_in:
            raise AuthenticationFailed("You were signed out during the wait.")
        if not access.is_member:
            raise Http404

    def campaign_response(self, campaign_id: UUID, status: int = 200) -> Response:
        with consistent_read():
            view = CampaignView(self.campaign(campaign_id), self.player, self.origin)
            return Response(campaign_reply(view), status=status)


class NonJSONView(PlayerAPIView):
    """A stream or a file needs no renderer, and errors are JSON whatever the client accepts."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)
