"""Whatever replaces a draft keeps the old one, and leaves open forms able to save."""

from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from tests.worlds.authoring import edit, opened, page, submit, upload, url
from tests.worlds.importers.files import WORLD_INFO, as_bytes
from tests.worlds.samples import EVERY_FIELD, SMALLEST, changed, read
from worlds import library, models
from worlds.admin.links import add_url, change_url
from worlds.proof import Waiver

RETOLD = changed(SMALLEST, "You wake.", "You stir.")


@pytest.fixture
def tiny(author):
    """Published, and edited since."""
    world = library.publish(library.import_world(read(SMALLEST), author), Waiver.FORCED).world
    world.places.update(description="An hour of prose.")
    return world


def by_command(client, world, folder):
    (folder / "tiny.yaml").write_text(RETOLD)
    call_command("world", "import", folder / "tiny.yaml", stdout=(output := StringIO()))
    assert page("versions", world) in output.getvalue()
    return output.getvalue()


def by_upload(client, world, folder):
    return client.post(upload(client, RETOLD).request["PATH_INFO"], follow=True).text


def by_restoring(client, world, folder):
    return client.post(page("restore", world, 1), follow=True).text


def by_converting(client, world, folder=None):
    sent = {"file": SimpleUploadedFile("coast.json", as_bytes(WORLD_INFO)), "into": world.pk}
    return client.post(url(world, "convert"), sent, follow=True).text


@pytest.mark.parametrize("replace", [by_command, by_upload, by_restoring, by_converting])
def test_a_replaced_draft_is_kept_and_can_be_restored(client, tiny, tmp_path, replace):
    mine = library.draft_document(tiny)
    assert "kept" in replace(client, tiny, tmp_path)
    theirs = library.draft_document(tiny)
    assert theirs != mine
    address = page("restore_kept", tiny, tiny.kept_drafts.get().pk)
    assert address in client.get(page("versions", tiny)).text
    client.post(address)
    assert library.draft_document(tiny) == mine
    saved = [each.document for each in tiny.kept_drafts.all()] + [read(SMALLEST).document]
    assert theirs in saved


def test_an_upload_first_shows_what_would_change(client, tiny):
    before = library.draft_document(tiny)
    shown = upload(client, RETOLD + "blurb: Berth #4\n").text
    assert "<del>An hour of prose.</del>" in shown and "<ins>stir</ins>" in shown
    assert "starts a comment" in shown
    assert library.draft_document(tiny) == before


def test_a_draft_that_is_published_or_unchanged_is_not_kept(db):
    library.publish(library.import_world(read(SMALLEST)), Waiver.FORCED)
    library.import_world(read(RETOLD))
    assert not library.import_world(read(RETOLD)).kept_drafts.exists()


def test_a_draft_with_errors_comes_back_under_the_worlds_present_id(client, author):
    submit(client, url(models.World, "add"), title="Tiny", template="blank")
    edit(client, world := author.worlds.get(), blurb="Only a blurb so far.")
    library.import_world(read(SMALLEST))
    edit(client, world, slug="small")
    key = world.kept_drafts.get().pk
    assert "Only a blurb" in client.get(page("download_kept", world, key)).text
    client.post(page("restore_kept", world, key))
    assert author.worlds.values_list("slug", "blurb").get() == ("small", "Only a blurb so far.")


def test_only_its_author_reaches_or_deletes_a_kept_draft(client, tiny, other_world):
    mine = library.import_draft(read(RETOLD))[1]
    theirs = library.import_draft(read(changed(SMALLEST, "tiny", other_world.slug)))[1]
    for name in ("restore_kept", "download_kept", "delete_kept"):
        for world in (tiny, other_world):
            assert client.post(page(name, world, theirs.pk)).status_code == 404
    assert "cannot be undone" in client.get(page("delete_kept", tiny, mine.pk)).text
    client.post(page("delete_kept", tiny, mine.pk))
    assert models.KeptDraft.objects.get() == theirs


def test_forms_that_were_open_during_a_conversion_still_save(client, world):
    submit(client, add_url(models.Skill, world), name="Eel Lore")
    brann, skill = world.cast.get(slug="brann"), world.skills.get(name="Eel Lore")
    edits = {
        world.lore.first(): {"title": "Mine"},
        skill: {"description": "Slippery."},
        brann: {"topics-0-text": "It was put out.", "variants-0-text": "You know, then."},
    }
    tabs = {change_url(row): opened(client, change_url(row)) | new for row, new in edits.items()}
    by_converting(client, world)
    for address, sent in tabs.items():
        assert client.post(address, sent).status_code == 302, address
    draft = library.export_world(world)
    assert all(draft.count(text) == 1 for new in edits.values() for text in new.values())
    assert "It turns at six." in draft


def test_an_open_form_follows_its_entry_when_an_import_puts_another_before_it(client, world):
    entry = world.lore.first()
    sent = opened(client, change_url(entry)) | {"title": "Mine"}
    text = changed(EVERY_FIELD.read_text(), "\nlore:\n", "\nlore:\n  - {text: New.}\n")
    library.import_world(read(text))
    assert client.post(change_url(entry), sent).status_code == 302
    assert world.lore.get(title="Mine").text == entry.text


def test_an_import_can_have_both_a_renamed_entry_and_its_old_id(client, tiny):
    edit(client, tiny.places.get(), slug="den")
    library.import_world(read(changed(SMALLEST, "places:\n", "places:\n  den: {name: Den}\n")))
    assert list(library.draft_document(tiny)["places"]) == ["den", "cell"]


def test_what_was_typed_for_a_world_whose_id_has_changed_is_handed_back(client, world):
    sent = opened(client, address := add_url(models.Lore, world)) | {"text": "An hour of prose."}
    edit(client, world, slug="elsewhere")
    assert "An hour of prose." in client.post(address, sent | {"as_opened": ""}).text
