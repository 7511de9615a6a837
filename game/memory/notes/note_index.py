"""A campaign's working notes as arrays, kept in this process so that all can be scored at once."""

import threading
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.memory.packed_vectors import restore
from game.memory.rows import Past
from game.models import Note

_CAMPAIGNS_KEPT = 256
_SINCE = """
    SELECT number, text, minutes, importance, emotion, tags,
           CASE WHEN embedder = %(embedder)s AND length(vector) = (%(size)s + 1) / 2 THEN vector END
    FROM {rows} AND number > %(after)s ORDER BY number, id
"""


class Jotted(NamedTuple):
    number: int
    text: str
    minutes: int
    importance: int
    emotion: int
    tags: list[str]


@dataclass(frozen=True)
class Shelf:
    """In story order. A note with no vector from this embedder has a row of zeros."""

    notes: list[Jotted]
    weights: NDArray[np.float32]  # importance and emotion
    vectors: list[NDArray[np.float32]]  # in blocks, so that adding some copies none
    positions: dict[str, list[int]]  # by tag

    def tagged(self, tags: list[str]) -> NDArray[np.bool_]:
        found = np.zeros(len(self.notes), bool)
        for tag in tags:
            found[self.positions.get(tag, [])] = True
        return found

    def plus(self, rows: list[tuple[Jotted, bytes | None]], size: int) -> "Shelf":
        if not rows:
            return self
        added = defaultdict(list)
        vectors = np.zeros((len(rows), size), np.float32)
        for at, (note, sent) in enumerate(rows):
            vectors[at] = restore(sent, size) if sent else 0
            for tag in note.tags:
                added[tag].append(len(self.notes) + at)
        weights = np.array([(note.importance, note.emotion) for note, _ in rows], np.float32)
        return Shelf(
            [*self.notes, *(note for note, _ in rows)],
            np.concatenate([self.weights, weights]),
            [*self.vectors, vectors],
            self.positions | {tag: self.positions.get(tag, []) + at for tag, at in added.items()},
        )


_EMPTY = Shelf([], np.zeros((0, 2), np.float32), [], {})
# Fewer than this are read again each time, so that the blocks stay few.
_BLOCK = 32


class _Keeper:
    def __init__(self) -> None:
        self.settled = _EMPTY
        self.lock = threading.Lock()


def shelf_of(past: Past, embedder: str, size: int) -> Shelf:
    """`size` is the length of this embedder's vectors, or 0 if none is to be compared."""
    keeper = _keeper(past.campaign.pk, past.campaign.revision, embedder, size)
    with keeper.lock:
        kept = keeper.settled
        after = kept.notes[-1].number if kept.notes else -1
        if after >= past.before:  # an author is looking back at an earlier turn
            kept, after = _EMPTY, -1
        found = past.select(Note, _SINCE, after=after, embedder=embedder, size=size)
        rows = [(Jotted._make(columns[:-1]), columns[-1]) for columns in found]
        ripe = _ripe(rows, size)
        if ripe >= _BLOCK and kept is keeper.settled:
            kept = keeper.settled = kept.plus(rows[:ripe], size)
            rows = rows[ripe:]
        return kept.plus(rows, size)


def _ripe(rows: list[tuple[Jotted, bytes | None]], size: int) -> int:
    """How many can no longer change: those with their vectors, from before the latest turn."""
    changing = (note.number for note, sent in rows if size and not sent)
    limit = next(changing, rows[-1][0].number if rows else 0)
    return sum(note.number < limit for note, _ in rows)


@lru_cache(maxsize=_CAMPAIGNS_KEPT)
def _keeper(*key: object) -> _Keeper:
    """A rewind raises the revision, and so starts afresh."""
    return _Keeper()
