"""Party routes: invitations, the players, and the round that is being gathered."""

from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError as InvalidHero
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import replies, requests
from game.api.base import PlayerAPIView
from game.campaigns.campaign_view import consistent_read
from game.models.campaign import MAX_SEATS
from game.party import invitations, party_view, presence, rounds
from game.party.seats import Seats


class PartySettings(serializers.Serializer[Any]):
    round_seconds = serializers.IntegerField(
        required=False, min_value=0, max_value=presence.MAX_ROUND_SECONDS
    )
    host = serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_SEATS, help_text="The seat to hand over to."
    )

    def validate_round_seconds(self, seconds: int) -> int:
        if 0 < seconds < presence.MIN_ROUND_SECONDS:
            raise ValidationError(f"Give at least {presence.MIN_ROUND_SECONDS}, or 0 for no timer.")
        return seconds


class SitOutRequest(serializers.Serializer[Any]):
    seat = serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_SEATS, help_text="The host can name another's."
    )


class RoundNumber(serializers.Serializer[Any]):
    number = serializers.IntegerField(min_value=0, max_value=requests.MAX_TURN)


class AvailableHero(replies.Hero):
    taken = serializers.BooleanField(help_text="It can be picked again all the same.")


class EmptySeat(replies.Reply):
    seat = serializers.IntegerField()
    hero = serializers.CharField()
    was_yours = serializers.BooleanField()


class JoinRequest(requests.NewHero):
    seat = serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_SEATS, help_text="An empty one, to take over."
    )


class InvitationPreview(replies.Titled):
    world = serializers.CharField()
    blurb = serializers.CharField()
    host = serializers.CharField()
    turn = serializers.IntegerField()
    players = replies.PlayerAndHero(many=True)
    heroes = AvailableHero(many=True)
    empty_seats = EmptySeat(many=True, help_text="Heroes whom nobody plays.")
    full = serializers.BooleanField()
    ended = serializers.BooleanField()
    campaign = serializers.UUIDField(allow_null=True, help_text="If you are in it already.")


class InvitationLink(PlayerAPIView):
    @extend_schema(
        request=None, responses={200: replies.Invitation, **replies.errors(403, 404, 409)}
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The link that lets others join. It is the same until it is revoked."""
        code = invitations.invite(self.campaign(campaign_id), self.player)
        return Response(party_view.invitation_link(code, self.origin))

    @extend_schema(responses={204: None, **replies.errors(403, 404)})
    def delete(self, request: Request, campaign_id: UUID) -> Response:
        """Revoke the link. Those who have joined stay."""
        invitations.revoke(self.campaign(campaign_id), self.player)
        return Response(status=204)


class JoinParty(PlayerAPIView):
    @extend_schema(responses={200: InvitationPreview, 404: replies.Error})
    def get(self, request: Request, code: str) -> Response:
        """What you are invited to."""
        with consistent_read():
            preview = invitations.preview(invitations.invited_to(code), self.player)
        return Response(InvitationPreview(preview).data)

    @extend_schema(
        request=JoinRequest,
        responses={200: replies.Campaign, 201: replies.Campaign, **replies.errors(400, 404, 409)},
    )
    def post(self, request: Request, code: str) -> Response:
        """Join the party. 200 if you were in it already."""
        was_in = invitations.invited_to(code).members.filter(user=self.player).exists()
        data = requests.validated(JoinRequest, request.data)
        try:
            campaign = invitations.join(code, self.player, **data)
        except InvalidHero as error:
            raise ValidationError(error.messages) from None
        return self.campaign_response(campaign.id, status=200 if was_in else 201)


class _PartyView(PlayerAPIView):
    def party_response(self, campaign_id: UUID) -> Response:
        with consistent_read():
            seats = Seats(self.campaign(campaign_id))
            party = party_view.party_reply(seats, seats.member(self.player), self.origin)
        return Response(replies.Party(party).data)


class PartyDetail(_PartyView):
    @extend_schema(responses={200: replies.Party, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Who is in the party, and who is ready."""
        return self.party_response(campaign_id)

    @extend_schema(
        request=PartySettings, responses={200: replies.Party, **replies.errors(400, 403, 404)}
    )
    def patch(self, request: Request, campaign_id: UUID) -> Response:
        """Set the round's timer, or make another player the host."""
        campaign = self.campaign(campaign_id)
        presence.change_settings(
            campaign, self.player, **requests.validated(PartySettings, request.data)
        )
        return self.party_response(campaign_id)


class SitOut(PlayerAPIView):
    @extend_schema(
        request=SitOutRequest, responses={200: replies.Campaign, **replies.errors(400, 403, 404)}
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Sit out. Rounds go on without you, and you can still read them."""
        campaign = self.campaign(campaign_id)
        presence.sit_out(campaign, self.player, **requests.validated(SitOutRequest, request.data))
        return self.campaign_response(campaign_id)


class Rejoin(PlayerAPIView):
    @extend_schema(request=None, responses={200: replies.Campaign, 404: replies.Error})
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Come back. Sending an action does so too."""
        presence.rejoin(self.campaign(campaign_id), self.player)
        return self.campaign_response(campaign_id)


class SeatDetail(PlayerAPIView):
    @extend_schema(responses={204: None, **replies.errors(403, 404, 409)})
    def delete(self, request: Request, campaign_id: UUID, seat: int) -> Response:
        """Quit for good, or as the host remove a player, which also revokes the link."""
        presence.remove(self.campaign(campaign_id), self.player, seat)
        return Response(status=204)


class RoundAction(_PartyView):
    @extend_schema(responses={200: replies.Party, 404: replies.Error})
    def delete(self, request: Request, campaign_id: UUID) -> Response:
        """Take back your action, if the round has not closed."""
        rounds.withdraw(self.campaign(campaign_id), self.player)
        return self.party_response(campaign_id)


class CloseRound(PlayerAPIView):
    @extend_schema(
        request=RoundNumber, responses={202: replies.Turn, **replies.errors(400, 403, 404, 409)}
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Close the round without those who are not ready."""
        campaign = self.campaign(campaign_id)
        data = requests.validated(RoundNumber, request.data)
        return Response(
            replies.Turn(rounds.close_round_now(campaign, self.player, **data)).data, 202
        )
