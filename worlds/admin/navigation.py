"""Builds the admin's sidebar and breadcrumbs for the current world."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import escape
from django.utils.text import Truncator

from worlds.admin import world_pages
from worlds.admin.access import visible_worlds
from worlds.admin.current_world import current_world
from worlds.admin.links import change_url, list_url
from worlds.admin.section_layouts import CHAPTERS, SECTIONS
from worlds.admin.world_pages import page_url
from worlds.drafts.tables import holder_field
from worlds.models import World

WORLDS_LISTED = 12
_ACCOUNT_APPS = ("accounts", "auth")
_ICONS = {
    "apitoken": "key",
    "user": "person",
    "group": "group",
    "campaign": "auto_stories",
    "turn": "forum",
    "verdict": "gavel",
    "job": "pending_actions",
    "modelcall": "smart_toy",
}

Item = dict[str, Any]


def sidebar(request: HttpRequest) -> list[Item]:
    home = _item("All worlds", "public", reverse("admin:index"), request.path)
    world = current_world(request)
    if world and _may_read(request):
        return [{"items": [home]}, *_world_sidebar(request, world)]
    worlds = visible_worlds(request)[:WORLDS_LISTED] if _may_read(request) else []
    own = [_item(each.title, "book_2", page_url("overview", each), request.path) for each in worlds]
    return [{"items": [home, *own]}, *_other_apps(request)]


def breadcrumbs(request: HttpRequest, parts: list[Item]) -> list[Item]:
    """Unfold's `parts` are the app, the model and perhaps the object."""
    world = current_world(request)
    if world is None:
        is_ours = parts[0].get("link") == reverse("admin:app_list", args=["worlds"])
        return [{"title": "Worlds", "link": reverse("admin:index")}] if is_ours else parts
    top = {"title": world.title, "link": page_url("overview", world)}
    if section := SECTIONS.get(_model(request)):
        entry = [part for part in parts[2:] if part["title"] != world]
        return [top, {"title": section.title, "link": list_url(section.model, world)}, *entry]
    page = _current_page(request, world)
    return [top, {"title": page.title, "link": page_url(page.name, world)}] if page else [top]


def _current_page(request: HttpRequest, world: World) -> world_pages.Page | None:
    """Return the sidebar page that this request is for, or is under."""
    pages = world_pages.listed(request)
    return next(
        (each for each in pages if request.path.startswith(page_url(each.name, world))), None
    )


def _world_sidebar(request: HttpRequest, world: World) -> list[Item]:
    current = _current_page(request, world)
    pages = [
        _item("Overview", "dashboard", page_url("overview", world), request.path),
        _item("Title and opening", "edit_note", change_url(world), request.path),
        *(
            _item(page.title, page.icon, page_url(page.name, world), "")
            | {"active": page is current}
            for page in world_pages.listed(request)
        ),
    ]
    groups: list[Item] = [{"title": world.title, "items": pages}]
    model = _model(request)
    holder = holder_field(model).related_model if model in SECTIONS else None
    for title, sections in CHAPTERS.items():
        items = [
            _item(each.title, each.icon, list_url(each.model, world), "")
            | {"active": each.model in (model, holder)}
            for each in sections
        ]
        groups.append({"title": title, "items": items, "collapsible": title == "Rules"})
    return groups


def _other_apps(request: HttpRequest) -> list[Item]:
    groups: dict[str, list[Item]] = {"Play": [], "Accounts": []}
    for app in admin.site.get_app_list(request):
        groups["Accounts" if app["app_label"] in _ACCOUNT_APPS else "Play"] += [
            _item(each["name"], _ICONS.get(each["object_name"].lower(), "table"), url, "")
            | {"active": request.path.startswith(url)}
            for each in app["models"]
            if (url := each["admin_url"]) and app["app_label"] != "worlds"
        ]
    return [{"title": title, "items": items} for title, items in groups.items()]


def _item(title: str, icon: str, link: str, path: str) -> Item:
    # Unfold prints an item's title as markup.
    shown = escape(Truncator(title).chars(30))
    return {"title": shown, "icon": icon, "link": link, "active": link == path}


def _model(request: Any) -> Any:
    page = getattr(request.resolver_match.func, "model_admin", None)
    return page and page.model


def _may_read(request: HttpRequest) -> bool:
    return admin.site.get_model_admin(World).has_view_permission(request)
