"""What clients are sent. Each field is named here, so that a new one cannot leak by default."""

from typing import Any

from django.utils.functional import cached_property
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    FloatField,
    IntegerField,
    ListField,
    Serializer,
    SerializerMethodField,
    UUIDField,
)

from game import models
from game.jobs.budgets import explain_fallback


class Reply(Serializer[Any]):
    @cached_property
    def _readable_fields(self) -> list[Any]:
        """All of them. DRF would filter the fields again for every object of a list."""
        return list(self.fields.values())


class Error(Reply):
    code = CharField()
    detail = CharField()


def errors(*statuses: int) -> dict[int, type[Error]]:
    return dict.fromkeys(statuses, Error)


class Token(Reply):
    token = CharField()


class Tokens(Reply):
    calls = IntegerField()
    prompt_tokens = IntegerField()
    completion_tokens = IntegerField()
    cached_tokens = IntegerField(help_text="A part of the prompt tokens.")
    cost = FloatField(allow_null=True, help_text="Of the calls that had a price; null if none had.")
    unpriced_calls = IntegerField(default=0, help_text="The calls that `cost` leaves out.")


class RoleUsage(Tokens):
    role = CharField()


class Usage(Tokens):
    currency = CharField()
    roles = RoleUsage(many=True)


class Account(Reply):
    username = CharField()
    usage = Usage(help_text="Of all its campaigns; of a party's, its own share.")


class Hero(Reply):
    id = CharField()
    name = CharField()
    description = CharField()


class World(Reply):
    id = CharField()
    title = CharField()
    blurb = CharField()
    language = CharField()
    heroes = Hero(many=True)


class Line(Reply):
    text = CharField()
    refused = BooleanField()
    kind = CharField(
        help_text="understood, success, failure, roll, gain, loss, note, story, refusal"
    )
    seat = IntegerField(required=False, help_text="In a party, if the line is one hero's.")
    hero = CharField(required=False)


class Choice(Reply):
    id = CharField()
    label = CharField()  # type: ignore[assignment]
    cost = CharField()
    wants_answer = BooleanField(help_text="Play it by typing its label, a colon and the answer.")
    kind = CharField(default="", help_text="Its verb: deed, go, talk, look, attack and so on.")


class Sentence(Reply):
    text = CharField()
    opens_paragraph = BooleanField()


class TellingCount(Reply):
    count = IntegerField()
    current = IntegerField(help_text="From 1.")


class Telling(Reply):
    number = IntegerField()
    chosen = BooleanField()
    narration = CharField()
    sentences = Sentence(source="prose", many=True)
    narrator = ChoiceField(["model", "built-in"])


class TellingList(Reply):
    tellings = Telling(many=True)


class PlayerInput(Reply):
    input = CharField()
    mode = ChoiceField(models.Mode.values)
    choice = CharField()


class HeroAction(PlayerInput):
    seat = IntegerField()
    hero = CharField()


class Turn(Reply):
    number = IntegerField()
    status = ChoiceField(["pending", "done"])
    input = CharField()
    mode = ChoiceField(models.Mode.values)
    choice = CharField(help_text="The id of the choice that was taken; empty for typed words.")
    actions = HeroAction(many=True, help_text="In a party, each hero's. `input` lists them all.")
    gathering = BooleanField(help_text="Your action is in, and the round waits for others.")
    narration = CharField()
    sentences = Sentence(many=True)
    narrator = ChoiceField(["model", "built-in"], source="telling.narrator", default="built-in")
    fell_back = BooleanField(
        source="telling.fell_back",
        default=False,
        help_text="A model was asked, and the built-in fallback finished.",
    )
    notice = SerializerMethodField(help_text="Why the built-in narrator told it; else empty.")
    stopped = BooleanField(source="telling.stopped", default=False)
    tellings = TellingCount(source="telling_count")
    outcome = Line(many=True)
    choices = Choice(many=True)

    def get_notice(self, turn: models.Turn) -> str:
        return explain_fallback(turn.telling.fallback if turn.telling else "")


class Titled(Reply):
    title = CharField()


class Act(Titled):
    number = IntegerField()
    goal = CharField()


class Named(Reply):
    name = CharField()


class Gauge(Named):
    current = IntegerField()
    max = IntegerField()


class Skill(Named):
    bonus = IntegerField()


class Reputation(Named):
    value = IntegerField()


class Ability(Named):
    cost = CharField()
    affordable = BooleanField()
    description = CharField()
    damage = CharField()


class Item(Named):
    quantity = IntegerField()
    equipped = BooleanField()
    provenance = CharField()
    base = CharField()
    description = CharField()


class Person(Named):
    present = BooleanField()
    dead = BooleanField()
    companion = BooleanField()
    regard = IntegerField()
    standing = CharField(help_text="Their regard in a word, from hostile to devoted; or dead.")
    description = CharField(help_text="Of someone who is here.")


class Foe(Named):
    hp = IntegerField()
    max_hp = IntegerField()
    yielded = BooleanField()


