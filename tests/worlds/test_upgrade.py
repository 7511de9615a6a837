"""Drafts that were stored with a `written` column come through the migration unchanged."""

import json
import lzma
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.db.models import Value

from tests.worlds.samples import read
from worlds import library
from worlds.drafts.to_document import build_document, canonical
from worlds.files import content_hash
from worlds.models import World, WorldVersion

# The rows that release 0.1 stored for each sample, and the version that it published from them.
RELEASED = Path(__file__).parents[1] / "data" / "kept-drafts-0.1.json.xz"


@pytest.mark.django_db
def test_released_drafts_lose_nothing_and_do_not_show_as_changed():
    for name, rows in json.loads(lzma.decompress(RELEASED.read_bytes())).items():
        model = apps.get_model("worlds", name)
        for row in rows:
            if "written" in row:
                row["extra"] = Value(row.pop("written"))
            if holder := row.pop("holder", None):
                row["content_type"] = ContentType.objects.get_by_natural_key("worlds", holder)
        model._base_manager.bulk_create(model(**row) for row in rows)
    import_module("worlds.migrations.0004_drop_written").keep_only_extras(apps, None)

    assert World.objects.count() == 4
    for version in WorldVersion.objects.all():
        world, document = version.world, json.loads(version.document)
        assert json.dumps(build_document(world)) == json.dumps(canonical(document)), world.slug
        assert content_hash(library.draft_document(world)) == version.content_hash
        assert repr(read(library.export_world(world)).world) == repr(version.spec)
