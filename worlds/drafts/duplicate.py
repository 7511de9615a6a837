"""Copies a draft row by row, so that one with errors can be copied too."""

from collections import defaultdict
from copy import copy
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction

from worlds.drafts.index import Index
from worlds.models import World


@transaction.atomic
def copy_draft(source: World, *, slug: str, title: str, owner: Any) -> World:
    """Copy the draft, without its versions."""
    source = World.objects.select_for_update().get(pk=source.pk)
    rows = list(Index(source).rows.values())
    new_ids = {row.id: uuid4() for row in (source, *rows)}
    world: World = _with_new_ids(source, new_ids)
    world.slug, world.title, world.owner, world.published = slug, title, owner, None
    world.bundled_file_hash = world.bundled_content_hash = ""
    world.save(force_insert=True)
    copies = defaultdict(list)
    for row in rows:
        copies[type(row)].append(_with_new_ids(row, new_ids))
    for model, batch in copies.items():
        model._default_manager.bulk_create(batch, batch_size=500)
    return world


def _with_new_ids(original: Any, new_ids: dict[UUID, UUID]) -> Any:
    row = copy(original)
    for field in row._meta.fields:
        if isinstance(old := getattr(row, field.attname), UUID):
            setattr(row, field.attname, new_ids[old])
    return row
