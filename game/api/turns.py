"""Taking turns, and reading them."""

from contextlib import nullcontext
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import paging, replies, requests
from game.api.base import PlayerAPIView
from game.api.campaign_state import turn_reply
from game.campaigns import lifecycle
from game.campaigns.campaign_view import CampaignView, consistent_read, playable_key, turns_of
from game.models import Campaign, Stage, Turn, sql
from game.party import rounds
from game.turns import tellings

_ERRORS = replies.errors(400, 403, 404, 409, 429)


class Turns(PlayerAPIView):
    pagination_class = paging.TurnPages

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # Every turn begins with the same queries, from authentication on.
        with sql.prepared() if request.method == "POST" else nullcontext():
            return super().dispatch(request, *args, **kwargs)

    @extend_schema(
        operation_id="campaigns_turns_list",
        parameters=[OpenApiParameter("order", enum=["oldest", "newest"])],
        responses={200: replies.Turn(many=True), 404: replies.Error},
    )
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The story so far, oldest first unless `order` is `newest`."""
        with consistent_read():
            turns = self.paginate_queryset(turns_of(self.campaign(campaign_id)))
            return self.get_paginated_response(replies.Turn(turns, many=True).data)

    @extend_schema(
        request=requests.NewTurn,
        responses={202: replies.Turn, **_ERRORS},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Take the next turn. Sending the same request again is safe, and gets the same turn.

        In a party it is your action for the round, and another can replace it until that closes.
        """
        # Only its key is needed, since `submit` reads it again under the lock.
        if not (campaign := playable_key(self.player, campaign_id)):
            raise Http404("No Campaign matches the given query.")
        data = requests.validated(requests.NewTurn, request.data)
        turn = lifecycle.submit(campaign, self.player, **data)
        return Response(turn_reply(turn), status=202)


class _TurnView(PlayerAPIView):
    def turn_response(self, campaign: Campaign, number: int, wait: float = 0) -> Response:
        stages = campaign.line.filter(number=number).values_list("stage", flat=True)
        is_gathering = campaign.is_party and number == campaign.latest.number + 1
        awaited = {Stage.DONE} if is_gathering else {Stage.DONE, None}
        seconds = min(wait, requests.MAX_WAIT_SECONDS)
        self.wait_until(campaign, lambda: stages.first() in awaited, seconds)
        with consistent_read():
            turn = turns_of(campaign).filter(number=number).first()
            if campaign.is_party:
                turn = self._with_own_choices(self.campaign(campaign.id), turn, number)
            if turn is None:
                raise Http404
            return Response(turn_reply(turn))

    def _with_own_choices(self, campaign: Campaign, turn: Turn | None, number: int) -> Turn | None:
        if turn and number == campaign.latest.number:
            turn.choices = CampaignView(campaign, self.player).choices
        elif number == campaign.latest.number + 1:
            return rounds.gathering_turn(campaign, self.player)
        return turn


class TurnDetail(_TurnView):
    @extend_schema(
        parameters=[requests.Wait],
        responses={200: replies.Turn, 404: replies.Error, 429: replies.Error},
    )
    def get(self, request: Request, campaign_id: UUID, number: int) -> Response:
        """One turn, perhaps after waiting for it to be done."""
        campaign = self.campaign(campaign_id)
        data = requests.validated(requests.Wait, request.query_params)
        return self.turn_response(campaign, number, **data)


class EditTurn(PlayerAPIView):
    @extend_schema(request=requests.Input, responses={202: replies.Turn, **_ERRORS})
    def post(self, request: Request, campaign_id: UUID, number: int) -> Response:
        """Take the latest turn back and play another in its place, in one step."""
        campaign = self.campaign_as_host(campaign_id)
        data = requests.validated(requests.Input, request.data)
        turn = lifecycle.edit(campaign, self.player, number, **data)
        return Response(turn_reply(turn), status=202)


class StopTurn(_TurnView):
    @extend_schema(request=None, responses={200: replies.Turn, **replies.errors(403, 404)})
    def post(self, request: Request, campaign_id: UUID, number: int) -> Response:
        """Cut the narrator short. What must be revealed is added in the author's words."""
        campaign = self.campaign_as_host(campaign_id)
        tellings.stop(campaign, number)
        return self.turn_response(campaign, number)


class RetellTurn(_TurnView):
    @extend_schema(
        request=None,
        parameters=[requests.LongWait],
        responses={200: replies.Turn, 202: replies.Turn, **_ERRORS},
    )
    def post(self, request: Request, campaign_id: UUID, number: int) -> Response:
        """Tell the latest turn in new words, with the same outcome. 202 while it is pending."""
        campaign = self.campaign_as_host(campaign_id)
        data = requests.validated(requests.LongWait, request.query_params)
        tellings.retell(campaign, self.player, number)
        reply = self.turn_response(campaign, number, **data)
        reply.status_code = 200 if reply.data["status"] == "done" else 202
        return reply


class Tellings(_TurnView):
    @extend_schema(responses={200: replies.TellingList, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID, number: int) -> Response:
        """Every telling of a turn."""
        with consistent_read():
            turn = get_object_or_404(self.campaign(campaign_id).line, number=number)
            told = turn.tellings.order_by("number")
            return Response(replies.TellingList({"tellings": told}).data)

    @extend_schema(request=requests.ChosenTelling, responses={200: replies.Turn, **_ERRORS})
    def post(self, request: Request, campaign_id: UUID, number: int) -> Response:
        """Choose the telling of the latest turn that the story, and its memory, go on from."""
        campaign = self.campaign_as_host(campaign_id)
        data = requests.validated(requests.ChosenTelling, request.data)
        tellings.choose(campaign, number, data["number"])
        return self.turn_response(campaign, number)
