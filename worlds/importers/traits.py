"""Tells a card's prose, which players may read, from its notes, which are for the narrator."""

import re

from worlds.importers.prose import clean

_LONGEST_TRAIT = 3  # words, on average, between the commas of a list
# A bracket, bullet or heading, or a label as in `Age: 24`, `body= "tall"` and `Mind("dry")`.
_NOTATION = re.compile(
    r"[\[\]{}<#•+]|[-*] |[\w'’*/-]{1,40}( [\w'’*/&-]{1,40}){0,3}( ?[:：=]|\(| \(\")"
)
_LIST_MARK = re.compile("[,;+、，]")


def split_traits(text: str) -> tuple[str, str]:
    """The lines that are prose, and those that are notation or a list of traits."""
    prose, traits, depth = list[str](), list[str](), 0
    for line in text.split("\n"):
        is_trait = depth > 0 or _is_trait(line.strip())
        (traits if is_trait else prose).append(line)
        if is_trait and line.strip():
            depth = max(0, depth + sum(map(line.count, "[{")) - sum(map(line.count, "]}")))
        else:
            depth = 0  # a bracket that is never closed ends with its paragraph
    return clean("\n".join(prose)), clean("\n".join(traits))


def _is_trait(line: str) -> bool:
    if _NOTATION.match(line):
        return True
    items = _LIST_MARK.split(line)
    is_a_sentence = line.endswith(("。", "！", "？")) or " is " in items[0]
    return len(items) > 2 and len(line.split()) < _LONGEST_TRAIT * len(items) and not is_a_sentence
