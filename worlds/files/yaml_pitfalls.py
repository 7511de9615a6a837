"""Valid YAML that does not say what its author meant: text cut at a #, a list with no brackets."""

import re
from collections.abc import Iterator

from worlds.files.tree import Node
from worlds.spec.checks.likely_mistakes import MATCHED_LISTS, comma_in_entry
from worlds.spec.commas import split_at_commas
from worlds.spec.findings import Finding, short, warning
from worlds.spec.shapes import WORLD, Location, Shape

CODES = ("cut-at-hash", "read-as-list")

_NUMBER_OR_TAG = re.compile(r"#[^\s#]|# \d")
_ENDED = re.compile(r"[.!?…。！？][\"'”’)]*$")


def fix_and_report(root: Node) -> list[Finding]:
    return list(_walk(root, WORLD, ()))


def _walk(node: Node, shape: Shape, at: Location) -> Iterator[Finding]:
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from _walk(child, shape.child(key), (*at, key))
            if entries := _meant_as_list(key, child, shape.child(key)):
                # A new node, as an alias may share the old one with a field that is no list.
                listed = [Node(each, child.line, each) for each in entries]
                node.value[key] = Node(listed, child.line)
                yield _read_as_list((*at, key), child.source, entries)
    elif isinstance(node.value, list):
        for index, child in enumerate(node.value):
            yield from _walk(child, shape.child(index), (*at, index))
            if at[-1] in MATCHED_LISTS and shape.is_list_of_names and not child.quoted:
                yield from comma_in_entry((*at, index), child.value)
    elif shape.is_text and not shape.is_id and _is_cut(node, shape.is_prose and "steps" not in at):
        lost = short(node.comment.strip())
        message = f'A # after a space starts a comment, so "{lost}" is left out.'
        fix = "Put the whole text in quotes. If it is a comment, move it to the line above."
        yield warning("cut-at-hash", at, message, fix)


def _is_cut(node: Node, is_prose: bool) -> bool:
    """Whether a # cut the text short: it starts a number or tag, or interrupts a sentence."""
    if not (comment := node.comment.strip()):
        return False
    if _NUMBER_OR_TAG.match(comment):
        return True
    if _ENDED.search(node.source):
        return False
    # Two spaces before the # are the usual way to set a comment off.
    if is_prose and node.comment.startswith(" #"):
        return True
    return " " in node.source and comment[2:3].islower() and bool(_ENDED.search(comment))


def _meant_as_list(key: str, node: Node, shape: Shape) -> list[str]:
    """Whether to split at commas. Quotes prevent it, except in tokens, where it could leak."""
    if not (shape.is_list_of_names and isinstance(node.value, str)) or key == "steps":
        return []
    entries = split_at_commas(node.value)
    return entries if len(entries) > 1 and (key == "tokens" or not node.quoted) else []


def _read_as_list(at: Location, written: str, entries: list[str]) -> Finding:
    message = (
        f'"{short(written)}" was split at each comma or the like, into {len(entries)} entries.'
    )
    fix = f'Write [{short(", ".join(entries))}], or ["{short(written)}"] if it is one.'
    return warning("read-as-list", at, message, fix)
