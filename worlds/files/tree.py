"""Builds a tree that knows its lines from libyaml's events, stopping as soon as a limit is hit.

PyYAML's own loaders speak YAML 1.1, let a duplicate key win silently and bound nothing.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

import yaml

from worlds.files.scalars import Scalar, resolve
from worlds.spec.findings import Finding, error, short
from worlds.spec.shapes import Location

MAX_BYTES = 10 * 1024 * 1024
MAX_DEPTH = 40
MAX_VALUES = 1_000_000
MAX_ALIASED_VALUES = 100_000

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"[ \t]+#.*")
_INDENT = re.compile(r"[ -]*")
_STANDARD = "tag:yaml.org,2002:"
_TEXT_TAGS = {"!", f"{_STANDARD}str"}
_TAGS = {
    None,
    *_TEXT_TAGS,
    *(_STANDARD + n for n in ("map", "seq", "int", "float", "bool", "null")),
}


class Unreadable(Exception):
    """A fault after which the rest of the file cannot be understood."""

    def __init__(self, code: str, line: int, message: str, fix: str) -> None:
        self.finding = error(code, (), message, fix, line)


def too_deep(line: int) -> Unreadable:
    message = f"Lists and mappings nest more than {MAX_DEPTH} deep."
    return Unreadable("too-deep", line, message, "Flatten them, or close an open bracket.")


@dataclass(slots=True)
class Node:
    value: "dict[str, Node] | list[Node] | Scalar"
    line: int
    source: str = ""
    braced: bool = False
    quoted: bool = False
    comment: str = ""  # what follows an unquoted value, with the space before the #

    @classmethod
    def of(cls, value: Any) -> "Node":
        if isinstance(value, dict):
            return cls({key: cls.of(child) for key, child in value.items()}, 1)
        if isinstance(value, list):
            return cls([cls.of(child) for child in value], 1)
        return cls(value, 1, str(value))

    def find(self, location: Location) -> "tuple[Location, Node]":
        """Return the part of a location that exists in the file, and the node there."""
        node, written = self, []
        for step in location:
            children: Any = node.value
            if isinstance(children, list) and isinstance(step, int):
                present = step < len(children)
            else:
                present = isinstance(children, dict) and step in children
            if present:
                node = children[step]
                written.append(step)
            elif step != 0:  # a list of one may be written as that one alone
                break
        return tuple(written), node


@dataclass(frozen=True, slots=True)
class _Anchor:
    node: Node
    values: int
    characters: int
    height: int


class TreeBuilder:
    def __init__(self, text: str) -> None:
        self.findings: list[Finding] = []
        self._parser: Any = yaml.CBaseLoader(text)
        self._lines = _LINE_BREAK.split(text) if "#" in text else []
        self._anchors: dict[str, _Anchor] = {}
        self._values = self._aliased = self._characters = self._deepest = 0

    def build(self) -> Node:
        self._parser.get_event()
        root = self._document()
        while root.value is None and not self._parser.check_event(yaml.StreamEndEvent):
            root = self._document()
        while not self._parser.check_event(yaml.StreamEndEvent):
            if (extra := self._document()).value is not None:
                message = "A second document starts here, and a file holds one world."
                fix = "Remove the --- above this line, or split the file."
                self.findings.append(error("several-documents", (), message, fix, extra.line))
                break
        return root

    def _document(self) -> Node:
        if self._parser.check_event(yaml.StreamEndEvent):
            return Node(None, 1)
        self._parser.get_event()
        root = self._node(0)
        self._parser.get_event()
        return root

    def _node(self, depth: int) -> Node:
        event = self._parser.get_event()
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line, depth)
        if not event.anchor:
            return self._content(event, line, depth)
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        node = self._content(event, line, depth)
        self._anchors[event.anchor] = _Anchor(
            node, self._values - values, self._characters - characters, self._deepest - depth
        )
        self._deepest = max(deepest, self._deepest)
        return node

    def _content(self, event: Any, line: int, depth: int) -> Node:
        self._count(1, depth, line)
        if event.tag not in _TAGS:
            message = f"World files have no tag {short(event.tag.replace(_STANDARD, '!!'))}."
            fix = "Remove it, or put text that starts with ! in quotes."
            self.findings.append(error("custom-tag", (), message, fix, line))
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, line)
        if isinstance(event, yaml.MappingStartEvent):
            return Node(self._mapping(depth + 1), line, braced=bool(event.flow_style))
        entries = []
        while not self._parser.check_event(yaml.SequenceEndEvent):
            entries.append(self._node(depth + 1))
        self._parser.get_event()
        return Node(entries, line)

    def _scalar(self, event: Any, line: int) -> Node:
        source = event.value
        self._characters += len(source)
        if "\0" in source:
            message = "This text holds a NUL character, which cannot be stored."
            self.findings.append(error("bad-character", (), message, "Remove the \\0.", line))
        is_text = event.tag in _TEXT_TAGS if event.tag else event.style
        value, comment = source if is_text else resolve(source), self._comment_after(event)
        return Node(value, line, source, quoted=bool(event.style), comment=comment)

    def _comment_after(self, event: Any) -> str:
        """Return the comment on the value's last line, or on an indented line after it."""
        start, end = event.start_mark, event.end_mark
        if event.style or end.line >= len(self._lines):
            return ""
        if comment := _COMMENT.match(self._lines[end.line], end.column):
            return comment[0].rstrip()
        below = "".join(self._lines[end.line + 1 : end.line + 2])
        if not (event.value and _COMMENT.match(below)):
            return ""
        margin = len(_INDENT.findall(self._lines[start.line])[0])
        begins_a_line = not self._lines[start.line][: start.column].strip()
        goes_on = below.index("#") >= (margin if begins_a_line else margin + 1)
        return f" {below.strip()}" if goes_on else ""

    def _mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while not self._parser.check_event(yaml.MappingEndEvent):
            quoted = getattr(self._parser.peek_event(), "style", None)
            key, node = self._node(depth), self._node(depth)
            node.line = key.line
            if key.source == "<<" and not quoted:
                merged = self._merged(node) | merged
            elif self._is_new_key(key, own):
                own[key.source] = node
        self._parser.get_event()
        return merged | own

    def _is_new_key(self, key: Node, earlier: dict[str, Node]) -> bool:
        if isinstance(key.value, dict | list):
            message = "A key must be text, and this one is a list or a mapping."
            fix = "Put text that starts with { or [ in quotes."
            self.findings.append(error("bad-key", (), message, fix, key.line))
            return False
        if first := earlier.get(key.source):
            message = f'"{short(key.source)}" is already given on line {first.line}.'
            fix = "Rename one, or join the two."
            self.findings.append(error("duplicate-key", (), message, fix, key.line))
        return not first

    def _merged(self, node: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(source.value, dict):
                fix = "Point it at a mapping, as in <<: *defaults."
                raise Unreadable("syntax", node.line, "Only a mapping can be merged with <<.", fix)
            for key, child in source.value.items():
                merged.setdefault(key, child)
        return merged

    def _alias(self, name: str, line: int, depth: int) -> Node:
        if not (anchor := self._anchors.get(name)):
            message = f"*{short(name)} repeats something that is not complete above this line."
            fix = f"Mark it with &{short(name)} first, or put text that starts with * in quotes."
            raise Unreadable("syntax", line, message, fix)
        self._aliased += anchor.values
        self._characters += anchor.characters
        if self._aliased > MAX_ALIASED_VALUES or self._characters > MAX_BYTES:
            message = f"Aliases expand to over {MAX_ALIASED_VALUES:,} values or 10 MB of text."
            raise Unreadable("too-many-aliases", line, message, "Repeat less with * and <<.")
        self._count(anchor.values, depth + anchor.height, line)
        return replace(anchor.node, line=line)

    def _count(self, values: int, depth: int, line: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise too_deep(line)
        if self._values > MAX_VALUES:
            message = f"The file holds more than {MAX_VALUES:,} keys and values."
            raise Unreadable("too-large", line, message, "Split the story into several worlds.")
