"""Forms for a world and its rows. They limit pickers to that world, and generate ids."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.db.models import ManyToOneRel, Model, QuerySet
from django.utils.html import format_html
from django.utils.text import capfirst
from unfold.widgets import UnfoldBooleanSwitchWidget

from worlds.admin.concurrent_edits import MergingForm
from worlds.admin.section_layouts import TICKED
from worlds.admin.widgets import TickList
from worlds.importers.ids import Ids
from worlds.models import Exit, Person, Place, World
from worlds.models import columns as c
from worlds.models.rows import Row
from worlds.spec.vocabulary import NOWHERE
from worlds.spec.world import HERO

WORDS_IN_AN_ID = 4
_RESERVED = {Person: HERO, Place: NOWHERE}
_ID_SOURCES = ("name", "title", "label", "truth", "text")
_ARTICLE = re.compile(r"^(the|an?) +(?=\S)", re.IGNORECASE)


def new_id(name: str, others: QuerySet[Any], unsaved: Iterable[str] = ()) -> str:
    stem = " ".join(_ARTICLE.sub("", name).split()[:WORDS_IN_AN_ID])
    taken = [*others.values_list("slug", flat=True), *unsaved]
    return Ids(taken).new(stem, str(others.model._meta.model_name))


def ticked_lists(model: type[Model]) -> dict[str, Any]:
    """Return the link models that this model's form shows as checkboxes, by relation name."""
    held = (rel for rel in model._meta.related_objects if isinstance(rel, ManyToOneRel))
    return {rel.name: rel.related_model for rel in held if rel.related_model in TICKED}


@cache
def form_for(model: type[Model]) -> type["WorldForm"]:
    if model is Exit:
        return ExitForm
    fields = {}
    for name, link in ticked_lists(model).items():
        target = link._meta.get_field("target")
        fields[name] = forms.ModelMultipleChoiceField(
            target.related_model._default_manager.all(),
            label=capfirst(target.verbose_name),
            help_text=target.help_text,
            required=False,
            widget=TickList,
        )
    return type(f"{model.__name__}Form", (WorldForm,), fields)


