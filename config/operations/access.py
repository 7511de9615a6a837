"""Who counts as an operator, and their links in the admin's sidebar."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from worlds.admin import navigation
from worlds.admin.current_world import current_world

# Every superuser has it, and no author.
PERMISSION = "game.view_job"


def for_operators(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    return admin.site.admin_view(permission_required(PERMISSION, raise_exception=True)(view))


def sidebar(request: HttpRequest) -> list[dict[str, Any]]:
    groups = navigation.sidebar(request)
    if current_world(request) or not request.user.has_perm(PERMISSION):
        return groups
    links = [("Operations", "monitor_heart", reverse("operations"))]
    if settings.FLOWER:
        links.append(("Flower", "local_florist", reverse("flower", args=[""])))
    items = [
        {"title": title, "icon": icon, "link": link, "active": request.path == link}
        for title, icon, link in links
    ]
    return [groups[0], {"title": "Server", "items": items}, *groups[1:]]
