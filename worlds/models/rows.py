"""Base classes and field helpers for a world's rows."""

from typing import Any, ClassVar

from django.contrib.contenttypes.fields import GenericForeignKey, GenericRelation
from django.contrib.contenttypes.models import ContentType
from django.db import models

from worlds.models import columns as c
from worlds.models.world import AuthoredModel, World


def within(model: type[models.Model], key: str) -> "models.ForeignKey[Any, Any]":
    """Make the foreign key to a row's parent, which holds it under this key of the file."""
    return models.ForeignKey(model, models.CASCADE, related_name=key)


def once(*fields: str) -> list[models.BaseConstraint]:
    return [models.UniqueConstraint(fields=fields, name="%(app_label)s_%(class)s_once")]


def when(
    help_text: str, example: str = "has(brass_key) and gold >= 5", *, blank: bool = True
) -> c.When:
    return c.When(blank=blank, help_text=help_text, example=example)


def effects(
    help_text: str, example: str = "gain(potion, 2); gold(-5)", label: str = ""
) -> c.Effects:
    return c.Effects(label or "effects", blank=True, help_text=help_text, example=example)


class Row(AuthoredModel):
    # In a file's mapping, the column that holds the entry's key.
    key_column: ClassVar[str] = "slug"
    # The column meant when the entry is a lone value, as in `exits: [quay]` or `{tonic: 2}`.
    value_column: ClassVar[str] = ""

    world = within(World, "+")
    position = models.PositiveIntegerField(
        "order", blank=True, help_text="Lower numbers come first. Leave blank to put it last."
    )

    class Meta:
        abstract = True
        ordering = ["position", "id"]

    def save(self, *args: Any, **options: Any) -> None:
        if self.position is None:
            others = type(self)._default_manager.filter(world=self.world)
            self.position = others.aggregate(last=models.Max("position", default=0))["last"] + 1
        super().save(*args, **options)


class Variant(Row):
    """One wording of a varying text."""

    value_column = "text"

    content_type = models.ForeignKey(ContentType, models.CASCADE, related_name="+")
    object_id = models.UUIDField(db_index=True)
    holder = GenericForeignKey()
    column = models.CharField("in place of", max_length=40)
    when = when("The first variant that holds is used.", "hour >= 20")
    text = c.Prose(example="One lamp burns.")

    class Meta(Row.Meta):
        verbose_name = "text variant"

    def __str__(self) -> str:
        return self.when or "otherwise"


class Identified(Row):
    slug = c.Slug()

    class Meta(Row.Meta):
        abstract = True
        constraints = once("world", "slug")

    def __str__(self) -> str:
        return getattr(self, "title", "") or getattr(self, "label", "") or self.slug


class HasVariants(models.Model):
    """Deletes a row's text variants along with it."""

    variants = GenericRelation(Variant)

    class Meta:
        abstract = True


class Named(HasVariants):
    name = c.Line(help_text="As the player reads it.")
    description = c.VaryingText(help_text="What the player reads on looking at it.")
    aliases = c.Names(
        blank=True, help_text="Other names that a player may type for it, one to a line."
    )
    mask = c.Line(
        blank=True,
        help_text="What it is called while its name would give a secret away.",
        example="the stranger",
    )

    class Meta:
        abstract = True


class Thing(Identified, Named):
    class Meta(Identified.Meta):
        abstract = True

    def __str__(self) -> str:
        return self.name


class Link(Row):
    """One entry of a list of ids, or of a mapping from an id to an amount."""

    key_column = value_column = "target"

    class Meta(Row.Meta):
        abstract = True

    def __str__(self) -> str:
        return str(getattr(self, self.key_column))
