"""The journal and the codex."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import PlayerAPIView
from game.api.replies import Error, Named, Reply, Titled
from game.campaigns.campaign_view import CampaignView, consistent_read
from game.memory.codex.player_codex import whole_codex
from game.memory.journal.player_journal import Journal


class JournalLine(Reply):
    turn = serializers.IntegerField()
    time = serializers.CharField()
    text = serializers.CharField()


class RatedLine(JournalLine):
    significance = serializers.IntegerField()
    critical = serializers.BooleanField()


class Decision(RatedLine):
    failed = serializers.BooleanField(source="details.failed")
    consequences = serializers.ListField(
        source="details.consequences", child=serializers.CharField()
    )


class ItemRecord(JournalLine):
    place = serializers.CharField(source="details.place")
    how = serializers.CharField(source="details.how")


class Relationship(Named):
    first_meeting = JournalLine(allow_null=True)
    history = JournalLine(many=True)
    regard = serializers.IntegerField()
    standing = serializers.CharField()


class SkillUse(Named):
    tries = serializers.IntegerField()
    successes = serializers.IntegerField()
    success_rate = serializers.FloatField()


class VisitedPlace(Named):
    turn = serializers.IntegerField(help_text="When it was last seen.")
    description = serializers.CharField()
    people = serializers.ListField(child=serializers.CharField())
    items = serializers.ListField(child=serializers.CharField())


class Thread(Titled):
    status = serializers.CharField()
    open = serializers.BooleanField()
    history = JournalLine(many=True)


class WholeJournal(Reply):
    decisions = Decision(many=True)
    relationships = Relationship(many=True)
    discoveries = RatedLine(many=True, help_text="The most significant first.")
    skills = SkillUse(many=True)
    items = ItemRecord(many=True)
    places = VisitedPlace(many=True)
    threads = Thread(many=True)
    growth = JournalLine(many=True)


class Statement(Reply):
    text = serializers.CharField()
    turns = serializers.ListField(child=serializers.IntegerField())


class Article(Statement, Titled):
    kind = serializers.CharField(help_text="person, place or thread")
    statements = Statement(many=True)


class WholeCodex(Reply):
    articles = Article(many=True)


class Journals(PlayerAPIView):
    @extend_schema(responses={200: WholeJournal, 404: Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """What the hero did and learned, from the record."""
        with consistent_read():
            campaign = self.campaign(campaign_id)
            journal = WholeJournal(Journal(campaign)).data
            return Response(CampaignView(campaign, self.player).shown(journal))


class Codex(PlayerAPIView):
    @extend_schema(responses={200: WholeCodex, 404: Error})
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """An article on each person, place and thread met so far."""
        with consistent_read():
            campaign = self.campaign(campaign_id)
            codex = WholeCodex({"articles": whole_codex(campaign)}).data
            return Response(CampaignView(campaign, self.player).shown(codex))
