"""Pages that list, compare, download and restore a world's versions."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from worlds import library
from worlds.admin.kept_drafts import page_of_changes, world_file
from worlds.admin.world_pages import announce_replacement, page_url, render_page, world_page
from worlds.files import write_world
from worlds.models import World, WorldVersion
from worlds.spec.shapes import Document

DRAFT = "draft"


@world_page(
    "versions",
    "versions/",
    title="Versions",
    icon="history",
    about="What each publication changed, and the drafts that were replaced.",
)
def versions(request: HttpRequest, world: World) -> HttpResponse:
    return render_page(
        request,
        world,
        "admin/worlds/versions.html",
        title="Versions",
        versions=world.versions.order_by("-number"),
        kept_drafts=world.kept_drafts.defer("text"),
    )


@world_page("changes", "versions/changes/")
def changes(request: HttpRequest, world: World) -> HttpResponse:
    """Compare any two versions or the draft. The default is the latest with the draft."""
    numbers = [str(n) for n in world.versions.order_by("-number").values_list("number", flat=True)]
    if not numbers:
        return redirect(page_url("versions", world))
    old, new = request.GET.get("from", numbers[0]), request.GET.get("to", DRAFT)
    return render_page(
        request,
        world,
        "admin/worlds/changes.html",
        title="What changed",
        changes=page_of_changes(request, _document(world, old), _document(world, new)),
        sides=[("from", old), ("to", new)],
        options=[(DRAFT, "The draft"), *((number, f"Version {number}") for number in numbers)],
    )


@world_page("restore", "versions/<int:number>/restore/", edits=True)
def restore(request: HttpRequest, world: World, number: int) -> HttpResponse:
    version = _version(world, str(number))
    if request.method == "POST":
        kept = library.restore(world, version)
        announce_replacement(request, world, f"Version {number} is now the draft.", kept)
        return redirect(page_url("overview", world))
    context: dict[str, Any] = {
        "title": f"Make version {number} the draft?",
        "changes": page_of_changes(request, _document(world, DRAFT), json.loads(version.document)),
    }
    return render_page(request, world, "admin/worlds/restore.html", **context)


@world_page("download", "download/")
def download(request: HttpRequest, world: World) -> HttpResponse:
    which = request.GET.get("version", DRAFT)
    text = library.export_world(world) if which == DRAFT else write_world(_document(world, which))
    return world_file(text, world.slug if which == DRAFT else f"{world.slug}-{which}")


def _document(world: World, which: str) -> Document:
    if which == DRAFT:
        return library.draft_document(world)
    document: Document = json.loads(_version(world, which).document)
    return document


def _version(world: World, number: str) -> WorldVersion:
    is_number = number.isdecimal() and len(number) < 10
    return get_object_or_404(world.versions, number=int(number) if is_number else 0)