class WorldForm(MergingForm):
    """The admin makes a subclass for each request, and calls `limit_to_world` on it."""

    world: World | None = None
    _options: dict[type[Model], list[tuple[Any, str]]]
    _made_ids: list[str]

    @classmethod
    def limit_to_world(cls, world: World | None) -> None:
        cls.world, cls._options, cls._made_ids = world, {}, []
        if "world" in cls.base_fields:
            cls.base_fields["world"].widget = forms.HiddenInput()

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.split_lists: dict[str, list[str]] = {}
        self._is_new = self.instance._state.adding
        self._columns = {column.name: column for column in self.instance._meta.fields}
        self._lists = ticked_lists(type(self.instance))
        if self.world and "world" in self.fields:
            self._fix_world(self.fields["world"], self.world)
        for name, field in self.fields.items():
            self._add_help(field, self._columns.get(name))
            if hasattr(field, "queryset"):
                self._limit_choices(field, self._columns.get(name))
        for name in self._lists.keys() & self.fields.keys():
            links = [] if self._is_new else getattr(self.instance, name).all()
            self.initial[name] = [link.target_id for link in links]
        self.merge()

    @property
    def renamed(self) -> tuple[str, str] | None:
        """The old and new id, if saving changed it."""
        old = None if self._is_new else self.initial.get("slug")
        return (old, self.instance.slug) if old and old != self.instance.slug else None

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        if data.get("slug") == "":
            data["slug"] = self._make_id(next(filter(None, map(data.get, _ID_SOURCES)), ""))
        reserved = _RESERVED.get(type(self.instance))
        if reserved and data.get("slug") == reserved and "slug" in self.changed_data:
            self.add_error("slug", f"“{reserved}” has a meaning of its own. Pick another id.")
        for name, column in self._columns.items():
            if getattr(column, "needed", False) and self._was_left_blank(name):
                self.add_error(name, "Write something here, or add a text variant for it.")
            if isinstance(column, c.Names) and data.get(name) and name in self.changed_data:
                self._split_at_commas(name, column)
        return data

    def add_error(self, field: str | None, error: Any) -> None:
        """Unfold's stacked inlines hide an error that has no field, such as a taken id."""
        if clash := getattr(error, "error_dict", {}).pop(NON_FIELD_ERRORS, None):
            super().add_error(self.instance.key_column, clash)
        super().add_error(field, error)

    def _save_m2m(self) -> None:
        """Django calls this once the row itself is saved, on a page and in an inline alike."""
        super()._save_m2m()
        for name in self._lists.keys() & set(self.changed_data):
            links, chosen = getattr(self.instance, name), self.cleaned_data[name]
            links.exclude(target__in=chosen).delete()
            for target in chosen.exclude(pk__in=self.initial[name]):
                links.create(world=self.world, target=target)

    def _split_at_commas(self, name: str, column: c.Names) -> None:
        typed = self.cleaned_data[name]
        if len(entries := column.to_file(column.split(typed))) > len(column.to_file(typed)):
            self.cleaned_data[name] = "\n".join(entries)
            self.split_lists[str(self.fields[name].label)] = entries

    def _make_id(self, name: str) -> str:
        """Generate an id that is not stored, or typed or generated elsewhere on this page."""
        others = type(self.instance).objects.exclude(pk=self.instance.pk)
        if isinstance(self.instance, Row):
            others = others.filter(world=self.world)
        typed = (self.data[key].strip() for key in self.data if key.endswith("-slug"))
        made = new_id(name, others, [*typed, *self._made_ids] if self.prefix else ())
        self._made_ids.append(made)
        return made

    def _was_left_blank(self, name: str) -> bool:
        if self.cleaned_data.get(name) != "" or not (self._is_new or name in self.changed_data):
            return False
        if self.prefix:  # an inline, whose variants are on its own page
            return self._is_new or not self.instance.variants.filter(column=name).exists()
        rows = (key.removesuffix("column") for key in self.data if key.startswith("variants-"))
        return not any(
            self.data.get(f"{row}column") == name
            and self.data.get(f"{row}text")
            and not self.data.get(f"{row}DELETE")
            for row in rows
        )

    def _fix_world(self, field: Any, world: World) -> None:
        """Keep `world` in the form, disabled, since only then does Django check unique ids."""
        field.queryset = World.objects.filter(pk=world.pk)
        field.disabled = True
        self.initial["world"] = world.pk

    def _add_help(self, field: Any, column: object) -> None:
        if example := getattr(column, "example", ""):
            field.help_text = format_html(
                '{} <span class="world-example">Example: <samp>{}</samp></span>',
                field.help_text,
                example,
            )
        if isinstance(column, c.Slug):
            field.required = False
        if isinstance(column, c.Source):
            field.widget.attrs["rows"] = 3 if isinstance(column, c.Prose) else 1
        if isinstance(column, c.Code | c.Tokens):
            language = column.language if isinstance(column, c.Code) else "tokens"
            field.widget.attrs |= {"spellcheck": "false", "autocapitalize": "off"}
            field.widget.attrs["data-code"] = language

    def _limit_choices(self, field: Any, column: object) -> None:
        # Django's shortcuts beside a picker know nothing of worlds.
        field.widget = getattr(field.widget, "widget", field.widget)
        model = field.queryset.model
        if not issubclass(model, Row):
            return
        field.queryset = field.queryset.filter(world=self.world)
        options = [each for each in self._options_of(model) if each[0] != self.instance.pk]
        blank = [("", "The hero" if isinstance(column, c.Party) else "—")]
        field.choices = blank + options if column else options

    def _options_of(self, model: type[Row]) -> list[tuple[Any, str]]:
        """Read a picker's options once for a whole formset. Duplicate names get their id."""
        if model not in self._options:
            rows: list[Any] = list(model._default_manager.filter(world=self.world))
            names = Counter(map(str, rows))
            self._options[model] = [
                (row.pk, f"{row} ({row.slug})" if names[str(row)] > 1 else str(row)) for row in rows
            ]
        return self._options[model]


class ExitForm(WorldForm):
    way_back = forms.BooleanField(
        label="Add a way back",
        help_text="Gives that place an open exit to this one, if it has none.",
        required=False,
        widget=UnfoldBooleanSwitchWidget,
    )

    def _save_m2m(self) -> None:
        super()._save_m2m()
        ends = {"place": self.instance.to, "to": self.instance.place}
        if self.cleaned_data.get("way_back") and not Exit.objects.filter(**ends).exists():
            Exit.objects.create(world=self.instance.world, **ends)
