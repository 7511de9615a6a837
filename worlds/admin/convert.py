"""The page that makes a draft from an uploaded card or lorebook, or adds one to a draft."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminSelectWidget

from worlds import importers, library
from worlds.admin.access import visible_worlds
from worlds.admin.duplicate_posts import ignore_repeated_post
from worlds.admin.world_pages import (
    announce,
    announce_replacement,
    page_url,
    render_page,
    world_page,
)
from worlds.models import World


class ConvertForm(forms.Form):
    file = forms.FileField(
        label="Card or lorebook",
        help_text="A character card (PNG, JSON or CHARX), SillyTavern World Info, "
        "AI Dungeon story cards or a NovelAI lorebook, up to 50 MB.",
        widget=UnfoldAdminFileFieldWidget,
    )
    into = forms.ModelChoiceField(
        World.objects.none(),
        label="Add it to",
        required=False,
        empty_label="A new draft",
        help_text="Nothing in a world is replaced, and players see no change until you publish.",
        widget=UnfoldAdminSelectWidget,
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(*((request.POST, request.FILES) if request.method == "POST" else ()))
        into: Any = self.fields["into"]
        into.queryset = visible_worlds(request)
        into.label_from_instance = lambda world: f"{world.title} ({world.slug})"


@ignore_repeated_post
def convert(request: HttpRequest) -> HttpResponse:
    form = ConvertForm(request)
    if form.is_valid():
        file, into = form.cleaned_data["file"], form.cleaned_data["into"]
        data = file.read(importers.MAX_FILE_BYTES + 1)
        try:
            return (
                _add(request, data, file.name, into) if into else _begin(request, data, file.name)
            )
        except (importers.Unconvertible, library.NotYourWorld) as refusal:
            form.add_error("file", f"{refusal} Nothing was changed.")
    title = "Convert a card or lorebook"
    return render_page(request, None, "admin/worlds/convert.html", title=title, form=form)


@world_page("conversion_report", "conversions/<int:key>/")
def conversion_report(request: HttpRequest, world: World, key: int) -> HttpResponse:
    report = get_object_or_404(world.conversion_reports, pk=key)
    template = "admin/worlds/conversion_report.html"
    return render_page(request, world, template, title="What was converted", report=report)


def _begin(request: HttpRequest, data: bytes, name: str) -> HttpResponse:
    conversion = importers.convert(data, name, World.objects.values_list("slug", flat=True))
    world = library.import_world(conversion.loaded, request.user)
    announce(request, world, f"Made from {name}.")
    return _to_report(world, conversion)


@transaction.atomic
def _add(request: HttpRequest, data: bytes, name: str, world: World) -> HttpResponse:
    """Add the file to a draft, which check_draft locks. The form has checked the owner."""
    conversion = importers.convert_into(data, name, library.check_draft(world))
    _, kept = library.import_draft(conversion.loaded, reason=library.Reason.CONVERT)
    announce_replacement(request, world, f"Added {name}.", kept)
    return _to_report(world, conversion)


def _to_report(world: World, conversion: importers.Conversion) -> HttpResponse:
    sections = conversion.report.sections
    report = world.conversion_reports.create(summary=conversion.summary, sections=sections)
    return redirect(page_url("conversion_report", world, report.pk))
