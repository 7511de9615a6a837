"""The recap and hint routes."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField

from game.api import replies
from game.api.base import PlayerAPIView
from game.api.recall import RecalledPassage
from game.api.throttles import CostlyRouteThrottle
from game.campaigns import navigation
from game.campaigns.campaign_view import CampaignView, consistent_read
from game.engine.gate import player_gate
from game.engine.view import hint_text, observe
from game.hints import advise
from game.models.sql import release_connection
from game.narration.scrub import Scrub
from game.turns.locking import finished_head


class Recap(replies.Reply):
    moments = RecalledPassage(many=True)
    last = CharField(help_text="The last paragraph of story.")


class Recaps(PlayerAPIView):
    @extend_schema(responses={200: Recap, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The story so far in a few lines."""
        with consistent_read():
            campaign = self.campaign(campaign_id)
            recap = Recap(navigation.recap_of(campaign)).data
            return Response(CampaignView(campaign, self.player).shown(recap))


class Hints(PlayerAPIView):
    throttle_classes = [CostlyRouteThrottle]

    @extend_schema(
        request=None,
        responses={200: replies.SuggestedMove, **dict.fromkeys((404, 409, 429), replies.Error)},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Search for a route to an ending, and suggest its first step. It changes nothing."""
        campaign = self.campaign(campaign_id)
        world, state = campaign.world, finished_head(campaign).state
        if campaign.is_party:
            state = CampaignView(campaign, self.player).state
        release_connection()
        hint = hint_text.hint(observe(world, state), advise(world, state))
        if player_gate(world, state).blocks_unit(hint.text):
            hint = hint_text.UNLISTED
        reply = {"text": hint.text, **navigation.click_for(campaign.pk, hint.intent)}
        return Response(Scrub(world, state).clean(replies.SuggestedMove(reply).data))
