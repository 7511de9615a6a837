"""Redirects from the studio's pages to the draft's forms."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from worlds.admin.links import change_url
from worlds.admin.world_pages import page_url, world_page
from worlds.drafts.tables import section_models
from worlds.models import World


@world_page("entry", "entry/<slug:section>/<slug:key>/")
def entry(request: HttpRequest, world: World, section: str, key: str) -> HttpResponse:
    """Redirect to an entry's form. It is looked up now, as the draft may have changed since."""
    model = section_models().get(section)
    if row := model and model._default_manager.filter(world=world, slug=key).first():
        return redirect(change_url(row))
    messages.warning(request, f"The draft no longer has “{key}” among its {section}.")
    return redirect(change_url(world))


def redirect_to_errors(request: HttpRequest, world: World, verb: str) -> HttpResponse:
    messages.error(request, f"The draft cannot be {verb} until these errors are fixed.")
    return redirect(page_url("review", world))
