"""Splits a card's prose, which players may read, from its notes for the narrator."""

import re

from worlds.importers.text_cleanup import clean

_LONGEST_TRAIT = 3  # words, on average, between the commas of a list
# A bracket, bullet or heading, or a label as in `Age: 24`, `body= "tall"` and `Mind("dry")`.
_NOTATION = re.compile(
    r"[\[\]{}<#•+]|[-*] |[\w'’*/-]{1,40}( [\w'’*/&-]{1,40}){0,3}( ?[:：=]|\(| \(\")"
)
_LIST_MARK = re.compile("[,;+、，]")
_SIGN_OF_A_CLAUSE = re.compile(r"\b(is|was|he|she|they) ", re.IGNORECASE)
_LABEL_OF_PROSE = re.compile(r"(description|appearance|looks) ?: *", re.IGNORECASE)


def split_traits(text: str) -> tuple[str, str]:
    """The lines that are prose, and those that are notation or a list of traits."""
    prose, traits, depth = list[str](), list[str](), 0
    for line in text.split("\n"):
        unlabelled = _without_label(line.strip())
        is_trait = depth > 0 or _is_trait(unlabelled)
        (traits if is_trait else prose).append(line if is_trait else unlabelled)
        if is_trait and line.strip():
            depth = max(0, depth + sum(map(line.count, "[{")) - sum(map(line.count, "]}")))
        else:
            depth = 0  # a bracket that is never closed ends with its paragraph
    return clean("\n".join(prose)), clean("\n".join(traits))


def _without_label(line: str) -> str:
    """`Appearance: She is tall.` is prose, and `Appearance: tall` is not."""
    label = _LABEL_OF_PROSE.match(line)
    return line[label.end() :] if label and _is_a_sentence(line) else line


def _is_trait(line: str) -> bool:
    if _NOTATION.match(line):
        return True
    items = _LIST_MARK.split(line)
    is_a_sentence = _is_a_sentence(line) or " is " in items[0]
    return len(items) > 2 and len(line.split()) < _LONGEST_TRAIT * len(items) and not is_a_sentence


def _is_a_sentence(line: str) -> bool:
    if line.endswith((".", "!", "?")):
        return bool(_SIGN_OF_A_CLAUSE.search(line))
    return line.endswith(("。", "！", "？"))
