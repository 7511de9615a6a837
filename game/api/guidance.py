"""For a player who has been away, or is stuck."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField

from game.api import replies
from game.api.base import PlayerAPIView
from game.api.recall import RecalledPassage
from game.api.throttles import Costly
from game.campaigns import bearings
from game.campaigns.locking import finished_head
from game.campaigns.reading import Standing, one_moment
from game.engine.gate import player_gate
from game.engine.view import nudges, observe
from game.memory.vectors import let_go_of_database
from game.narration.scrub import Scrub
from game.playtest.routes.hints import advise


class Recap(replies.Reply):
    moments = RecalledPassage(many=True)
    last = CharField(help_text="The last paragraph of story.")


class Recaps(PlayerAPIView):
    @extend_schema(responses={200: Recap, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The story so far in a few lines."""
        with one_moment():
            campaign = self.campaign(campaign_id)
            recap = Recap(bearings.recap_of(campaign)).data
            return Response(Standing(campaign, self.player).shown(recap))


class Hints(PlayerAPIView):
    throttle_classes = [Costly]

    @extend_schema(
        request=None,
        responses={200: replies.Pointer, **dict.fromkeys((404, 409, 429), replies.Error)},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Search for a way on, and point to its first step. It changes nothing."""
        campaign = self.campaign(campaign_id)
        world, state = campaign.world, finished_head(campaign).state
        if campaign.is_party:
            state = Standing(campaign, self.player).state
        let_go_of_database()
        hint = nudges.hint(observe(world, state), advise(world, state))
        if player_gate(world, state).blocks_unit(hint.text):
            hint = nudges.UNLISTED
        reply = {"text": hint.text, **bearings.click_for(campaign.pk, hint.intent)}
        return Response(Scrub(world, state).clean(replies.Pointer(reply).data))
