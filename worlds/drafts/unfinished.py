"""Exports a draft that has errors under a marker comment, and lets such a file be imported."""

from worlds.files import Finding, LoadResult, read_document, write_world
from worlds.files.load import UNFINISHED
from worlds.spec import world as spec
from worlds.spec.checks.outline import Outline
from worlds.spec.checks.references import unknown_ids
from worlds.spec.expressions import Call, Condition
from worlds.spec.fields import Variant
from worlds.spec.shapes import Document, Location, Shape, parts, shape_at

_MARK = f"{UNFINISHED} While this line is here, the file is imported in spite of its errors.\n"
_SECTIONS = ("heroes", "places", "endings")
# What the format requires and a form does not, besides the texts that can vary.
_MAY_LACK: dict[type, tuple[str, ...]] = {
    spec.World: ("start", "acts", *_SECTIONS),
    spec.Act: ("milestones",),
    spec.Check: ("skill", "dc"),
}
_BETWEEN_ENTRIES = ("cycle", "rank-order", "promise-to-self", "milestone-untested")


def write_draft(document: Document) -> str:
    return ("" if read_document(document).world else _MARK) + write_world(document)


def can_be_draft(loaded: LoadResult) -> bool:
    """Whether the file loads, or is marked unfinished and has only errors that forms allow."""
    if loaded.world or not loaded.unfinished:
        return bool(loaded.world)
    document = loaded.document
    if not all(_fits_in_a_draft(each) for each in loaded.findings if each.stops_loading):
        return False
    # The check does not look for ids in a section that is missing.
    whole = document | {name: document.get(name) or {} for name in _SECTIONS}
    return all(map(_fits_in_a_draft, unknown_ids(Outline(whole)))) and all(
        part.get(key) is not None or _may_lack(shape, key)
        for _, shape, part in parts(document)
        for key in shape.required
    )


def _fits_in_a_draft(finding: Finding) -> bool:
    at = finding.location
    match finding.code:
        case "unknown-id":  # a picker cannot name what is not there
            return shape_at(at).single.kind in (Call, Condition)
        case "empty":
            return len(at) == 1 and at[0] in _MAY_LACK[spec.World]
        case "too-long":
            return _is_a_line_of_a_list(at)
    return finding.code in ("missing-key", *_BETWEEN_ENTRIES)


def _is_a_line_of_a_list(at: Location) -> bool:
    return isinstance(at[-1], int) and shape_at(at).kind is str


def _may_lack(shape: Shape, key: str) -> bool:
    return key in _MAY_LACK.get(shape.kind, ()) or shape.keys[key].single.kind is Variant
