"""Reads `petrel, wick` as the list that its author meant."""

import re

# Those inside a number, as in 4,417, do not count.
_COMMA = re.compile(r"(?<!\d),|,(?!\d)|[，、]")


def split_at_commas(text: str) -> list[str]:
    return [entry.strip() for entry in _COMMA.split(text) if entry.strip()]
