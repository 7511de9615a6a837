"""Import then export loses nothing, and edits to the rows come out in the file."""

import json

import pytest
import yaml
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.worlds.samples import EVERY_FIELD, ODDITIES, SMALLEST, read
from worlds import library, models
from worlds.drafts.tables import row_models
from worlds.drafts.to_document import build_document, canonical
from worlds.files import read_document, read_file, write_world
from worlds.models.nested import Nested
from worlds.proof import Waiver
from worlds.spec import world as spec
from worlds.spec.shapes import parts

pytestmark = pytest.mark.django_db


@pytest.fixture
def world():
    return library.import_world(read_file(EVERY_FIELD))


def in_order(document):
    return json.dumps(document, indent=1)


@pytest.mark.parametrize("path", [EVERY_FIELD, *sorted(library.BUNDLED.glob("*.yaml"))])
def test_an_export_is_the_same_world_in_canonical_form_and_a_fixed_point(path):
    original = read_file(path)
    exported = library.export_world(library.import_world(original))
    assert in_order(read(exported).document) == in_order(canonical(original.document))
    assert repr(read(exported).world) == repr(original.world)
    assert library.export_world(library.import_world(read(exported))) == exported


def test_the_sample_uses_every_key_of_the_format_and_fills_every_table(world):
    unused = {}
    for _, shape, part in parts(read_file(EVERY_FIELD).document):
        unused.setdefault(shape.kind, set(shape.keys)).difference_update(part)
    assert not any(unused.values())
    assert all(model.objects.filter(world=world).exists() for model in row_models())


def test_x_keys_survive_in_every_mapping():
    def annotate(value):
        if isinstance(value, list):
            return [annotate(entry) for entry in value]
        if isinstance(value, dict):
            return {
                "x-a": [1, {"b": None}],
                **{k: annotate(v) for k, v in value.items()},
                "x-z": "",
            }
        return value

    document = annotate(read_file(EVERY_FIELD).document)
    world = library.import_world(read_document(document))
    assert x_keys(build_document(world)) == x_keys(document) != {}


def x_keys(value, at=()):
    """Each x- key's value by its path, which leaves out list positions that shorthand omits."""
    if isinstance(value, list):
        children = [((*at, n) if n else at, each) for n, each in enumerate(value)]
    else:
        children = [((*at, k), v) for k, v in value.items()] if isinstance(value, dict) else []
    found = {}
    for path, child in children:
        is_own = path != at and str(path[-1]).startswith("x-")
        found |= {path: in_order(child)} if is_own else x_keys(child, path)
    return found


def test_blanks_that_mean_something_and_unusual_spaces_are_exported():
    original = read(ODDITIES)
    exported = read(library.export_world(library.import_world(original)))
    assert repr(exported.world) == repr(original.world)
    assert exported.world.gear["dud"].do == ()


def test_an_unedited_import_is_frozen_as_typed_and_its_export_is_no_change(world):
    version = library.publish(world, Waiver.FORCED)
    assert version.document == json.dumps(read_file(EVERY_FIELD).document, ensure_ascii=False)
    _, kept = library.import_draft(read(library.export_world(world)))
    assert (kept, library.publish(world, Waiver.FORCED)) == (None, version)


def test_a_nested_column_is_edited_as_yaml_and_checked_against_the_format():
    column = Nested(spec.Person)
    column.set_attributes_from_name("topics")
    field = column.formfield()
    topics = column.clean(field.clean("- {keys: [0417], text: no}"), None)
    assert topics == [{"keys": ["0417"], "text": "no"}]
    assert field.clean(field.prepare_value(topics)) == topics
    assert column.from_db_value(column.get_prep_value(topics), None, None) == topics
    assert field.clean("") is None
    with pytest.raises(ValidationError, match="0 › text: Field required"):
        column.clean(field.clean("- {keys: tide}"), None)
    with pytest.raises(ValidationError, match="syntax"):
        field.clean("- {keys")


def test_an_edited_column_is_exported_beside_the_x_keys_of_its_row(world):
    models.Rank.objects.filter(name="Pilot").update(xp=60, do="xp(1)", aliases="guide\nlead")
    assert library.draft_document(world)["ranks"][1] == {
        "xp": 60,
        "name": "Pilot",
        "do": "xp(1)",
        "x-badge": "reed",
        "aliases": ["guide", "lead"],
    }


def test_a_renamed_row_is_renamed_in_every_field_that_points_at_it(world):
    models.Place.objects.filter(slug="causeway").update(slug="bridge")
    document = library.draft_document(world)
    assert document["start"] == document["places"]["tower"]["exits"][0] == "bridge"
    assert list(document["places"]) == ["bridge", "tower", "hut"]


def test_a_cleared_check_leaves_the_file(world):
    models.Beat.objects.filter(slug="light").update(check_skill=None, check_dc=None)
    assert "check" not in library.draft_document(world)["beats"]["light"]


def test_new_rows_go_last_and_a_variant_goes_before_the_plain_text(world):
    yard = models.Place.objects.create(world=world, slug="yard", name="Yard", description="Mud.")
    yard.variants.create(world=world, column="description", when="hour > 20", text="Dark.")
    yard.exits.create(world=world, to=world.start)
    assert list(library.draft_document(world)["places"].items())[-1] == (
        "yard",
        {
            "name": "Yard",
            "description": [{"text": "Dark.", "when": "hour > 20"}, {"text": "Mud."}],
            "exits": ["causeway"],
        },
    )


def test_importing_again_drops_what_the_file_no_longer_has(world):
    smaller = read(SMALLEST.replace("id: tiny", "id: every_field"))
    assert library.draft_document(library.import_world(smaller)) == smaller.document
    assert not models.Variant.objects.exists()


TRICKY = ["no", "On", "~", "1_000", "0o7", "1e3", "12:30", "2031-04-05", "<<", "=", "- a", "a #b"]
TEXTS = st.sampled_from(TRICKY) | st.text(st.characters(codec="utf-8", min_codepoint=1))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.dictionaries(TEXTS, TEXTS | st.lists(TEXTS, max_size=3), max_size=3))
def test_any_text_is_written_so_that_both_versions_of_yaml_read_it_back(notes):
    written = write_world({"x-notes": notes})
    assert read(written).document == yaml.safe_load(written) == {"x-notes": notes}
