"""Lorebook entries and story cards, which differ mostly in what their fields are called."""

import re
from collections.abc import Collection
from typing import Any

from worlds.importers.content import Entry
from worlds.importers.fields import Fields, folded
from worlds.importers.keys import (
    as_pattern,
    plain_keys,
    split_keys,
    split_lone_key,
    without_ampersands,
)
from worlds.importers.macros import DECORATOR
from worlds.importers.report import Report, Unconvertible, changed, left_out
from worlds.importers.text_cleanup import ORDERS

MAX_ENTRIES = 10_000
TEXT_FIELDS = ("content", "value", "text", "entry")

_TYPES = {
    "places": ("location", "place", "region", "city", "town", "landmark", "building"),
    "cast": ("character", "npc", "person", "people", "companion"),
    "factions": ("faction", "organization", "organisation", "guild"),
    "items": ("item", "object", "weapon", "armor", "armour", "artifact", "artefact", "equipment"),
}
_SECTIONS = {name: section for section, names in _TYPES.items() for name in names}
_APPLIED = ("activate", "dont_activate", "additional_keys")
_ORDERS_TITLE = re.compile(r"\W*(jailbreak|system prompt|post.history instructions)\W*", re.I)

_NOT_RECORDS = left_out("Entries that were not a set of fields")
_DISABLED = left_out("Disabled entries")
_BLANK = left_out("Entries with no text")
_SECONDARY = left_out("Secondary keys, so a main key alone brings up")
_AS_LORE = changed("Types of card that became lore")


def read_entries(
    records: list[Any],
    report: Report,
    *,
    typed: bool = False,
    closed_categories: Collection[str] = (),
) -> list[Entry]:
    if len(records) > MAX_ENTRIES:
        raise Unconvertible(f"There are more than {MAX_ENTRIES:,} entries. Export them in parts.")
    entries = []
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            report.note(_NOT_RECORDS, f"entry {number}")
            continue
        fields = Fields(record, report)
        entry = _entry(fields, typed)
        if _is_wanted(entry, fields, entry.label or f"entry {number}", closed_categories):
            entries.append(entry)
        fields.close()
    return entries


def _entry(fields: Fields, typed: bool) -> Entry:
    fields.expect(*TEXT_FIELDS)
    title = fields.text("title", "displayName", "name", "comment")
    text = fields.text(*TEXT_FIELDS)
    decorators = _decorators(text)
    written = _written_keys(fields) + split_keys(decorators.get("additional_keys", ""))
    keys = plain_keys(written, fields.report)
    return Entry(
        title=title,
        text=DECORATOR.sub(lambda line: "" if _name(line) in _APPLIED else line[0], text).strip(),
        keys=keys or ([title] if title and (written or typed) else []),
        # Whatever use_regex says: SillyTavern sets that on every entry.
        always=fields.flag("constant", "forceActivation", "alwaysActive")
        or "activate" in decorators,
        section=_section(fields) if typed else "lore",
        switched_off="dont_activate" in decorators and "activate" not in decorators,
    )


def _decorators(text: str) -> dict[str, str]:
    """A V3 entry's `@@name value` lines. The first of a name counts."""
    return {_name(line): line[2] for line in reversed(list(DECORATOR.finditer(text)))}


def _name(decorator: re.Match[str]) -> str:
    return decorator[1].lstrip("@").lower()


def _written_keys(fields: Fields) -> list[str]:
    names = ("keys", "key", "keywords")
    is_list = isinstance(fields.peek(*names), list)
    keys = fields.texts(*names)
    if fields.flag("use_regex"):
        keys = list(map(as_pattern, keys))
    if len(keys) == 1:
        keys = split_lone_key(keys[0], fields.report) if is_list else split_keys(keys[0])
    is_novelai = fields.has("displayName", "forceActivation")
    return [without_ampersands(key, fields.report) for key in keys] if is_novelai else keys


def _section(fields: Fields) -> str:
    kind = fields.text("type").lower()
    section = _SECTIONS.get(folded(kind).removesuffix("s"), "lore")
    if kind and section == "lore":
        fields.report.note(_AS_LORE, kind)
    return section


def _is_wanted(entry: Entry, fields: Fields, label: str, closed: Collection[str]) -> bool:
    enabled, disabled = fields.flag("enabled", default=True), fields.flag("disable", "disabled")
    category = fields.peek("category")
    never = fields.peek("probability") in (0, "0") and fields.flag("useProbability")
    is_closed = category and str(category) in closed
    faults = {
        _DISABLED: disabled or not enabled or entry.switched_off or never or is_closed,
        _BLANK: not entry.text and not (entry.title and entry.section != "lore"),
        ORDERS: _ORDERS_TITLE.fullmatch(entry.title),
    }
    if reason := next((topic for topic, holds in faults.items() if holds), None):
        fields.report.note(reason, label)
    elif fields.texts("secondary_keys", "keysecondary"):
        fields.report.note(_SECONDARY, label)
    return reason is None
