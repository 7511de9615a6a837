"""The files of earlier releases, in tests/data/kept."""

import json
import lzma
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

KEPT = Path(__file__).parent.parent / "data" / "kept"
RELEASES = sorted(folder for folder in KEPT.iterdir() if folder.is_dir())
KEY = "the key of the kept instance"


def shown_by(release):
    return json.loads(lzma.decompress((release / "shown.json.xz").read_bytes()))


def as_far_as(old, new):
    """`new`, without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def migrate(*targets):
    """A test has one transaction, so run the deferred checks that each commit would."""
    executor = MigrationExecutor(connection, lambda *_: connection.check_constraints())
    executor.migrate(targets or executor.loader.graph.leaf_nodes())
    if not targets:
        call_command("migrate", verbosity=0)
