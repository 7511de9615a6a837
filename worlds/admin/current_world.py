"""Finds the world that an admin request is about."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict

from worlds.admin.access import visible_worlds
from worlds.models import World


class WorldFilter(admin.SimpleListFilter):
    title = parameter_name = "world"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(visible_worlds(request).values_list("slug", "title"))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(world__slug=self.value()) if self.value() else queryset


def current_world(request: Any) -> World | None:
    """Return the world of the page, of the row being edited, or of the list being added to."""
    if not hasattr(request, "current_world"):
        request.current_world = _find_world(request) if request.resolver_match else None
    world: World | None = request.current_world
    return world


def _find_world(request: Any) -> World | None:
    arguments = request.resolver_match.kwargs
    if "world_id" in arguments:
        return visible_worlds(request).filter(pk=arguments["world_id"]).first()
    page = getattr(request.resolver_match.func, "model_admin", None)
    if page is None or page.opts.app_label != World._meta.app_label:
        return None
    if "object_id" in arguments:
        row = page.get_object(request, arguments["object_id"])
        world: World | None = getattr(row, "world", row)
        return world
    filters = QueryDict(request.GET.get("_changelist_filters"))
    slug = request.GET.get("world") or filters.get("world") or ""
    return visible_worlds(request).filter(slug=slug).first() if slug.isprintable() else None
