"""Inlines for the rows that are edited on their parent's page."""

from typing import Any

from django import forms
from django.db.models import ManyToOneRel, Model
from django.http import HttpRequest
from django.utils.text import capfirst
from unfold.admin import GenericStackedInline, StackedInline, TabularInline
from unfold.forms import PaginationGenericInlineFormSet, PaginationInlineFormSet
from unfold.widgets import UnfoldAdminSelectWidget

from worlds.admin.access import WorldPermissions
from worlds.admin.concurrent_edits import MergingFormSet
from worlds.admin.current_world import current_world
from worlds.admin.forms import WorldForm, form_for
from worlds.admin.section_layouts import ABOUT, SECTIONS
from worlds.models import Variant
from worlds.models import columns as c
from worlds.models.rows import Link


class _WorldInline(WorldPermissions):
    model: Any
    extra = 0
    show_change_link = True
    ordering_field = "position"
    hide_ordering_field = True
    template_before = "admin/worlds/about_inline.html"

    @property
    def about(self) -> str:
        return ABOUT.get(self.model, "")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [*own_columns(self.model), *extras(self, request), "position", "world"]

    def get_formset(self, request: HttpRequest, obj: Any = None, **options: Any) -> Any:
        formset = super().get_formset(request, obj, **options)
        formset.form.limit_to_world(current_world(request))
        return formset


class _RowFormSet(MergingFormSet, PaginationInlineFormSet):
    pass


class _VariantFormSet(MergingFormSet, PaginationGenericInlineFormSet):
    @classmethod
    def get_default_prefix(cls) -> str:
        return "variants"


class VariantInline(_WorldInline, GenericStackedInline):
    model = Variant
    form = WorldForm
    formset = _VariantFormSet

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return ["column", "when", "text", *extras(self, request), "position", "world"]

    def get_formset(self, request: HttpRequest, obj: Any = None, **options: Any) -> Any:
        formset = super().get_formset(request, obj, **options)
        choices = [(f.name, capfirst(f.verbose_name)) for f in _varying(self.parent_model)]
        formset.form.base_fields["column"] = forms.ChoiceField(
            label="In place of",
            choices=choices,
            initial=choices[0][0],
            widget=UnfoldAdminSelectWidget,
        )
        return formset


def inlines_of(model: type[Model]) -> list[Any]:
    held = [_inline(rel) for rel in model._meta.related_objects if isinstance(rel, ManyToOneRel)]
    return [*held, VariantInline] if _varying(model) else held


def own_columns(model: type[Model]) -> list[str]:
    """List the editable columns in the model's order, with the id after the name."""
    editable = (field.name for field in model._meta.fields if field.editable)
    names = [name for name in editable if name not in ("world", "position", "slug")]
    if hasattr(model, "slug"):
        called = (name for name in ("name", "title", "label") if name in names)
        names.insert(next((names.index(name) + 1 for name in called), 0), "slug")
    return names


def extras(page: Any, request: HttpRequest) -> list[str]:
    """List the form's fields that are not columns. Read-only users get none."""
    return list(form_for(page.model).declared_fields) if page.has_change_permission(request) else []


def _inline(relation: Any) -> type:
    model = relation.related_model
    base = TabularInline if issubclass(model, Link) else StackedInline
    options = {"model": model, "fk_name": relation.field.name, "form": form_for(model)}
    options["formset"] = _RowFormSet
    options["hide_title"] = base is TabularInline
    options["show_change_link"] = model in SECTIONS
    return type(f"{model.__name__}Inline", (_WorldInline, base), options)


def _varying(model: type[Model]) -> list[c.VaryingText]:
    return [field for field in model._meta.fields if isinstance(field, c.VaryingText)]
