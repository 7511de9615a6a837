"""Builds admin links and labels for a draft's rows and fields."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.urls import reverse
from django.utils.text import Truncator, capfirst

from worlds.drafts.index import Index, RowField
from worlds.models import Variant, World
from worlds.spec.shapes import Location


def list_url(model: type[Model], world: World) -> str:
    return f"{reverse(f'admin:worlds_{model._meta.model_name}_changelist')}?world={world.slug}"


def add_url(model: type[Model], world: World) -> str:
    address = reverse(f"admin:worlds_{model._meta.model_name}_add")
    return f"{address}?_changelist_filters=world%3D{world.slug}"


def change_url(row: Model) -> str:
    return reverse(f"admin:worlds_{row._meta.model_name}_change", args=[row.pk])


class Links:
    def __init__(self, index: Index) -> None:
        self.index = index

    def to_entry(self, section: str, slug: str) -> str:
        """Link to an entry such as `("cast", "odile")`. Empty if the draft lacks it."""
        row = self.index.named(section, slug)
        return change_url(row) if row else ""

    def to_path(self, location: Location) -> str:
        """Link to a finding's location, such as `("beats", "pay", "when")`."""
        return self.to_field(self.index.find(location))

    def to_field(self, row_field: RowField) -> str:
        row: Any = row_field.row
        if not admin.site.is_registered(type(row)):
            holder = self.index.holder(row)
            column = (
                self._variant_field(row, row_field) if isinstance(row, Variant) else holder.column
            )
            return f"{change_url(holder.row)}#id_{column}"
        if not row_field.column:
            return change_url(row)
        field = row._meta.get_field(row_field.column)
        if isinstance(row, World) and field.one_to_many:
            return list_url(field.related_model, row)
        return f"{change_url(row)}#id_{row_field.column}"

    def describe(self, row_field: RowField) -> str:
        """Label a field, as in: Place “The Quay” › Exit “To Salt Island” › When."""
        row: Any = row_field.row
        steps = []
        if row_field.column:
            field = row._meta.get_field(row_field.column)
            held = field.related_model._meta.verbose_name_plural if field.one_to_many else ""
            steps.append(capfirst(held or field.verbose_name))
        while not isinstance(row, World):
            steps.append(f"{capfirst(row._meta.verbose_name)} “{Truncator(row).chars(60)}”")
            row = self.index.holder(row).row
        return " › ".join(map(str, reversed(steps))) or "The world"

    def labelled(self, row_fields: Iterable[RowField]) -> list[tuple[str, str]]:
        """Return (label, link) pairs for `admin/worlds/uses.html`."""
        return [
            (self.describe(row_field), self.to_field(row_field))
            for row_field in dict.fromkeys(row_fields)
        ]

    def _variant_field(self, variant: Variant, row_field: RowField) -> str:
        variants = (row for row in self.index.rows.values() if isinstance(row, Variant))
        siblings = [row for row in variants if row.object_id == variant.object_id]
        return f"variants-{siblings.index(variant)}-{row_field.column or 'text'}"
