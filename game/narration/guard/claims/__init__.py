"""One module for each family of claim. Each yields the claims that contradict the record."""

from typing import NamedTuple


class Violation(NamedTuple):
    kind: str
    about: frozenset[str] = frozenset()  # the ids of what it concerns
