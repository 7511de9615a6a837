"""The admin pages of the map and the story graph."""

from collections.abc import Callable

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from game.studio.partial_world import partial_world
from game.studio.pictures.map import draw_map
from game.studio.pictures.shapes import Box, Picture
from game.studio.pictures.story_graph import draw_story
from worlds.admin.links import Links
from worlds.admin.world_pages import render_page, world_page
from worlds.drafts.index import Index
from worlds.drafts.to_document import document_of
from worlds.models import World
from worlds.spec import world as spec

# A picture shrinks this far to fit its page, and then scrolls.
_LEAST_SCALE = 0.85


@world_page("map", "map/", title="Map", icon="map", about="The places, and the ways between them.")
def map_page(request: HttpRequest, world: World) -> HttpResponse:
    return _page(request, world, draw_map, "studio/map.html", "Map")


@world_page(
    "story",
    "story/",
    title="Story graph",
    icon="account_tree",
    about="Acts, milestones and secrets in their order, and what opens each.",
)
def story_page(request: HttpRequest, world: World) -> HttpResponse:
    return _page(request, world, draw_story, "studio/story.html", "Story graph")


def _page(
    request: HttpRequest,
    world: World,
    draw: Callable[[spec.World], Picture],
    template: str,
    title: str,
) -> HttpResponse:
    with transaction.atomic():  # the lock keeps a save from changing the rows as they are read
        index = Index.without_plain_lore(World.objects.select_for_update().get(pk=world.pk))
    picture, links = draw(partial_world(document_of(index))), Links(index)

    def linked(boxes: list[Box]) -> list[tuple[Box, str]]:
        return [(box, links.to_entry(*box.entry) if box.entry else "") for box in boxes]

    return render_page(
        request,
        world,
        template,
        title=title,
        picture=picture,
        least_width=int(picture.width * _LEAST_SCALE),
        least_scale=str(_LEAST_SCALE),
        bands=linked(picture.bands),
        boxes=linked(picture.boxes),
    )
