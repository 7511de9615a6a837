"""Turns pydantic's errors into findings that an author can act on."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from worlds.files.tree import Node
from worlds.spec.dice import Dice
from worlds.spec.expressions import Call, Condition
from worlds.spec.fields import Effects
from worlds.spec.findings import Finding, closest, error, short
from worlds.spec.shapes import Location, shape_at

MOST_EXPLAINED = 100_000  # pydantic lists all of its errors or none, at a kilobyte each

_EFFECTS: TypeAdapter[Any] = TypeAdapter(Effects)
_PARSER_CODES: dict[type, str] = {Condition: "bad-condition", Call: "bad-verb", Dice: "bad-dice"}
_EXPECTED = {
    "string": ("text", "Write text, in quotes if it holds a colon or starts with [ or {."),
    "int": ("a whole number", "Write digits alone, such as 3, with no quotes."),
    "bool": ("true or false", "Write true or false."),
    "tuple": ("a list", "Start each entry with a dash, or write [one, two]."),
    "dict": ("a mapping", "Write each entry as id: value, with no dash before it."),
    "model": ("a mapping", "Write key: value pairs, using {keys}."),
}
_LIMITS = {
    "greater_than_equal": ("out-of-range", "{value} is too low.", "Write {ge:,} or more."),
    "less_than_equal": ("out-of-range", "{value} is too high.", "Write {le:,} or less."),
    "string_too_long": ("too-long", "This is too long.", "Keep to {max_length:,} characters."),
    "string_too_short": ("empty", "This is blank.", "Write something here."),
    "too_short": ("empty", "This is empty.", "Add at least one entry."),
    "literal_error": (
        "unknown-format",
        "There is no format {value}.",
        "Write format: 1, unquoted.",
    ),
}


def shape_errors(failure: ValidationError, root: Node) -> Iterator[Finding]:
    if failure.error_count() > MOST_EXPLAINED:
        message = f"The file has {failure.error_count():,} errors, too many to list."
        yield error("too-many", (), message, "Check a small part of it first.")
        return
    for detail in failure.errors(include_url=False):
        at, kind, value = detail["loc"], detail["type"], detail["input"]
        if kind == "extra_forbidden":
            yield _unknown_key(at, root)
        elif kind == "missing":
            yield from _missing(at, root)
        elif kind == "value_error":
            yield from _unparsed(at, detail)
        elif kind == "string_pattern_mismatch":
            yield _bad_id(at, str(value))
        elif kind not in _LIMITS:
            yield _wrong_type(root.find(at)[0], kind, value)
        elif not (kind == "too_short" and value):  # not empty: its entries have their own errors
            code, *texts = _LIMITS[kind]
            message, fix = (t.format(value=_describe(value), **detail["ctx"]) for t in texts)
            yield error(code, at, message, fix)


def _unknown_key(at: Location, root: Node) -> Finding:
    key, keys = str(at[-1]), shape_at(at[:-1]).keys
    holder, node = root.find(at[:-1])[1], root.find(at)[1]
    if holder.braced and node.value is None and not node.source:
        message = f'Inside {{ }} a comma ends a value, so "{short(key)}" was read as a key.'
        fix = 'Quote the whole value, as in {do: "gain(potion, 2)"}.'
        return error("split-at-comma", at, message, fix)
    meant = closest(key, keys)
    options = f"Use one of: {', '.join(keys)}. A key of your own starts with x-."
    fix = f'Did you mean "{meant}"?' if meant else options
    return error("unknown-key", at, f'There is no key "{short(key)}" here.', fix)


def _missing(at: Location, root: Node) -> Iterator[Finding]:
    key, keys = at[-1], shape_at(at[:-1]).keys
    written = root.find(at[:-1])[1].value
    strays = [name for name in written if name not in keys] if isinstance(written, dict) else []
    if not any(closest(stray, keys) == key for stray in strays):  # else reported as misspelt
        fix = "Add format: 1." if key == "format" else f"Add {key}: with its value."
        yield error("missing-key", at, f'"{key}" is required here.', fix)


def _unparsed(at: Location, detail: ErrorDetails) -> Iterator[Finding]:
    shape, value = shape_at(at), detail["input"]
    if not shape.is_effects:
        yield _parser_error(_PARSER_CODES.get(shape.kind, "bad-token"), at, detail)
        return
    # Validation stops at the first bad entry of a list, so try each alone.
    for index, entry in enumerate(value if isinstance(value, list) else [value]):
        try:
            _EFFECTS.validate_python([entry])
        except ValidationError as failure:
            yield _parser_error("bad-effect", (*at, index), failure.errors()[0])


def _parser_error(code: str, at: Location, detail: ErrorDetails) -> Finding:
    """The parsers say what is wrong in one sentence, and how to fix it in the rest."""
    said = str(detail["ctx"]["error"])
    if sentences := re.fullmatch(r"(.*?[^ ]\.) ([A-Z].*)", said, re.DOTALL):
        return error(code, at, sentences[1], sentences[2])
    return error(code, at, "This cannot be read.", said)


def _bad_id(at: Location, value: str) -> Finding:
    if at == ("language",):
        message = f'"{short(value)}" is not a language tag.'
        return error("bad-language", at, message, "Write one such as en or pt-BR.")
    example = re.sub(r"[^a-z0-9]+", "_", value.lower()).strip("_") or "old_mill"
    fix = f"Use only a-z, 0-9 and _, as in {short(example)}."
    return error("bad-id", at, f'"{short(value)}" is not an id.', fix)


def _wrong_type(at: Location, kind: str, value: object) -> Finding:
    expected, fix = _EXPECTED.get(kind.split("_")[0], _EXPECTED["string"])
    fix = fix.replace("{keys}", ", ".join(shape_at(at).single.keys))
    return error("wrong-type", at, f"This should be {expected}, not {_describe(value)}.", fix)


def _describe(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a mapping"
    if isinstance(value, str):
        return f'"{short(value)}"'
    return "empty" if value is None else short(value).lower()