class Sheet(Named):
    hp = IntegerField()
    max_hp = IntegerField()
    armor = IntegerField()
    stress = IntegerField()
    gold = IntegerField()
    currency = CharField()
    xp = IntegerField()
    rank = CharField()
    resources = Gauge(many=True)
    skills = Skill(many=True)
    abilities = Ability(many=True)
    conditions = ListField(child=CharField())
    reputation = Reputation(many=True)
    inventory = Item(many=True)


class Quest(Titled):
    objective = CharField()
    status = ChoiceField(["active", "completed", "failed"])
    giver = CharField()
    terms = CharField()
    consequence = CharField()


class Promise(Reply):
    text = CharField()
    to = CharField()
    by = CharField()
    status = ChoiceField(["owed", "kept", "broken"])
    due = CharField()


class Secret(Reply):
    truth = CharField()
    known_by = ListField(child=CharField())


class SuggestedMove(Reply):
    text = CharField()
    choice = CharField(allow_null=True, help_text="Send it as a turn's `choice`.")
    travel = CharField(allow_null=True, help_text="Send it as a turn's `travel`.")


class Lead(SuggestedMove):
    kind = CharField(help_text="deed, person, detail or place")


class MapPlace(Named):
    id = CharField()
    here = BooleanField()
    visited = BooleanField()
    reachable = BooleanField()
    restful = BooleanField()


class Path(Reply):
    to = CharField()
    open = BooleanField()

    def get_fields(self) -> dict[str, Any]:
        return {"from": CharField(), **super().get_fields()}  # a keyword in Python


class Map(Reply):
    places = MapPlace(many=True)
    paths = Path(many=True, help_text="One for each direction that is known.")


class Tally(Reply):
    found = IntegerField()
    total = IntegerField()


class EndingSummary(Reply):
    turns = IntegerField()
    secrets = Tally()
    milestones = Tally()
    places = Tally()
    people = Tally()
    quests = Tally()
    endings = Tally(help_text="In all of your campaigns in this world.")


class Invitation(Reply):
    code = CharField()
    path = CharField()
    url = CharField()


class CarriedItem(Named):
    quantity = IntegerField()
    equipped = BooleanField()


class PlayerAndHero(Reply):
    player = CharField()
    hero = CharField()


class Member(PlayerAndHero):
    seat = IntegerField()
    is_host = BooleanField()
    is_you = BooleanField()
    status = ChoiceField(models.Member.Presence.values)
    ready = BooleanField()
    action = PlayerInput(allow_null=True)
    hp = IntegerField()
    max_hp = IntegerField()
    down = BooleanField(help_text="The round does not wait for a hero who is.")
    conditions = ListField(child=CharField())
    inventory = CarriedItem(many=True)
    aside = CharField(default="", help_text="What they last said out of character.")


class Round(Reply):
    number = IntegerField()
    deadline = DateTimeField(allow_null=True)
    seconds_left = FloatField(allow_null=True)


class UnplayedMove(PlayerInput):
    id = CharField()
    outcome = Line(many=True, help_text="The answer to it, or why it was not played.")
    returned = BooleanField(help_text="Its words should go back into the text box.")


class Party(Reply):
    seat = IntegerField(help_text="Yours.")
    is_host = BooleanField()
    size = IntegerField(help_text="The most players that it holds.")
    invitation = Invitation(allow_null=True, help_text="Only the host is shown it.")
    round_seconds = IntegerField(help_text="From a round's first action; 0 for no timer.")
    round = Round(help_text="The one that is being gathered.")
    members = Member(many=True)
    unplayed = UnplayedMove(allow_null=True, help_text="Your last move, if no round took it.")


class CampaignSummary(Reply):
    id = UUIDField()
    world = CharField()
    title = CharField(source="view.title")
    hero = CharField()
    turn = IntegerField()
    played = DateTimeField()
    players = IntegerField()
    is_host = BooleanField()
    ending = Titled(source="view.ending", allow_null=True)
    fallen = BooleanField(source="view.fallen")
    act = Act(source="view.act")
    place = Named(source="view.place")


class Campaign(CampaignSummary):
    revision = IntegerField()
    settled = BooleanField()
    last_event_id = IntegerField(help_text="Follow the events from here to miss nothing.")
    language = CharField(source="view.language")
    scene_length = ChoiceField(models.Campaign.SceneLength.values)
    has_narrator = BooleanField(help_text="A model tells the turns.")
    can_retell = BooleanField(help_text="The latest turn can be told in other words.")
    redo = IntegerField(help_text="How many turns can be redone.")
    time = CharField()
    choices = Choice(many=True)
    sheet = Sheet(source="view.sheet")
    people = Person(source="view.people", many=True)
    foes = Foe(source="view.foes", many=True)
    quests = Quest(source="view.quests", many=True)
    promises = Promise(source="view.promises", many=True)
    secrets = Secret(source="view.secrets", many=True)
    milestones = Titled(source="view.milestones", many=True)
    leads = Lead(many=True)
    map = Map()
    party = Party(allow_null=True, help_text="Null until someone is invited.")
    summary = EndingSummary(allow_null=True, help_text="Once the story is over.")
