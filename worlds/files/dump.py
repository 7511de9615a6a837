"""Writes a document as YAML that is easy to read, and means the same in YAML 1.1 and 1.2."""

import json
import re
from hashlib import sha256
from typing import Any

import yaml

from worlds.files.scalars import resolve
from worlds.spec.shapes import Document

WIDTH = 100
LONGEST_INLINE = 70

_ODD_LINE_BREAK = re.compile("[\r\x85\u2028\u2029]")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def text(self, value: str) -> yaml.Node:
        style = None
        if _ODD_LINE_BREAK.search(value) or resolve(value) != value:
            style = '"'
        elif "\n" in value:
            style = "|"
        return self.represent_scalar("tag:yaml.org,2002:str", value, style)

    def entries(self, value: list[Any]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", value, _fits_inline(value))

    def mapping(self, value: Document) -> yaml.Node:
        numbers = all(isinstance(item, int) for item in value.values())
        inline = numbers and _fits_inline(list(value))
        return self.represent_mapping("tag:yaml.org,2002:map", value, inline)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.entries)
_Dumper.add_representer(dict, _Dumper.mapping)


def write_world(document: Document | list[Any]) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=WIDTH)


def content_hash(document: Document) -> str:
    return sha256(json.dumps(document).encode()).hexdigest()


def _fits_inline(values: list[Any]) -> bool:
    if any(isinstance(value, dict | list) for value in values):
        return False
    return len(", ".join(map(str, values))) <= LONGEST_INLINE
