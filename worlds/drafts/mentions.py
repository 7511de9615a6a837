"""Finds and renames the ids in a draft's conditions, effects and verbs."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from django.db.models import Model

from worlds.drafts.index import Index, RowField
from worlds.drafts.tables import section_models
from worlds.models import columns as c
from worlds.spec import vocabulary as words
from worlds.spec.vocabulary import Signature

UNDECLARED = (words.FLAG, words.COUNTER)

_CALL = re.compile(r"\b(\w+)\s*\(([^()]*)\)")
_SEVERAL_SECTIONS = {
    words.DESTINATION: ("places",),
    words.FOE: ("cast", "bestiary"),
    words.ANYTHING: ("items", "cast", "bestiary", "places"),
}


@dataclass(frozen=True)
class Name:
    """An id and its position in a text. The parser keeps no positions, so it cannot rename."""

    function: str
    kind: str
    slug: str
    start: int
    end: int

    @property
    def sections(self) -> tuple[str, ...]:
        return sections_of(self.kind)

    def replaced(self, source: str, slug: str) -> str:
        return source[: self.start] + slug + source[self.end :]


def sections_of(kind: str) -> tuple[str, ...]:
    """Return the sections that an argument's id may come from, counting flags and counters."""
    is_section = kind in section_models() or kind in UNDECLARED
    return _SEVERAL_SECTIONS.get(kind, (kind,) if is_section else ())


def names_in(source: str, signatures: Mapping[str, Signature]) -> Iterator[Name]:
    """Yield the ids in a text, in order. The text need not parse."""
    for call in _CALL.finditer(source):
        function, start = call[1].lower(), call.start(2)
        kinds = signatures.get(function, Signature()).kinds
        for argument, kind in zip(call[2].split(","), kinds, strict=False):
            slug = argument.strip()
            is_keyword = (kind, slug.lower()) == (words.DESTINATION, words.NOWHERE)
            if slug and sections_of(kind) and not is_keyword:
                at = start + argument.index(slug)
                yield Name(function, kind, slug.lower(), at, at + len(slug))
            start += len(argument) + 1


@cache
def code_columns(model: type[Model]) -> list[c.Code]:
    return [field for field in model._meta.fields if isinstance(field, c.Code)]


def mentions(index: Index) -> Iterator[tuple[RowField, Name]]:
    for row in index.rows.values():
        for column in code_columns(type(row)):
            for name in names_in(getattr(row, column.name), column.signatures):
                yield RowField(row, column.name), name


def rename(index: Index, section: str, old: str, new: str) -> int:
    """Returns how many fields changed.

    `look(well)` means an item or a place. While one of them is still called that, it is left.
    """
    changed = set()
    for row_field, name in reversed(list(mentions(index))):
        others = (other for other in name.sections if other != section)
        if name.slug != old or section not in name.sections:
            continue
        if not any(index.named(other, old) for other in others):
            setattr(
                row_field.row,
                row_field.column,
                name.replaced(getattr(row_field.row, row_field.column), new),
            )
            changed.add(row_field)
    for row_field in changed:
        row_field.row.save(update_fields=[row_field.column])
    return len(changed)
