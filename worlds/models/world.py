"""A world's draft, and the numbered versions that publishing freezes."""

import json
from functools import lru_cache
from typing import Any, ClassVar
from uuid import uuid4

from django.conf import settings
from django.contrib.contenttypes.fields import GenericRelation
from django.core.validators import MaxValueValidator, RegexValidator
from django.db import models

from worlds.models import columns as c
from worlds.spec.fields import MAX_NAME
from worlds.spec.world import LANGUAGE_TAG
from worlds.spec.world import World as FrozenWorld

CACHED_VERSIONS = 64


class AuthoredModel(models.Model):
    """A row that authors edit. Its columns are named after the file's keys."""

    # Chosen before saving, so that a whole world's rows can refer to each other in one insert.
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # What no column can hold: the entry's x- keys, and keys that the file set to an empty value.
    extra = c.OrderedJSON(default=dict, editable=False)

    class Meta:
        abstract = True


class World(AuthoredModel):
    slug = c.Slug(
        unique=True,
        help_text="Names the world in files and the API. Leave it blank to have one made. "
        "It is fixed once the world is published.",
    )
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="worlds",
        help_text="The author who may edit it. Bundled worlds have none.",
    )
    format = c.Number(default=1, editable=False)
    title = c.Line()
    blurb = c.Prose(blank=True, help_text="Shown in the library, so keep secrets out of it.")
    voice = c.Prose(
        blank=True,
        help_text="The style that a narrating model is asked for.",
        example="Second person, dry, unhurried.",
    )
    premise = c.Prose(
        blank=True,
        help_text="Direction that only the narrator reads.",
        example="Nobody here enjoys lying.",
    )
    language = c.Line(
        default="en",
        help_text="The language that you write in.",
        example="pt-BR",
        validators=[RegexValidator(LANGUAGE_TAG, "Write a tag such as en or pt-BR.")],
    )
    opening = c.VaryingText(needed=True, help_text="The first scene, shown word for word.")
    start = c.Reference("worlds.Place", blank=True, help_text="The place where play begins.")
    currency = c.Line(
        default="gold", help_text="What money is called, in the plural.", example="marks"
    )
    clock_start_hour = c.Amount(
        "start hour",
        default=8,
        help_text="The time of day as play begins, from 0 to 23.",
        validators=[MaxValueValidator(23)],
    )
    clock_turn_minutes = c.Amount(
        "minutes per turn",
        default=10,
        help_text="How far the clock moves in a turn.",
        validators=[MaxValueValidator(1440)],
    )
    variants = GenericRelation("worlds.Variant")

    published = models.ForeignKey(
        "WorldVersion", models.PROTECT, null=True, editable=False, related_name="offered_by"
    )
    # For a bundled world: the file last seen, and the content taken from one, to notice edits.
    bundled_file_hash = models.CharField(max_length=64, blank=True, editable=False)
    bundled_content_hash = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["title", "slug"]

    def __str__(self) -> str:
        return self.title


class _WithoutDocument(models.Manager["WorldVersion"]):
    def get_queryset(self) -> models.QuerySet["WorldVersion"]:
        return super().get_queryset().defer("document")


class _Numbered(_WithoutDocument):
    def get_queryset(self) -> models.QuerySet["WorldVersion"]:
        return super().get_queryset().filter(number__isnull=False)


class WorldVersion(models.Model):
    """A frozen world. One with no number is a copy of the draft, for its author to play."""

    world = models.ForeignKey(World, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField(null=True)
    title = models.CharField(max_length=MAX_NAME)
    # JSON as text: jsonb would reorder its keys, and order counts.
    document = models.TextField()
    content_hash = models.CharField(max_length=64, db_index=True)
    # What the library shows, filled in by game.campaigns.listing when it is first listed.
    listing = models.JSONField(null=True)
    created = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[_Numbered] = _Numbered()
    with_drafts: ClassVar[_WithoutDocument] = _WithoutDocument()

    class Meta:
        base_manager_name = "with_drafts"
        ordering = ["world_id", "-number"]
        constraints = [models.UniqueConstraint(fields=["world", "number"], name="version_number")]

    def __str__(self) -> str:
        return f"{self.title}, {'draft' if self.is_draft else f'version {self.number}'}"

    def save(self, *args: Any, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError("A published version never changes. Publish a new one.")
        super().save(*args, **options)

    @property
    def is_draft(self) -> bool:
        return self.number is None

    @property
    def spec(self) -> FrozenWorld:
        return _frozen(self.content_hash)


@lru_cache(maxsize=CACHED_VERSIONS)
def _frozen(content_hash: str) -> FrozenWorld:
    versions = WorldVersion.with_drafts.filter(content_hash=content_hash)
    return FrozenWorld.model_validate(json.loads(versions.values_list("document", flat=True)[0]))
