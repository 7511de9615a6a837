"""Reads a world file into a frozen World and a list of findings."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from worlds.files import yaml_pitfalls
from worlds.files.shape_errors import shape_errors
from worlds.files.syntax import parse
from worlds.files.tree import MAX_BYTES, Node, Unreadable
from worlds.spec.checks import check
from worlds.spec.findings import Finding, error
from worlds.spec.shapes import WORLD, Document, Shape
from worlds.spec.world import World

MAX_FINDINGS = 1000
UNFINISHED = "# Unfinished draft."
_HEAD = 1000


@dataclass(frozen=True)
class LoadResult:
    world: World | None  # None when any finding stops it from loading
    document: Document
    findings: list[Finding]
    unfinished: bool = False  # the file says so, in a comment

    @property
    def errors(self) -> list[Finding]:
        """The findings that prevent publishing. A world that loads may still have some."""
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def typing_warnings(self) -> list[Finding]:
        """The warnings about how the YAML was typed, which a check of the draft cannot see."""
        return [finding for finding in self.findings if finding.code in yaml_pitfalls.CODES]


class InvalidWorld(ValueError):
    def __init__(self, findings: list[Finding], name: str = "") -> None:
        prefix = f"{name}:" if name else "line "
        super().__init__("\n".join(f"{prefix}{finding}" for finding in findings))
        self.findings = findings


def load_world(path: Path) -> World:
    loaded = read_file(path)
    if loaded.world is None:
        raise InvalidWorld(loaded.findings, str(path))
    return loaded.world


def read_file(path: Path) -> LoadResult:
    with path.open("rb") as file:
        return read_world(file.read(MAX_BYTES + 1))


def read_world(data: bytes) -> LoadResult:
    try:
        root, findings = parse(data)
        _require_mapping(root)
    except Unreadable as fault:
        return LoadResult(None, {}, [fault.finding])
    warnings = yaml_pitfalls.fix_and_report(root)
    return replace(_read(root, findings, warnings), unfinished=UNFINISHED.encode() in data[:_HEAD])


def read_document(document: Document) -> LoadResult:
    """Check a document that is in no file, such as a draft. Findings have paths, not lines."""
    return _read(Node.of(document), [], [])


def _read(root: Node, findings: list[Finding], warnings: list[Finding]) -> LoadResult:
    document = plain_value(root, WORLD, findings)
    world, faults = _validate(document, root)
    located = (
        _locate(finding, root) for finding in chain(faults, check(document, world), warnings)
    )
    findings = _sorted_findings(chain(findings, located))
    loads = not any(finding.stops_loading for finding in findings)
    return LoadResult(world if loads else None, document, findings)


def _require_mapping(root: Node) -> None:
    fix = "Start it with format: 1, then id:, title: and the rest, each on its own line."
    if root.value is None:
        raise Unreadable("empty-file", 1, "The file is empty.", fix)
    if not isinstance(root.value, dict):
        raise Unreadable("not-a-world", root.line, "The file is not a mapping of keys.", fix)


def plain_value(node: Node, shape: Shape, findings: list[Finding]) -> Any:
    value = node.value
    if isinstance(value, dict):
        return {key: plain_value(child, shape.child(key), findings) for key, child in value.items()}
    if isinstance(value, list):
        return [plain_value(child, shape.child(0), findings) for child in value]
    if value is not None and shape.is_text:
        return node.source  # so the password 0417 is not the number 417
    if isinstance(value, float) and not math.isfinite(value):
        message = "This is read as infinity or not-a-number, which cannot be stored."
        findings.append(error("bad-number", (), message, "Put it in quotes.", node.line))
    return value


def _validate(document: Document, root: Node) -> tuple[World | None, Iterable[Finding]]:
    try:
        return World.model_validate(document), ()
    except ValidationError as failure:
        return None, shape_errors(failure, root)


def _locate(finding: Finding, root: Node) -> Finding:
    location, node = root.find(finding.location)
    return replace(finding, location=location, line=node.line)


def _sorted_findings(found: Iterator[Finding]) -> list[Finding]:
    """Sort findings by line, without duplicates, and cap their number."""
    findings = list(dict.fromkeys(islice(found, MAX_FINDINGS)))
    unknown = {finding.location for finding in findings if finding.code == "unknown-id"}
    findings = [f for f in findings if f.code != "bad-id" or f.location not in unknown]
    findings.sort(key=lambda finding: finding.line)
    # Warnings are found last, so a flood of them hides no error and must not become one.
    if unlisted := next(found, None):
        message = f"Only the first {MAX_FINDINGS:,} findings are listed."
        fix = "Fix these and check again."
        findings.append(replace(unlisted, code="too-many", location=(), message=message, fix=fix))
    return findings
