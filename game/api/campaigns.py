"""The library, and campaigns."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import paging, replies, requests
from game.api.base import PlayerAPIView
from game.campaigns import forks, lifecycle, preferences, timeline
from game.campaigns.campaign_view import CampaignView, library_of
from game.campaigns.deleting import leave_or_delete_story
from game.campaigns.listing import Listing, listings
from game.jobs.usage import usage_of_campaign
from worlds.library import published_versions


class Worlds(PlayerAPIView):
    pagination_class = paging.WorldPages

    @extend_schema(responses=replies.World(many=True))
    def get(self, request: Request) -> Response:
        """The published worlds."""
        versions = self.paginate_queryset(published_versions()) or []
        return self.get_paginated_response(replies.World(listings(versions), many=True).data)


class Campaigns(PlayerAPIView):
    pagination_class = paging.CampaignPages

    @extend_schema(operation_id="campaigns_list", responses=replies.CampaignSummary(many=True))
    def get(self, request: Request) -> Response:
        """Your campaigns, the most recently played first."""
        campaigns = self.paginate_queryset(library_of(self.player)) or []
        views = (CampaignView(each, self.player) for each in campaigns)
        summaries = [each.scrubbed(replies.CampaignSummary(each).data) for each in views]
        return self.get_paginated_response(summaries)

    @extend_schema(
        request=requests.NewCampaign,
        responses={201: replies.Campaign, **replies.errors(400, 404, 429)},
    )
    def post(self, request: Request) -> Response:
        """Begin a campaign. Its opening is turn 0."""
        data = requests.validated(requests.NewCampaign, request.data)
        version = published_versions().filter(world__slug=data["world"]).first()
        if version is None:
            raise NotFound("No published world has that id.")
        hero = Listing(version).hero_key(data.get("hero"))
        if hero is None:
            raise ValidationError({"hero": "This world has no such hero."})
        seed, name = data.get("seed"), data.get("name", "")
        campaign = lifecycle.start(self.player, version, hero, seed, name)
        return self.campaign_response(campaign.id, status=201)


class CampaignDetail(PlayerAPIView):
    @extend_schema(responses={200: replies.Campaign, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Where a campaign stands."""
        return self.campaign_response(campaign_id)

    @extend_schema(
        request=requests.CampaignSettings,
        responses={200: replies.Campaign, **replies.errors(400, 403, 404, 409)},
    )
    def patch(self, request: Request, campaign_id: UUID) -> Response:
        """Name the hero, or set the length of scenes."""
        campaign = self.campaign(campaign_id)
        preferences.update(
            campaign, self.player, **requests.validated(requests.CampaignSettings, request.data)
        )
        return self.campaign_response(campaign_id)

    @extend_schema(responses={204: None, **replies.errors(403, 404)})
    def delete(self, request: Request, campaign_id: UUID) -> Response:
        """Delete a campaign, for good. A party's stays with its other players, and you leave it."""
        leave_or_delete_story(self.campaign_as_host(campaign_id), self.player)
        return Response(status=204)


class Usage(PlayerAPIView):
    @extend_schema(responses={200: replies.Usage, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The tokens that a campaign has used, and what they cost."""
        return Response(replies.Usage(usage_of_campaign(self.campaign(campaign_id))).data)


class RewindCampaign(PlayerAPIView):
    @extend_schema(
        request=requests.Rewind,
        responses={200: replies.Campaign, **replies.errors(400, 403, 404, 409)},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Take the campaign back to where it stood after a turn."""
        campaign = self.campaign_as_host(campaign_id)
        timeline.rewind(campaign, **requests.validated(requests.Rewind, request.data))
        return self.campaign_response(campaign_id)


class RedoCampaign(PlayerAPIView):
    @extend_schema(
        request=requests.Redo,
        responses={200: replies.Campaign, **replies.errors(400, 403, 404, 409)},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Bring back turns that a rewind took back, as they were."""
        campaign = self.campaign_as_host(campaign_id)
        timeline.redo(campaign, **requests.validated(requests.Redo, request.data))
        return self.campaign_response(campaign_id)


class ForkCampaign(PlayerAPIView):
    @extend_schema(
        request=requests.Fork,
        responses={201: replies.Campaign, **replies.errors(404, 409, 429)},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Begin a new campaign from where this one stood after a turn."""
        data = requests.validated(requests.Fork, request.data)
        fork = forks.fork(self.campaign(campaign_id), user=self.player, **data)
        return self.campaign_response(fork.id, status=201)
