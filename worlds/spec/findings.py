"""A check's finding about a world: what is wrong, where, and how to fix it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal
from unicodedata import normalize

from rapidfuzz import process
from rapidfuzz.distance import OSA

from worlds.spec.shapes import Location

LEAST_SIMILARITY = 0.6


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    severity: Literal["error", "warning"]
    location: Location
    message: str
    fix: str
    line: int = 1
    playable: bool = False  # an error that only keeps the world from being published

    @property
    def stops_loading(self) -> bool:
        return self.severity == "error" and not self.playable

    @property
    def path(self) -> str:
        return path_of(self.location)

    def __str__(self) -> str:
        place = f"{self.path}: " if self.location else ""
        return f"{self.line}: {self.severity} {self.code}: {place}{self.message} {self.fix}"


def path_of(location: Location) -> str:
    """Format a location as `places.quay.exits[2].to`, counting entries from 1."""
    steps = (f"[{s + 1}]" if isinstance(s, int) else f".{short(s)}" for s in location)
    return "".join(steps).removeprefix(".")


def error(code: str, location: Location, message: str, fix: str, line: int = 1) -> Finding:
    return Finding(code, "error", location, message, fix, line)


def blocker(code: str, location: Location, message: str, fix: str) -> Finding:
    """Make an error that stops a world from being published, though its draft loads and plays."""
    return Finding(code, "error", location, message, fix, playable=True)


def warning(code: str, location: Location, message: str, fix: str) -> Finding:
    return Finding(code, "warning", location, message, fix)


def short(text: object) -> str:
    """Truncate and escape an author's text for one line of a terminal."""
    whole = str(text)
    return printable(whole[:80]) + "…" * (len(whole) > 80)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def closest(word: str, options: Collection[str]) -> str | None:
    match = process.extractOne(
        word[:100],
        list(options),
        scorer=OSA.normalized_similarity,
        processor=lambda text: normalize("NFKC", text).lower(),
        score_cutoff=LEAST_SIMILARITY,
    )
    return match[0] if match else None
