"""The page that lists and renames a world's flags and counters."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from worlds.admin.links import Links
from worlds.admin.world_pages import announce, page_url, render_page, world_page
from worlds.drafts.index import Index, RowField
from worlds.drafts.mentions import UNDECLARED, mentions, rename
from worlds.models import World
from worlds.models import columns as c
from worlds.spec.vocabulary import EFFECTS


@dataclass
class _Uses:
    changed: list[RowField] = field(default_factory=list)
    read: list[RowField] = field(default_factory=list)


@world_page(
    "flags",
    "flags/",
    title="Flags and counters",
    icon="flag",
    about="What the story remembers, where each is set, and where it matters.",
)
def flags(request: HttpRequest, world: World) -> HttpResponse:
    links = Links(Index.without_plain_lore(world))
    listed = [
        (kind, slug, links.labelled(uses.changed), links.labelled(uses.read))
        for (slug, kind), uses in sorted(_flag_uses(links.index).items())
    ]
    return render_page(
        request, world, "admin/worlds/flags.html", title="Flags and counters", flags=listed
    )


@world_page("rename_flag", "flags/rename/", edits=True)
@transaction.atomic
def rename_flag(request: HttpRequest, world: World) -> HttpResponse:
    index = Index.without_plain_lore(world)
    kind, old, new = (request.POST.get(key, "").strip() for key in ("kind", "old", "new"))
    known = _flag_uses(index)
    if (old, kind) in known and new != old:
        try:
            c.Slug().clean(new, None)
        except ValidationError as fault:
            messages.error(request, " ".join(fault.messages))
        else:
            rename(index, kind, old, new)
            joined = ", merged with the one that had that name" * ((new, kind) in known)
            announce(request, world, f"The {kind} {old} is now {new}{joined}.")
    return redirect(page_url("flags", world))


def _flag_uses(index: Index) -> dict[tuple[str, str], _Uses]:
    found: dict[tuple[str, str], _Uses] = defaultdict(_Uses)
    for row_field, name in mentions(index):
        if name.kind in UNDECLARED:
            uses = found[name.slug, name.kind]
            (uses.changed if name.function in EFFECTS else uses.read).append(row_field)
    return dict(found)
