"""What the narrator would be reminded of, the player's search of their story, and pins."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import (
    CharField,
    ChoiceField,
    IntegerField,
    Serializer,
    SerializerMethodField,
)

from game import models, tracing
from game.api import replies, requests
from game.api.base import PlayerAPIView
from game.api.throttles import RecallThrottle
from game.campaigns.lifecycle import MAX_INPUT
from game.jobs import budgets
from game.jobs.model_calls import recording_calls
from game.jobs.model_store import DatabaseStore
from game.llm import model_for
from game.memory.cues import cues_for
from game.memory.recall import pins, recall, search
from game.memory.recall.passages import Voice
from game.models import Stage
from game.party.seats import Seats, require_host
from game.turns.errors import Conflict
from game.turns.load_history import recent_rounds


class Action(Serializer[Any]):
    q = CharField(default="", allow_blank=True, max_length=MAX_INPUT)


class Query(Serializer[Any]):
    q = CharField(max_length=MAX_INPUT)


class NewPin(Serializer[Any]):
    turn = IntegerField(min_value=0, max_value=requests.MAX_TURN)
    quote = CharField(
        default="",
        allow_blank=True,
        max_length=MAX_INPUT,
        help_text="Words from that round. With none, the round is pinned from its start.",
    )


class RecalledPassage(replies.Reply):
    turn = IntegerField()
    text = CharField()


class RecalledPassages(replies.Reply):
    passages = RecalledPassage(many=True)


class FoundPassage(RecalledPassage):
    voice = ChoiceField([voice.name.lower() for voice in Voice])


class FoundPassages(replies.Reply):
    passages = FoundPassage(many=True)


class Pin(replies.Reply):
    id = IntegerField()
    turn = IntegerField(source="turn.number")
    quote = SerializerMethodField(help_text="After a retelling, the nearest words of the new one.")

    def get_quote(self, pin: models.Pin) -> str:
        return pins.current_quote(pin)


class PinList(replies.Reply):
    pins = Pin(many=True)


class Recall(PlayerAPIView):
    throttle_classes = [RecallThrottle]

    @extend_schema(parameters=[Action], responses={200: RecalledPassages, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The passages that the narrator would be handed, were `q` the next action here."""
        campaign = self.campaign(campaign_id)
        action = requests.validated(Action, request.query_params)["q"]
        latest = campaign.latest
        budget = budgets.budget_of(latest.pk)
        with recording_calls(latest.pk):
            passages = recall(
                campaign,
                cues_for(campaign.world, latest.state, action),
                before=recent_rounds(campaign, latest.number + 1)[0].number,
                judge=model_for("relevance", tracing.report, store=DatabaseStore(), budget=budget),
            )
        return Response(RecalledPassages({"passages": passages}).data)


class Search(PlayerAPIView):
    @extend_schema(
        parameters=[Query], responses={200: FoundPassages, 400: replies.Error, 404: replies.Error}
    )
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Search the whole story by words and by meaning. The best match comes first."""
        campaign = self.campaign(campaign_id)
        with recording_calls(campaign.head_id):
            found = search(campaign, requests.validated(Query, request.query_params)["q"])
        return Response(FoundPassages({"passages": found}).data)


class Pins(PlayerAPIView):
    @extend_schema(responses={200: PinList, 404: replies.Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """What the narrator is always reminded of, in story order."""
        pinned = pins.pins_of(self.campaign(campaign_id)).select_related("turn")
        return Response(PinList({"pins": pinned}).data)

    @extend_schema(
        request=NewPin, responses={201: Pin, **dict.fromkeys((400, 404, 409), replies.Error)}
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Pin a passage. The quote only points at it: the narrator gets the story's own words."""
        campaign = self.campaign(campaign_id)
        data = requests.validated(NewPin, request.data)
        turn = get_object_or_404(campaign.line, number=data["turn"], stage=Stage.DONE)
        seat = Seats(campaign).member(self.player).seat
        try:
            return Response(Pin(pins.pin(turn, data["quote"], seat)).data, status=201)
        except pins.TooManyPins:
            detail = f"At most {pins.MOST_PINS} passages can be pinned. Unpin one first."
            raise Conflict("too_many_pins", detail) from None


class OnePin(PlayerAPIView):
    @extend_schema(responses={204: None, **replies.errors(403, 404)})
    def delete(self, request: Request, campaign_id: UUID, pin_id: int) -> Response:
        """Unpin a passage. In a party, only the host can unpin another player's."""
        campaign = self.campaign(campaign_id)
        pin = get_object_or_404(pins.pins_of(campaign), pk=pin_id)
        if pin.seat != Seats(campaign).member(self.player).seat:
            require_host(campaign, self.player)
        pin.delete()
        return Response(status=204)
