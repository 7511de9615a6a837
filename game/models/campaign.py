"""A campaign: one playing of one published version of a world."""

import uuid
from typing import TYPE_CHECKING

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models.expressions import RawSQL
from django.utils.functional import cached_property

from worlds.spec.world import World

if TYPE_CHECKING:
    from game.models.turn import Turn

MAX_HERO_NAME = 60
MAX_PLAYERS = 6
MAX_SEATS = 24  # counting those of players who have gone, whose heroes stay in the record
# Annotating a query with this as `hero_name` spares `Campaign.hero_name` a query of its own.
HERO_NAME = RawSQL(
    "SELECT coalesce(max(hero_name), '') FROM game_member"
    " WHERE campaign_id = game_campaign.id AND seat = 0",
    [],
)


class Campaign(models.Model):
    """Whoever writes to a campaign or its turns first locks this row."""

    class SceneLength(models.TextChoices):
        SHORT = "short"
        MEDIUM = "medium"
        LONG = "long"

    class Origin(models.TextChoices):
        FORK = "fork"
        IMPORT = "import"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    version = models.ForeignKey("worlds.WorldVersion", models.PROTECT, related_name="campaigns")
    head = models.ForeignKey("game.Turn", models.SET_NULL, null=True, related_name="+")
    revision = models.PositiveIntegerField(default=0)
    scene_length = models.CharField(max_length=10, choices=SceneLength, default=SceneLength.MEDIUM)
    undone = ArrayField(
        models.BigIntegerField(), default=list, help_text="Turns that can be redone, in order."
    )
    names_told = ArrayField(
        models.TextField(),
        default=list,
        db_default=[],
        help_text="Names that players gave their heroes and that its stored text may hold.",
    )
    origin = models.CharField(max_length=10, choices=Origin, blank=True, default="", db_default="")
    origin_turn = models.PositiveIntegerField(
        null=True, help_text="The turn that it was copied at."
    )
    turns_left_out = models.PositiveIntegerField(
        default=0, db_default=0, help_text="Undone turns that did not come through its import."
    )
    pruned_at_turn = models.PositiveIntegerField(
        default=0, db_default=0, help_text="The head's number when its old rows were last pruned."
    )
    notices_expired_through = models.BigIntegerField(
        default=0, db_default=0, help_text="The highest id among its pruned notices."
    )
    needs_judge = models.BooleanField(
        default=False,
        db_default=False,
        help_text="A verdict is still to be applied or asked again.",
    )
    created = models.DateTimeField(auto_now_add=True)
    played = models.DateTimeField(auto_now=True)

    is_party = models.BooleanField(
        default=False, db_default=False, help_text="It has several seats, and is played in rounds."
    )
    host_seat = models.PositiveSmallIntegerField(default=0, db_default=0)
    invitation = models.CharField(max_length=40, blank=True, db_default="", default="")
    round_seconds = models.PositiveIntegerField(default=0, db_default=0, help_text="0: no timer.")
    round_ends = models.DateTimeField(null=True, help_text="When the sweeper closes the round.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["invitation"], condition=~models.Q(invitation=""), name="one_invitation"
            )
        ]
        indexes = [
            models.Index(
                fields=["round_ends"],
                condition=models.Q(round_ends__isnull=False),
                name="rounds_on_a_timer",
            )
        ]

    def __str__(self) -> str:
        return f"{self.version.title} ({str(self.id)[:8]})"

    @property
    def world(self) -> World:
        return self.version.spec

    @property
    def latest(self) -> "Turn":
        """The head, which is empty only inside the transaction that creates the campaign."""
        assert self.head
        return self.head

    @property
    def line(self) -> models.QuerySet["Turn"]:
        """The turns that count: those not taken back by a rewind."""
        return self.turns.filter(on_line=True)

    @property
    def ends_of_left_lines(self) -> models.QuerySet["Turn"]:
        """The last turn of each line that was left."""
        children = self.turns.filter(parent=models.OuterRef("pk"))
        return self.turns.filter(~models.Exists(children), on_line=False)

    @cached_property
    def hero_name(self) -> str:
        """What the player in the first seat calls their hero, if not what the author does."""
        return next((each.hero_name for each in self.members.all() if not each.seat), "")


class Member(models.Model):
    """A player's seat, which is also the index of their hero's sheet in the state."""

    class Presence(models.TextChoices):
        PLAYING = "playing"
        AWAY = "away"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    # A seat outlasts its player, since its hero is in the story.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="memberships"
    )
    seat = models.PositiveSmallIntegerField(default=0)
    # The player's own words. They are never gated, and release nothing.
    hero_name = models.CharField(max_length=MAX_HERO_NAME, blank=True)
    hero = models.TextField(
        blank=True,
        db_default="",
        default="",
        help_text="The hero's id, for a player who joined late.",
    )
    presence = models.CharField(
        max_length=10, choices=Presence, default=Presence.PLAYING, db_default=Presence.PLAYING
    )
    action = models.JSONField(null=True, help_text="Their move in the round that is still open.")
    acted = models.DateTimeField(null=True)
    unplayed = models.JSONField(null=True, help_text="The last move that no round took, and why.")
    recent_intents = models.JSONField(
        null=True, help_text="The intents of a move that got a question, for reading the reply."
    )
    former_user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Who played an empty seat, and gets it back on joining again.",
    )
    taken_over = models.BooleanField(
        default=False, db_default=False, help_text="Someone else played this hero before."
    )
    shares_with_author = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_each"),
            models.UniqueConstraint(fields=["campaign", "seat"], name="one_player_a_seat"),
        ]

    def __str__(self) -> str:
        return str(self.user or "an empty seat")

    @property
    def is_playing(self) -> bool:
        return self.user_id is not None and self.presence == self.Presence.PLAYING


class Notice(models.Model):
    """One server-sent event. They are written under the campaign's lock, so ids rise in order."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notices", db_index=False)
    kind = models.CharField(max_length=20)
    data = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "id"], name="notices_in_order")]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"
