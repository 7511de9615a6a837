"""The lines that a campaign has left, and going back to one."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, DateTimeField, IntegerField

from game.api import replies, requests
from game.api.base import PlayerAPIView
from game.campaigns import timeline
from game.campaigns.campaign_view import consistent_read
from game.campaigns.lines import left_lines


class LeftLine(replies.Reply):
    id = IntegerField()
    turn = IntegerField(help_text="The number of its last turn.")
    branched_after = IntegerField(help_text="The last turn that it shares with the current line.")
    first_move = CharField(help_text="The first after that. Empty if it would tell a secret.")
    last_move = CharField(help_text="In a party, each hero's move is on a line of its own.")
    place = CharField(help_text="Where it stands.")
    ending = CharField(allow_null=True, help_text="The title of the ending that it came to.")
    fallen = BooleanField()
    moves_played = IntegerField(help_text="Since it branched, without questions and refusals.")
    played = DateTimeField(allow_null=True)


class LeftLineList(replies.Reply):
    lines = LeftLine(many=True)


class Lines(PlayerAPIView):
    @extend_schema(responses={200: LeftLineList, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Every line that was left, the last played first."""
        with consistent_read():
            return Response(LeftLineList({"lines": left_lines(self.campaign(campaign_id))}).data)


class LineDetail(PlayerAPIView):
    @extend_schema(
        request=requests.LatestSeen,
        responses={200: replies.Campaign, **replies.errors(400, 403, 404, 409)},
    )
    def post(self, request: Request, campaign_id: UUID, line_id: int) -> Response:
        """Go back to the end of a line. The line that you leave is listed in its place."""
        campaign = self.campaign_as_host(campaign_id)
        data = requests.validated(requests.LatestSeen, request.data)
        timeline.go_to_line(campaign, line_id, **data)
        return self.campaign_response(campaign_id)
