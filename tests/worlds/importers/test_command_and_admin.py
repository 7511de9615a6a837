"""Converting from the command line, and from an upload."""

from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from tests.worlds.importers.files import STORY_CARDS, as_bytes, card, converted, png
from tests.worlds.samples import SMALLEST, read
from worlds import library
from worlds.drafts.to_document import canonical
from worlds.files import write_world
from worlds.models import World


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mira.png").write_bytes(png(chara=card(character_book=None)))
    (tmp_path / "tiny.yaml").write_text(SMALLEST)
    (tmp_path / "broken.yaml").write_text(SMALLEST.replace("start: cell", "start: hall"))
    (tmp_path / "emptied.yaml").touch()
    return tmp_path


def run(*arguments):
    output, errors = StringIO(), StringIO()
    call_command("world", "convert", *arguments, stdout=output, stderr=errors)
    return read(output.getvalue()).world, errors.getvalue()


def test_the_command_prints_only_the_world_and_reports_on_stderr(folder):
    world, report = run("mira.png")
    assert world.id == "mira"
    assert report.startswith("Read a character card (V2): 1 person.\nLeft out:")
    assert "character_book" in report


def test_into_prints_the_larger_world_and_leaves_its_file_alone(folder):
    world, _ = run("mira.png", "--into", "tiny.yaml")
    assert (world.id, list(world.cast)) == ("tiny", ["mira"])
    assert (folder / "tiny.yaml").read_text() == SMALLEST


def test_output_adds_to_a_file_in_place_and_a_failure_leaves_it_whole(folder):
    with pytest.raises(CommandError):
        run("broken.yaml", "--into", "tiny.yaml", "--output", "tiny.yaml")
    assert (folder / "tiny.yaml").read_text() == SMALLEST
    run("mira.png", "--into", "tiny.yaml", "--output", "tiny.yaml")
    assert list(read((folder / "tiny.yaml").read_text()).world.cast) == ["mira"]
    assert (folder / "tiny.yaml.1.bak").read_text() == SMALLEST


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("gone.png", "Cannot read gone.png"),
        ("mira.png --into gone.yaml", "Cannot read gone.yaml"),
        ("mira.png --into broken.yaml", "broken.yaml:5: error unknown-id"),
        ("mira.png --into emptied.yaml", "the shell emptied it"),
        ("tiny.yaml", "Cannot convert tiny.yaml. This is not JSON"),
    ],
)
def test_the_command_names_the_file_at_fault(folder, arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments.split())


def upload(client, value, into=""):
    file = SimpleUploadedFile("coast.json", as_bytes(value))
    return client.post(
        reverse("admin:worlds_world_convert"), {"file": file, "into": into}, follow=True
    ).text


@pytest.mark.django_db
@pytest.mark.usefixtures("author")
def test_an_upload_makes_a_draft_that_exports_unchanged_and_can_be_added_to(client):
    mira = card(**{"<b>mood</b>": "grey"})
    assert "&lt;b&gt;mood&lt;/b&gt;" in upload(client, mira)
    world = World.objects.get(slug="mira", owner__username="author", published=None)
    assert library.export_world(world) == write_world(canonical(converted(mira).loaded.document))

    assert "Give these places exits" in upload(client, STORY_CARDS, into=world.pk)
    upload(client, mira)
    assert list(library.check_draft(world).world.cast) == ["mira", "oss"]
    assert World.objects.filter(slug="mira_2").exists()


@pytest.mark.django_db
@pytest.mark.usefixtures("author")
def test_a_bad_file_or_another_authors_world_changes_nothing(client, django_user_model):
    theirs = library.import_world(read(SMALLEST), django_user_model.objects.create_user("other"))
    assert "Select a valid choice" in upload(client, card(), into=theirs.pk)
    assert "only a picture" in upload(client, png())
    assert World.objects.count() == 1
    assert library.draft_document(theirs) == read(SMALLEST).document
