"""A world's overview page, and the page that duplicates it."""

from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from unfold.widgets import UnfoldAdminTextInputWidget

from worlds import models as m
from worlds.admin import world_pages
from worlds.admin.duplicate_posts import ignore_repeated_post
from worlds.admin.forms import new_id
from worlds.admin.links import add_url, change_url, list_url
from worlds.admin.section_layouts import CHAPTERS
from worlds.admin.world_pages import announce, page_url, render_page, world_page
from worlds.drafts.duplicate import copy_draft
from worlds.models import World
from worlds.spec.fields import MAX_NAME

# What every world needs, in the order to make it.
_NEEDED = {
    m.Hero: "Add a hero",
    m.Place: "Add the place where it begins",
    m.Act: "Add an act, with a milestone",
    m.Ending: "Add an ending",
}


class CopyForm(forms.Form):
    title = forms.CharField(
        label="Title of the copy",
        help_text="The copy is yours, and has the draft as it stands but none of its versions.",
        max_length=MAX_NAME,
        widget=UnfoldAdminTextInputWidget,
    )


@world_page("overview", "")
def overview(request: HttpRequest, world: World) -> HttpResponse:
    sections = [section for chapter in CHAPTERS.values() for section in chapter]
    counts = {s.model: s.model.objects.filter(world=world).count() for s in sections}
    chapters = {
        title: [
            (each, counts[each.model], list_url(each.model, world), add_url(each.model, world))
            for each in chapter
        ]
        for title, chapter in CHAPTERS.items()
    }
    return render_page(
        request,
        world,
        "admin/worlds/overview.html",
        title=world.title,
        steps=_steps_left(world, counts),
        chapters=chapters.items(),
        tools=[(page, page_url(page.name, world)) for page in world_pages.listed(request)],
    )


@world_page("duplicate", "duplicate/")
@ignore_repeated_post
def duplicate(request: HttpRequest, world: World) -> HttpResponse:
    if not request.user.has_perm("worlds.add_world"):
        raise PermissionDenied
    form = CopyForm(request.POST or None, initial={"title": f"{world.title} (copy)"})
    if form.is_valid():
        title = form.cleaned_data["title"]
        copy = copy_draft(
            world, slug=new_id(title, World.objects.all()), title=title, owner=request.user
        )
        announce(request, copy, f"Copied from “{world}”.")
        return redirect(page_url("overview", copy))
    title = f"Duplicate “{world}”"
    return render_page(request, world, "admin/worlds/duplicate.html", title=title, form=form)


def _steps_left(world: World, counts: dict[Any, int]) -> list[tuple[str, str]]:
    steps = [(text, add_url(model, world)) for model, text in _NEEDED.items() if not counts[model]]
    if counts[m.Place] and not world.start_id:
        steps.insert(0, ("Pick the place where it begins", f"{change_url(world)}#id_start"))
    if not world.opening and not world.variants.exists():
        steps.insert(0, ("Write the opening", f"{change_url(world)}#id_opening"))
    return steps
