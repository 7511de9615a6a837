"""Makes a backup, whether or not the instance is running, and without migrating it."""

from pathlib import Path

from django.db import transaction
from django.template.defaultfilters import pluralize
from django.utils import timezone

from config.backups import archive, tables
from config.backups.archive import Manifest
from config.errors import SetupError
from config.home import Home
from config.launcher import keys, shared_access

_COUNTED = {"accounts_user": "account", "worlds_world": "world", "game_campaign": "campaign"}


def destination(given: Path, *, replace: bool) -> Path:
    if given.is_dir():
        given /= dated_name("storyhold")
    if given.exists() and not given.is_file():
        raise SetupError(f"{given} is not a file or a folder.")
    if given.exists() and given.stat().st_size and not replace:
        raise SetupError(f"{given} exists. Choose another name, or add --replace.")
    return given.resolve()


def dated_name(stem: str) -> str:
    return f"{stem}-{timezone.now():%Y-%m-%d-%H%M%S}.zip"


def back_up(home: Home, path: Path) -> Manifest:
    with archive.writing(path) as file, transaction.atomic():
        tables.begin_snapshot()
        if not (migrations := tables.applied_migrations()):
            raise nothing_to_back_up(home)
        password = home.admin_password
        manifest = Manifest(
            version=archive.VERSION,
            made=timezone.now(),
            migrations=migrations,
            tables=tables.copy_out(file),
            secret_key=keys.generated(home),
            admin_password=password.read_text().strip() if password.exists() else "",
            access=shared_access.for_backup(),
        )
        file.add_manifest(manifest)
    return manifest


def nothing_to_back_up(home: Home) -> SetupError:
    return SetupError(
        f"There is nothing to back up. Check STORYHOLD_HOME ({home.path}) and DATABASE_URL."
    )


def contents(manifest: Manifest) -> str:
    counts = {
        noun: manifest.tables[name].rows
        for name, noun in _COUNTED.items()
        if name in manifest.tables
    }
    return ", ".join(f"{count:,} {noun}{pluralize(count)}" for noun, count in counts.items())
