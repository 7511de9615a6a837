"""The page that lists a draft's errors and warnings, above the Publish button."""

from django.http import HttpRequest, HttpResponse

from worlds.admin.findings import checked, linked
from worlds.admin.world_pages import render_page, world_page
from worlds.files import content_hash
from worlds.models import World


@world_page(
    "review",
    "check/",
    title="Check and publish",
    icon="fact_check",
    about="Find mistakes, dead ends and spoilers, then publish it.",
)
def review(request: HttpRequest, world: World) -> HttpResponse:
    loaded = checked(world)
    findings = sorted(linked(world, loaded.findings), key=lambda each: each.severity != "error")
    offered = world.published and world.published.content_hash
    return render_page(
        request,
        world,
        "admin/worlds/review.html",
        title="Check and publish",
        findings=findings,
        errors=len(loaded.errors),
        is_offered=offered == content_hash(loaded.document),
    )
