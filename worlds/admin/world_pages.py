"""Registers a world's admin pages, including those of higher packages.

Call these from an `admin` module, so that they run before the routes are built.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse

from worlds.admin.access import visible_worlds
from worlds.models import KeptDraft, World

View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Page:
    name: str
    route: str
    view: View
    title: str
    icon: str
    about: str
    edits: bool

    def allows(self, request: HttpRequest) -> bool:
        needs_one_of = ["change"] if self.edits else ["view", "change"]
        return any(request.user.has_perm(f"worlds.{verb}_world") for verb in needs_one_of)

    def serve(self, request: HttpRequest, world_id: UUID, **arguments: Any) -> HttpResponse:
        if not self.allows(request):
            raise PermissionDenied
        world = get_object_or_404(visible_worlds(request), pk=world_id)
        return self.view(request, world, **arguments)


_RANKS = {"review": -1, "flags": 1, "versions": 2}

pages: list[Page] = []


def world_page(
    name: str, route: str, *, title: str = "", icon: str = "", about: str = "", edits: bool = False
) -> Callable[[View], View]:
    """Serve `view(request, world, **route_arguments)` to those who may see, or edit, the world.

    With a `title`, it is listed in the world's sidebar and on its overview.
    """

    def register(view: View) -> View:
        pages.append(Page(name, route, view, title, icon, about, edits))
        return view

    return register


def listed(request: HttpRequest) -> list[Page]:
    """Return the sidebar's pages: the check, then higher packages' pages, then the rest."""
    shown = [page for page in pages if page.title and page.allows(request)]
    return sorted(shown, key=lambda page: _RANKS.get(page.name, 0))


def announce(request: HttpRequest, world: World, message: str) -> None:
    """Show the author a message, and add it to the world's history."""
    admin.site.get_model_admin(World).log_change(request, world, message)
    messages.success(request, message)


def announce_replacement(
    request: HttpRequest, world: World, message: str, kept: KeptDraft | None
) -> None:
    where = " The previous draft is kept under Versions." if kept else ""
    announce(request, world, message + where)


def page_url(name: str, world: World, *arguments: object) -> str:
    return reverse(f"admin:worlds_world_{name}", args=[world.pk, *arguments])


def render_page(
    request: HttpRequest, world: World | None, template: str, **context: Any
) -> HttpResponse:
    """The template extends `admin/worlds/page.html`, and the context should hold a `title`."""
    shared = {"opts": World._meta, "world": world, "original": world}
    return TemplateResponse(request, template, admin.site.each_context(request) | shared | context)


def urls() -> list[URLPattern]:
    return [
        path(
            f"<uuid:world_id>/{page.route}",
            admin.site.admin_view(page.serve),
            name=f"worlds_world_{page.name}",
        )
        for page in pages
    ]
