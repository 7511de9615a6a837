"""The verbatim record, and what every row of memory has in common."""

from typing import ClassVar

from django.db import models
from pgvector.django import VectorField

from game.models.campaign import Campaign
from game.models.turn import Turn


class Remembered(models.Model):
    """Read only while its turn is on the line. It refers to any other turn by number."""

    follows_forks: ClassVar[bool] = True
    # Made from its turn's text, and so deleted and made again when that changes.
    derived: ClassVar[bool] = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="+")

    class Meta:
        abstract = True


class Embedded(Remembered):
    """Its `text` is given a vector later, by `game.memory.vectors`."""

    text = models.TextField()
    vector = VectorField(null=True)
    embedder = models.TextField(blank=True, help_text="What made the vector.")

    class Meta:
        abstract = True


class Passage(Embedded):
    """A few sentences of one round, word for word."""

    class Voice(models.TextChoices):
        TYPED = "typed"
        CHOSEN = "chosen"
        NARRATED = "narrated"

    number = models.PositiveIntegerField(help_text="Its turn's number.")
    position = models.PositiveIntegerField()
    voice = models.CharField(max_length=10, choices=Voice)
    # What search goes by, separated by spaces. Stored, so that a long story is quick to load.
    words = models.TextField(default="")
    names = models.TextField(default="")
    setting = models.TextField(default="", help_text="Where it was, and who was there.")
    weight = models.FloatField(default=0, help_text="How binding it sounds.")

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "number", "position"], name="passages_in_order"),
            models.Index(fields=["campaign", "embedder"], name="passages_by_embedder"),
            models.Index(
                fields=["campaign", "number"],
                condition=models.Q(position=0),
                name="first_passages",
            ),
        ]

    def __str__(self) -> str:
        return self.text


class Pin(Remembered):
    """Words that the player wants the narrator to keep in mind."""

    derived = False

    quote = models.TextField(blank=True, help_text="Which part of the round; blank for its start.")
    seat = models.PositiveSmallIntegerField(
        null=True, help_text="Who pinned it. Only they and the host may unpin it."
    )

    def __str__(self) -> str:
        return self.quote
