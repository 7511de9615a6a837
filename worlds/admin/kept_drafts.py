"""Pages for the drafts that were replaced, and for uploads that await confirmation."""

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header

from worlds import library
from worlds.admin.duplicate_posts import ignore_repeated_post
from worlds.admin.world_pages import (
    announce,
    announce_replacement,
    page_url,
    render_page,
    world_page,
)
from worlds.drafts.diff import Change, compare
from worlds.drafts.unfinished import write_draft
from worlds.models import World
from worlds.spec.shapes import Document

CHANGES_PER_PAGE = 100


@world_page("restore_kept", "versions/kept/<int:key>/restore/", edits=True)
@ignore_repeated_post
def restore_kept(request: HttpRequest, world: World, key: int) -> HttpResponse:
    kept = get_object_or_404(world.kept_drafts, pk=key)
    if request.method == "POST":
        done = "Uploaded as the draft." if kept.is_waiting else "The earlier draft is restored."
        announce_replacement(request, world, done, library.restore_kept(kept))
        return redirect(page_url("review" if kept.is_waiting else "overview", world))
    which = "the upload" if kept.is_waiting else "this earlier one"
    return render_page(
        request,
        world,
        "admin/worlds/restore.html",
        title=f"Replace the draft of “{world}” with {which}?",
        changes=page_of_changes(request, library.draft_document(world), kept.document),
    )


@world_page("download_kept", "versions/kept/<int:key>/download/")
def download_kept(request: HttpRequest, world: World, key: int) -> HttpResponse:
    kept = get_object_or_404(world.kept_drafts, pk=key)
    return world_file(write_draft(kept.document), f"{world.slug}-{kept.kept:%Y-%m-%d-%H%M}")


@world_page("delete_kept", "versions/kept/<int:key>/delete/", edits=True)
@ignore_repeated_post
def delete_kept(request: HttpRequest, world: World, key: int) -> HttpResponse:
    kept = get_object_or_404(world.kept_drafts, pk=key)
    if request.method == "POST":
        kept.delete()
        announce(request, world, "Deleted a kept draft.")
        return redirect(page_url("versions", world))
    title = "Delete this kept draft?"
    return render_page(request, world, "admin/worlds/delete_kept.html", title=title, kept=kept)


def page_of_changes(request: HttpRequest, old: Document, new: Document) -> Page[Change]:
    return Paginator(compare(old, new), CHANGES_PER_PAGE).get_page(request.GET.get("page"))


def world_file(text: str, name: str) -> HttpResponse:
    return HttpResponse(
        text,
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.yaml")},
    )
