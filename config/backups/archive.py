"""The backup file: a ZIP of a manifest and each table's rows, in PostgreSQL's COPY text."""

import lzma
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel

from config.access import Access
from config.errors import SetupError

VERSION = 1
MANIFEST = "storyhold-backup.json"
MOST_MANIFEST_BYTES = 4_000_000
_ZIP_START = b"PK\x03\x04"
# Which of them a spoilt byte raises depends on where it is.
_DAMAGE = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)


class Table(BaseModel):
    columns: list[str]
    rows: int
    # Ids are never reused, even those of deleted rows.
    last_id: int | None


class Heading(BaseModel):
    version: int


class Manifest(Heading):
    made: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    # Empty if a setting gave it.
    secret_key: str
    admin_password: str
    # None in the first release, which kept no settings.
    access: Access | None = None


class Archive:
    def __init__(self, file: ZipFile) -> None:
        self._file = file

    def add_rows(self, table: str) -> IO[bytes]:
        return self._file.open(_member(table), "w", force_zip64=True)

    def add_manifest(self, manifest: Manifest) -> None:
        self._file.writestr(MANIFEST, manifest.model_dump_json(indent=1))

    def rows(self, table: str) -> IO[bytes]:
        return self._file.open(_member(table))


@contextmanager
def writing(path: Path) -> Iterator[Archive]:
    """Open a new backup. It appears whole or not at all, and only its owner can read it."""
    try:
        with tempfile.TemporaryDirectory(prefix=".storyhold-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                # Vectors are most of the bytes, and higher levels gain little on them.
                with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                    yield Archive(archive)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from error


@contextmanager
def reading(path: Path) -> Iterator[tuple[Archive, Manifest]]:
    """Open a backup, after testing every checksum."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from error
    with file:
        if file.read(len(_ZIP_START)) != _ZIP_START:
            raise _not_a_backup(path)
        try:
            archive = ZipFile(file)
            manifest = _checked_manifest(archive, path)
        except _DAMAGE as error:
            raise _damaged(path) from error
        yield Archive(archive), manifest


def too_new(path: Path) -> SetupError:
    return SetupError(f"{path} was made by a newer Storyhold. Upgrade this one to restore it.")


def _checked_manifest(archive: ZipFile, path: Path) -> Manifest:
    if archive.testzip():
        raise _damaged(path)
    if MANIFEST not in archive.namelist():
        raise _not_a_backup(path)
    with archive.open(MANIFEST) as file:
        text = file.read(MOST_MANIFEST_BYTES)
    if Heading.model_validate_json(text).version > VERSION:
        raise too_new(path)
    manifest = Manifest.model_validate_json(text)
    if not set(map(_member, manifest.tables)).issubset(archive.namelist()):
        raise _damaged(path)
    return manifest


def _member(table: str) -> str:
    return f"tables/{table}.tsv"


def _not_a_backup(path: Path) -> SetupError:
    return SetupError(f"{path} is not a file that `storyhold backup` made.")


def _damaged(path: Path) -> SetupError:
    return SetupError(f"{path} is damaged or cut short. Nothing was changed; try another copy.")
