"""The page that says what deleting some entries would break, and then deletes them."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst

from worlds.admin.findings import LinkedFinding, checked, linked
from worlds.admin.links import Links, list_url
from worlds.admin.world_pages import render_page
from worlds.drafts.deletion import Deletion
from worlds.drafts.index import Index, RowField
from worlds.models import World


def confirm_or_delete(request: HttpRequest, page: Any, world: World, rows: Any) -> HttpResponse:
    links, back = Links(Index(world)), list_url(page.model, world)
    deletion = Deletion(links.index, [row.pk for row in rows])
    count = len(deletion.chosen)
    what = f"“{deletion.chosen[0]}”" if count == 1 else f"{count} entries"
    if request.POST.get("post"):
        page.log_deletions(request, deletion.chosen)
        deletion.execute()
        messages.success(request, f"Deleted {what}.")
        return redirect(back)
    return render_page(
        request,
        world,
        "admin/worlds/delete.html",
        title=f"Delete {what}?",
        chosen=deletion.chosen,
        contents=[f"{capfirst(row._meta.verbose_name)} “{row}”" for row in deletion.contents],
        consequences=_consequences(links, deletion),
        findings=_new_findings(world, deletion),
        back=back,
    )


def uses(links: Links, row: Any) -> list[tuple[str, str]]:
    """List everything that refers to a row or to its children."""
    return [
        use for _, each in _consequences(links, Deletion(links.index, [row.pk])) for use in each
    ]


def _consequences(links: Links, deletion: Deletion) -> list[tuple[str, list[tuple[str, str]]]]:
    kinds: dict[str, Iterable[RowField]] = {
        "These would refer to something deleted, until you fix them": deletion.dangling,
        "These would be left blank": deletion.cleared,
        "These would be deleted too": map(RowField, deletion.dependents),
    }
    listed = ((heading, links.labelled(row_fields)) for heading, row_fields in kinds.items())
    return [(heading, each) for heading, each in listed if each]


def _new_findings(world: World, deletion: Deletion) -> list[LinkedFinding]:
    """Delete and roll back, to find what else would break, such as a key's only source."""
    with transaction.atomic():
        deletion.execute()
        after = linked(world, [f for f in checked(world).findings if f.code != "unknown-id"])
        transaction.set_rollback(True)
    if not after:
        return []
    before = {(each.code, each.path) for each in linked(world, checked(world).findings)}
    return [each for each in after if (each.code, each.path) not in before]
