"""A file that cannot be restored is refused before any service starts."""

import json
import random
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection

from config.backups import archive, restore, tables
from config.errors import SetupError
from config.home import Home
from tests.support.kept import RELEASES

GOOD = RELEASES[0] / "backup.zip"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("STORYHOLD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def with_manifest(path, **changes):
    with ZipFile(GOOD) as good, ZipFile(path, "w") as changed:
        for name in set(good.namelist()) - {archive.MANIFEST}:
            changed.writestr(name, "")
        manifest = json.loads(good.read(archive.MANIFEST))
        changed.writestr(archive.MANIFEST, json.dumps(manifest | changes))


def other_zip(path):
    with ZipFile(path, "w") as file:
        file.writestr("notes.txt", "Buy salt.")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "Is a directory"),
        (lambda path: path.touch(), "not a file that"),
        (
            lambda path: path.write_bytes((RELEASES[0] / "save.json").read_bytes()),
            "not a file that",
        ),
        (other_zip, "not a file that"),
        (lambda path: path.write_bytes(GOOD.read_bytes()[:-100]), "damaged"),
        (lambda path: with_manifest(path, tables="none"), "damaged"),
        (lambda path: with_manifest(path, version=2, tables="none"), "newer Storyhold"),
        (lambda path: with_manifest(path, migrations=[["game", "0999_x"]]), "newer Storyhold"),
    ],
)
def test_restore_names_the_cause_and_makes_nothing(home, tmp_path, make, cause):
    make(tmp_path / "file")
    with pytest.raises(SetupError, match=cause):
        call_command("restore", tmp_path / "file")
    assert not home.exists()


def test_a_spoilt_byte_is_refused_unless_it_changes_nothing(tmp_path):
    def contents(path):
        with archive.reading(path) as (file, manifest):
            return manifest, [file.rows(name).read() for name in manifest.tables]

    good, whole, dice, refused = contents(GOOD), GOOD.read_bytes(), random.Random(1), 0
    # The list of members is at the end.
    for place in [*dice.sample(range(len(whole)), 10), *dice.sample(range(-6000, 0), 20)]:
        spoilt = bytearray(whole)
        spoilt[place] ^= dice.randrange(1, 256)
        (tmp_path / "file").write_bytes(spoilt)
        try:
            assert contents(tmp_path / "file") == good
        except SetupError:
            refused += 1
    assert refused >= 10


def test_backup_keeps_an_existing_file_and_refuses_a_home_with_no_data(home, tmp_path):
    (tmp_path / "file").write_text("precious")
    with pytest.raises(SetupError, match="exists"):
        call_command("backup", tmp_path / "file")
    with pytest.raises(SetupError, match="nothing to back up"):
        call_command("backup", tmp_path / "file", "--replace")
    assert (tmp_path / "file").read_text() == "precious"
    assert not home.exists()


def test_a_backup_would_miss_no_table_and_no_sequence(db):
    assert set(tables.names()) == set(connection.introspection.table_names())
    assert {
        model._meta.auto_field.column for model in apps.get_models() if model._meta.auto_field
    } == {"id"}


def test_data_is_replaced_only_when_asked_and_never_by_halves(story, tmp_path):
    home = Home(tmp_path / "home")
    home.create()
    with pytest.raises(SetupError, match="already holds an instance"):
        restore.make_way(home, replace=False)

    with_manifest(tmp_path / "emptied")
    with archive.reading(tmp_path / "emptied") as (file, manifest):
        connection.check_constraints()
        with pytest.raises(SetupError, match="has 0 of"):
            tables.replace(file, manifest)
    assert story.type("wait")["status"] == "done"
