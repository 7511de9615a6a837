"""Reads `petrel, wick` as the list that its author meant."""

import re

# Semicolons and line breaks count too. A comma inside a number, as in 4,417, does not.
_COMMA = re.compile(r"(?<!\d)[,，]|[,，](?!\d{1,3}(?!\d))|[、،;；\n]")


def split_at_commas(text: str) -> list[str]:
    return [entry.strip() for entry in _COMMA.split(text) if entry.strip()]
