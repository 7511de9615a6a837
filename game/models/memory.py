"""Notes, reflections, the codex and the journal. Rows are added, and stamped with their turn."""

from dataclasses import dataclass
from typing import TypedDict

from django.contrib.postgres.fields import ArrayField
from django.db import models
from pgvector.django import VectorField
from pydantic import TypeAdapter

from game.models.campaign import Campaign
from game.models.recall import Embedded, Remembered


@dataclass(frozen=True)
class Moment:
    text: str
    weight: int
    turn: int
    minutes: int
    tags: tuple[str, ...]


class Statement(TypedDict):
    text: str
    turns: list[int]
    weight: int


MOMENTS = TypeAdapter(list[Moment])


class Stamped(Remembered):
    """A note has the number of the turn that it is about, but the last `turn` of its batch."""

    # Each table has an index that starts with it.
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField(help_text="Its turn's number.")

    class Meta:
        abstract = True


class Note(Stamped, Embedded):
    importance = models.PositiveSmallIntegerField()
    emotion = models.PositiveSmallIntegerField()
    minutes = models.BigIntegerField(help_text="Game time.")
    tags = ArrayField(models.TextField())

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "number"], name="notes_in_order"),
            models.Index(fields=["campaign", "importance", "number"], name="notes_by_importance"),
            models.Index(fields=["campaign", "embedder"], name="notes_by_embedder"),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def weight(self) -> int:
        return self.importance + self.emotion

    def as_moment(self) -> Moment:
        return Moment(self.text, self.weight, self.number, self.minutes, tuple(self.tags))


class Reflection(Stamped):
    """Both upper tiers, whole, so that a rewind needs only to read an earlier row."""

    episodes = models.JSONField()
    truths = models.JSONField()
    truths_through = models.IntegerField(help_text="The last turn that the truths take in.")

    class Meta:
        indexes = [models.Index(fields=["campaign", "number"], name="reflections_in_order")]

    def __str__(self) -> str:
        return f"Reflection after turn {self.number}"

    @property
    def tiers(self) -> tuple[list[Moment], list[Moment]]:
        return MOMENTS.validate_python(self.episodes), MOMENTS.validate_python(self.truths)

    @tiers.setter
    def tiers(self, tiers: tuple[list[Moment], list[Moment]]) -> None:
        self.episodes, self.truths = (MOMENTS.dump_python(each, mode="json") for each in tiers)


class Article(Stamped):
    """One edition of a codex article. The latest on the line is the one that is read."""

    subject = models.TextField()
    kind = models.CharField(max_length=10)
    title = models.TextField()
    statements: "models.JSONField[list[Statement]]" = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "subject", "number"], name="editions")]

    def __str__(self) -> str:
        return self.title

    @property
    def text(self) -> str:
        return "\n".join(each["text"] for each in self.statements)

    @property
    def turns(self) -> list[int]:
        return sorted({turn for each in self.statements for turn in each["turns"]})


class Entry(Stamped):
    """A line of the journal."""

    class Kind(models.TextChoices):
        DECISION = "decision"
        DISCOVERY = "discovery"
        MEETING = "meeting"
        DEALING = "dealing"
        CHECK = "check"
        ITEM = "item"
        SIGHT = "sight"
        THREAD = "thread"
        GROWTH = "growth"

    CRITICAL = 8

    kind = models.CharField(max_length=10, choices=Kind)
    subject = models.TextField(blank=True)
    text = models.TextField()
    significance = models.PositiveSmallIntegerField(default=0)
    minutes = models.BigIntegerField(help_text="Game time.")
    details = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(fields=["campaign", "kind", "number"], name="entries_in_order"),
            models.Index(fields=["campaign", "significance"], name="entries_by_weight"),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def critical(self) -> bool:
        return self.significance >= self.CRITICAL


class LoreVector(models.Model):
    """Shared by every campaign in one version of a world."""

    version = models.ForeignKey("worlds.WorldVersion", models.CASCADE, related_name="+")
    position = models.PositiveIntegerField()
    embedder = models.TextField()
    vector = VectorField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["version", "embedder", "position"], name="one_vector")
        ]

    def __str__(self) -> str:
        return f"Lore {self.position}"
