"""Reads JSON within limits, and explains its errors to authors."""

import json
from collections import Counter
from functools import partial
from typing import Any

from worlds.files.tree import MAX_DEPTH
from worlds.importers.report import Report, Unconvertible, left_out

MAX_JSON_BYTES = 20 * 1024 * 1024
MAX_MARKS = 1_000_000

_TOO_DEEP = f"The JSON nests more than {MAX_DEPTH} levels deep, which no card or lorebook does."
_REPEATED = left_out("All but the last value of a field that is written twice")


def decode(data: bytes, report: Report) -> object:
    _require_small(data)
    try:
        # Not strict, because people who edit a card by hand put real line breaks in its text.
        value = json.loads(data, strict=False, object_pairs_hook=partial(_mapping, report))
    except UnicodeDecodeError as fault:
        line = data.count(b"\n", 0, fault.start) + 1
        message = f"Line {line} is not UTF-8 text. If this is JSON, save it as UTF-8."
        raise Unconvertible(message) from fault
    except json.JSONDecodeError as fault:
        raise Unconvertible(_explained(fault)) from fault
    except ValueError as fault:
        raise Unconvertible("The JSON holds a number thousands of digits long.") from fault
    except RecursionError as fault:
        raise Unconvertible(_TOO_DEEP) from fault
    _require_shallow(value)
    return value


def _require_small(data: bytes) -> None:
    if len(data) > MAX_JSON_BYTES:
        raise Unconvertible("The JSON is larger than 20 MB. Export it in parts.")
    if sum(map(data.count, (b",", b"[", b"{"))) > MAX_MARKS:
        raise Unconvertible(
            f"The JSON has more than {MAX_MARKS:,} commas and brackets. Export it in parts."
        )


def _mapping(report: Report, pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        counts = Counter(name for name, _ in pairs)
        report.note(_REPEATED, *(name for name in mapping if counts[name] > 1))
    return mapping


def _explained(fault: json.JSONDecodeError) -> str:
    text, place = fault.doc.strip(), f"line {fault.lineno}, column {fault.colno}"
    if not text:
        return "It is empty."
    if text.startswith("```"):
        return "Remove the ``` lines around the JSON."
    if not text.startswith(("{", "[", "//", "/*")):
        return "This is not JSON, which starts with { or [, nor a PNG or a CHARX archive."
    if fault.msg.startswith("Unterminated") or not fault.doc[fault.pos :].strip():
        return f"The JSON is truncated: it stops unfinished after {place}. Export it again."
    rest = fault.doc[fault.pos :].lstrip(", \t\r\n")
    if rest.startswith(("//", "/*", "#")):
        return f"JSON cannot hold comments. Remove the one at {place}."
    if rest.startswith(("}", "]")) and fault.doc[: fault.pos + 1].rstrip("}] \t\r\n")[-1:] == ",":
        return f"The JSON has a comma with nothing after it, just before {place}. Remove it."
    return f"The JSON has a mistake at {place}: {fault.msg}."


def _require_shallow(value: object) -> None:
    level: list[Any] = [value]
    for _ in range(MAX_DEPTH + 1):
        holders = (each for each in level if isinstance(each, dict | list))
        level = [x for each in holders for x in (each.values() if isinstance(each, dict) else each)]
    if level:
        raise Unconvertible(_TOO_DEEP)
