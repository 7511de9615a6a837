"""A world's document while things are added to it. Nothing that it had is ever replaced."""

from copy import deepcopy
from typing import Any

from worlds.importers.content import Entry
from worlds.importers.ids import Ids
from worlds.importers.report import Report, changed, left_out
from worlds.importers.text_cleanup import pieces
from worlds.spec.shapes import Document

# A brief drops lore an entry at a time, so a long one would never fit.
LONGEST_LORE = 4000

_SPLIT = changed("Long entries were split into several with the same keys")
_OVERFLOW = changed("Text too long for its field goes on in lore")
_REPEATED = left_out("Entries that the world already had, word for word")


class Draft:
    def __init__(self, document: Document, report: Report) -> None:
        self.document = deepcopy(document)
        self.report = report
        self.added: dict[str, list[Any]] = {}
        sections = (each for each in document.values() if isinstance(each, dict))
        self._ids = Ids(key for section in sections for key in section)
        self._lore = {repr(each) for each in document.get("lore") or ()}

    def add(self, section: str, record: Document) -> str:
        key = self._ids.new(record["name"], section.removesuffix("s"))
        self.document[section] = self.document.get(section) or {}
        self.document[section][key] = filled(record)
        self.added.setdefault(section, []).append(key)
        return key

    def add_lore(self, entry: Entry) -> bool:
        """Add a lore entry. Return False if the world has it already."""
        records = _lore_records(entry)
        if records and all(repr(each) in self._lore for each in records):
            self.report.note(_REPEATED, entry.label)
            return False
        if len(records) > 1:
            self.report.note(_SPLIT, entry.label)
        for record in records:
            self._lore.add(repr(record))
            self.document["lore"] = self.document.get("lore") or []
            self.document["lore"].append(record)
            self.added.setdefault("lore", []).append(record)
        return True

    def fit(self, text: str, longest: int, title: str, keys: list[str]) -> str:
        """Return as much of the text as fits, and add the rest as lore (always on, if keyless)."""
        head = next(pieces(text, longest), "")
        if rest := text.removeprefix(head).strip():
            self.report.note(_OVERFLOW, title)
            self.add_lore(Entry(title, rest, keys, always=not keys))
        return head


def filled(record: Document) -> Document:
    return {key: value for key, value in record.items() if value}


def _lore_records(entry: Entry) -> list[Document]:
    texts = list(pieces(entry.text, LONGEST_LORE))
    numbers = [f" ({n})" * (len(texts) > 1) for n in range(1, len(texts) + 1)]
    titles = [entry.title and entry.title + number for number in numbers]
    return [
        filled({"title": title, "keys": list(entry.keys), "always": entry.always, "text": text})
        for title, text in zip(titles, texts, strict=True)
    ]
