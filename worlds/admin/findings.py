"""Shows a draft's findings under the names that the forms use, with links to the fields."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache

from worlds import library
from worlds.admin.links import Links
from worlds.drafts.index import Index, RowField
from worlds.files import Finding, LoadResult, read_document
from worlds.models import World

CACHED_READINGS = 4
_A_DO = re.compile(r"\ba do\b")
_MISSING_KEY = re.compile(r'"(\w+)" is required')


@dataclass(frozen=True)
class LinkedFinding:
    code: str
    severity: str
    path: str
    url: str
    message: str
    fix: str


def checked(world: World) -> LoadResult:
    """Check the draft. The result is cached and shared, so do not change it."""
    return _checked(json.dumps(library.draft_document(world)))


def linked(world: World, findings: list[Finding]) -> list[LinkedFinding]:
    """Add links to findings, for `admin/worlds/findings.html`."""
    if not findings:
        return []
    links = Links(Index(world))
    return [_display(links, finding) for finding in findings]


@lru_cache(maxsize=CACHED_READINGS)
def _checked(document: str) -> LoadResult:
    return read_document(json.loads(document))


def _display(links: Links, finding: Finding) -> LinkedFinding:
    location, message, fix = (
        finding.location,
        finding.message,
        _A_DO.sub("an Effects field", finding.fix),
    )
    # A file's finding points at the mapping that lacks the key, but a form has a field for it.
    missing = _MISSING_KEY.match(message) if finding.code == "missing-key" else None
    row_field = links.index.find((*location, missing[1]) if missing else location)
    if missing or finding.code == "empty":
        message, fix = _blank_field_message(row_field)
    return LinkedFinding(
        finding.code,
        finding.severity,
        links.describe(row_field),
        links.to_field(row_field),
        message,
        fix,
    )


def _blank_field_message(row_field: RowField) -> tuple[str, str]:
    if row_field.column and row_field.row._meta.get_field(row_field.column).one_to_many:
        return "There are none yet.", "Add at least one."
    return "This is blank.", "Fill it in."
