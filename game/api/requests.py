"""What clients may send."""

from typing import Any

from rest_framework import serializers

from game.campaigns.lifecycle import MAX_INPUT, Action
from game.campaigns.preferences import MAX_NAME
from game.models import Campaign, Mode

MAX_TURN = 2**31 - 1
MAX_WAIT_SECONDS = 120


class Password(serializers.Serializer[Any]):
    password = serializers.CharField(max_length=1024, trim_whitespace=False)


class Credentials(Password):
    username = serializers.CharField(max_length=150)


class _HeroName(serializers.Serializer[Any]):
    name = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=MAX_NAME,
        help_text="Your own name for the hero. With none, the author's is used.",
    )


class CampaignSettings(_HeroName):
    scene_length = serializers.ChoiceField(Campaign.SceneLength.values, required=False)


class NewHero(_HeroName):
    hero = serializers.CharField(
        required=False, allow_null=True, max_length=300, help_text="A hero's id or name."
    )


class NewCampaign(NewHero):
    world = serializers.CharField(max_length=80)
    seed = serializers.IntegerField(
        required=False, allow_null=True, min_value=-(2**63), max_value=2**63 - 1
    )


class Input(serializers.Serializer[Any]):
    mode = serializers.ChoiceField(
        Mode.values, default=Mode.DO, help_text="`say` takes text, and `continue` takes nothing."
    )
    text = serializers.CharField(
        required=False,
        max_length=MAX_INPUT,
        error_messages={
            "max_length": f"A turn holds at most {MAX_INPUT:,} characters. Shorten it."
        },
    )
    choice = serializers.CharField(required=False, max_length=32)
    travel = serializers.CharField(required=False, max_length=32, help_text="A place on the map.")
    revision = serializers.IntegerField(required=False, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        mode = attrs.pop("mode")
        sent = {name: attrs.pop(name) for name in ("text", "choice", "travel") if name in attrs}
        if mode == Mode.CONTINUE and sent:
            raise serializers.ValidationError("To continue, send no text and no choice.")
        if mode == Mode.SAY and [*sent] != ["text"]:
            raise serializers.ValidationError("Send the text to say.")
        if mode == Mode.DO and len(sent) != 1:
            raise serializers.ValidationError("Send either text or a choice.")
        choice = sent.get("choice") or sent.get("travel", "")
        return {**attrs, "action": Action(sent.get("text", ""), choice, mode)}


class NewTurn(Input):
    number = serializers.IntegerField(min_value=0, max_value=MAX_TURN)
    answer_now = serializers.BooleanField(
        default=False,
        help_text="In a party: answer a question or a miss at once, and leave your move to come.",
    )


class ChosenTelling(serializers.Serializer[Any]):
    number = serializers.IntegerField(min_value=1, max_value=MAX_TURN)


class Fork(serializers.Serializer[Any]):
    to = serializers.IntegerField(min_value=0, max_value=MAX_TURN)


class LatestSeen(serializers.Serializer[Any]):
    latest = serializers.IntegerField(
        required=False, help_text="The latest turn that you have seen. If it is not, 409."
    )


class Rewind(Fork, LatestSeen):
    pass


class Redo(Rewind):
    to = serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_TURN, help_text="By default, one turn on."
    )


class Wait(serializers.Serializer[Any]):
    wait = serializers.FloatField(
        default=0,
        min_value=0,
        help_text=f"Seconds to wait for the turn to be done; at most {MAX_WAIT_SECONDS} count.",
    )


class LongWait(Wait):
    wait = serializers.FloatField(
        default=MAX_WAIT_SECONDS, min_value=0, help_text="0 to follow the events instead."
    )


class StreamOptions(serializers.Serializer[Any]):
    state = serializers.BooleanField(
        default=False, help_text="Also send the campaign and its turns whenever they change."
    )


def validated(serializer_class: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = serializer_class(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
