"""Recall's index and pins, and what every row of memory has in common."""

from typing import ClassVar

from django.db import models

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
    """Its `text` is given a vector by `game.memory.vectors`."""

    text = models.TextField()
    vector = models.BinaryField(null=True, help_text="Packed.")
    embedder = models.TextField(blank=True, help_text="What made the vector.")

    class Meta:
        abstract = True


class TurnIndex(Remembered):
    """What recall searches for one turn. `game.memory.recall.passages` has the binary layouts.

    A turn that has no row, or whose text does not match the checksum, is analysed as it is read.
    A row gets a new id whenever it changes, which is how caches notice.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    turn = models.OneToOneField(Turn, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField(help_text="Its turn's number.")
    checksum = models.BigIntegerField(null=True, help_text="Of the text that the offsets are in.")
    passages = models.BinaryField(help_text="Offsets into the turn's text.")
    words = models.BinaryField()
    names = models.BinaryField()
    setting = models.TextField(help_text="Where it was, and who was there.")
    vectors = models.BinaryField(help_text="One for each passage, packed.")
    embedder = models.TextField(blank=True, help_text="What made the vectors.")

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "id"], name="turn_indexes_as_written"),
            models.Index(fields=["campaign", "embedder"], name="turn_indexes_by_embedder"),
        ]

    def __str__(self) -> str:
        return f"Index of turn {self.number}"


class Pin(Remembered):
    """Words that the player wants the narrator to keep in mind."""

    derived = False

    quote = models.TextField(blank=True, help_text="Which part of the round; blank for its start.")
    seat = models.PositiveSmallIntegerField(
        null=True, help_text="Who pinned it. Only they and the host may unpin it."
    )

    def __str__(self) -> str:
        return self.quote
