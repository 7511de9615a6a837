"""Decides who may see and change each world. Permissions on World cover all of its rows."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from worlds.models import World


def visible_worlds(request: HttpRequest) -> QuerySet[World]:
    worlds = World.objects.all()
    return worlds if request.user.is_superuser else worlds.filter(owner=request.user.pk)


class WorldPermissions:
    """Mixin for the admin pages and inlines of a model that has a `world`."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        return rows.filter(world__in=visible_worlds(request))

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("worlds.view_world") or _may_edit(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return _may_edit(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return _may_edit(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return _may_edit(request)


def _may_edit(request: HttpRequest) -> bool:
    return request.user.has_perm("worlds.change_world")
