"""Template tags for the admin's home page and breadcrumbs."""

from typing import Any

from django import template
from django.http import HttpRequest

from worlds.admin import navigation
from worlds.admin.access import visible_worlds
from worlds.models import World

HOME_PAGE_WORLDS = 48

register = template.Library()


@register.simple_tag
def home_page_worlds(request: HttpRequest) -> list[World]:
    worlds = visible_worlds(request).select_related("owner").prefetch_related("published")
    return list(worlds[:HOME_PAGE_WORLDS])


@register.simple_tag
def world_breadcrumbs(request: HttpRequest, parts: list[Any]) -> list[Any]:
    return navigation.breadcrumbs(request, parts)
