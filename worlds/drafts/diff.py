"""Lists the changes between two documents of a world, under the forms' labels."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, Literal

from django.db.models import ManyToOneRel, Model
from django.utils.text import Truncator, capfirst

from worlds.drafts.tables import field_for, is_embedded
from worlds.drafts.to_document import canonical
from worlds.models import World
from worlds.spec.shapes import WORLD, Document, Shape, members

Breadcrumbs = tuple[str, ...]
Kind = Literal["added", "removed", "changed", "renamed", "reordered"]

_NAME_KEYS = ("name", "title", "label", "to", "act", "ending", "keys", "text")
_WORDS = re.compile(r"\w+|\s+|.")


@dataclass(frozen=True)
class Change:
    breadcrumbs: Breadcrumbs
    kind: Kind
    before: str = ""
    after: str = ""

    @property
    def pieces(self) -> list[tuple[str, str]]:
        """The text word by word, each piece marked `del`, `ins`, or not at all."""
        old, new = _WORDS.findall(self.before), _WORDS.findall(self.after)
        pieces = []
        for step, i, j, k, m in SequenceMatcher(None, old, new).get_opcodes():
            marked = [("", old[i:j])] if step == "equal" else [("del", old[i:j]), ("ins", new[k:m])]
            pieces += [(mark, "".join(words)) for mark, words in marked if words]
        return pieces


def compare(old: Document, new: Document) -> list[Change]:
    return list(_record(World, WORLD, canonical(old), canonical(new), ()))


def _record(
    model: type[Model], shape: Shape, old: Any, new: Any, breadcrumbs: Breadcrumbs, prefix: str = ""
) -> Iterator[Change]:
    for key in {**new, **old}:
        before, after, inner = old.get(key), new.get(key), shape.keys.get(key)
        if json.dumps(before) == json.dumps(after):  # unlike ==, this notices a new order
            continue
        if inner is None:
            yield from _value(before, after, (*breadcrumbs, key))
        elif is_embedded(model, key, inner):
            yield from _record(model, inner, before or {}, after or {}, breadcrumbs, f"{key}_")
        elif isinstance(field := field_for(model, key, prefix), ManyToOneRel):
            yield from _entries(field.related_model, inner, before, after, breadcrumbs)
        else:
            yield from _value(before, after, (*breadcrumbs, str(capfirst(field.verbose_name))))


def _entries(
    model: Any, shape: Shape, old: Any, new: Any, breadcrumbs: Breadcrumbs
) -> Iterator[Change]:
    inner = shape.child("") if shape.kind is dict else shape.single
    whole = (*breadcrumbs, str(capfirst(model._meta.verbose_name_plural)))
    if not inner.keys:
        yield from _value(old, new, whole)
        return
    if shape.kind is dict or "id" in inner.keys:
        old, new = _by_id(old), _by_id(new)
        pairs = _matched(old, new)
        kept = [[key for key in one if key in other] for one, other in ((old, new), (new, old))]
        if kept[0] != kept[1]:
            yield Change(whole, "reordered", ", ".join(kept[0]), ", ".join(kept[1]))
    else:
        old, new = (dict(enumerate(_records(model, each))) for each in (old, new))
        pairs = _aligned(old, new)
    for was, now in pairs:
        before, after = old.get(was), new.get(now)
        called = _entry_name(after or before or {}, was if now is None else now)
        here = (*breadcrumbs, f"{capfirst(model._meta.verbose_name)} “{called}”")
        if before is None or after is None:
            kind: Kind = "added" if before is None else "removed"
            yield Change(here, kind, _text(before), _text(after))
            continue
        if isinstance(was, str) and was != now:
            yield Change(here, "renamed", was, now)
        yield from _record(model, inner, before, after, here)


def _by_id(value: Any) -> Document:
    if isinstance(value, list):
        return {each["id"]: {k: v for k, v in each.items() if k != "id"} for each in value}
    return members(value)


def _records(model: Any, value: Any) -> list[Document]:
    entries = value if isinstance(value, list) else filter(None, [value])
    return [each if isinstance(each, dict) else {model.value_column: each} for each in entries]


def _matched(old: Document, new: Document) -> Iterator[tuple[Any, Any]]:
    """Pair entries by id. A removed and an added entry with one name count as a rename."""
    gone = {key: _entry_name(entry, key) for key, entry in old.items() if key not in new}
    for key, entry in new.items():
        same = (k for k, name in gone.items() if name == _entry_name(entry, key) or old[k] == entry)
        was = key if key in old else next(same, None)
        gone.pop(was or "", None)
        yield was, key
    yield from ((key, None) for key in gone)


def _aligned(old: dict[int, Any], new: dict[int, Any]) -> Iterator[tuple[Any, Any]]:
    texts = ([json.dumps(entry) for entry in each.values()] for each in (old, new))
    for step, i, j, k, m in SequenceMatcher(None, next(texts), next(texts)).get_opcodes():
        if step != "equal":
            yield from zip_longest(range(i, j), range(k, m))


def _entry_name(entry: Document, key: object) -> str:
    names = _NAME_KEYS[:3] if isinstance(key, str) else _NAME_KEYS
    called = next((_text(entry[name]) for name in names if entry.get(name)), str(key))
    return Truncator(called.partition("\n")[0]).chars(60)


def _value(old: Any, new: Any, breadcrumbs: Breadcrumbs) -> Iterator[Change]:
    before, after = _text(old), _text(new)
    if before != after:
        yield Change(breadcrumbs, "changed", before, after)


def _text(value: Any) -> str:
    if isinstance(value, dict):
        lines = ((key, _text(item)) for key, item in value.items())
        return "\n".join(f"{key}:{_nested(text)}" for key, text in lines)
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).strip()


def _nested(text: str) -> str:
    return f"\n{text}".replace("\n", "\n    ") if "\n" in text else f" {text}"
