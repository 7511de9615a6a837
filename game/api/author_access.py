"""A player's choice of whether the world's author may read their story."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, ListField

from game.api import replies
from game.api.base import PlayerAPIView
from game.campaigns.author_access import author_access, share_with_author


class AuthorAccess(replies.Reply):
    author = CharField(allow_null=True, help_text="Null if no account here owns the world.")
    shared = BooleanField(help_text="You have agreed.")
    readable = BooleanField(help_text="All of its players have agreed.")
    waiting_for = ListField(child=CharField(), help_text="The players who have not.")
    holds_absent_players = BooleanField(help_text="It holds words of players who have left.")


_REPLIES = {200: AuthorAccess, 404: replies.Error}


class AuthorAccessView(PlayerAPIView):
    @extend_schema(responses=_REPLIES)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Whether the world's author can read this story."""
        return Response(AuthorAccess(author_access(self.campaign(campaign_id), self.player)).data)

    @extend_schema(request=None, responses=_REPLIES)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Let the author read it. In a party, every player must do so."""
        share_with_author(self.campaign(campaign_id), self.player, shared=True)
        return self.get(request, campaign_id)

    @extend_schema(responses=_REPLIES)
    def delete(self, request: Request, campaign_id: UUID) -> Response:
        """Stop sharing it."""
        share_with_author(self.campaign(campaign_id), self.player, shared=False)
        return self.get(request, campaign_id)
