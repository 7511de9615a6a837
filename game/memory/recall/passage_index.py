"""A campaign's passages as arrays, which is how a long story is searched in milliseconds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.llm.embedder import Vector
from game.memory.recall.formatting import label_length

Integers = NDArray[np.int64]
Scores = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Passages are handed over in blocks: all that one voice said in a round, unless it is longer.
LONGEST_BLOCK = 450

_COLUMNS = np.dtype(
    [
        ("number", np.int64),
        ("length", np.int64),
        ("cost", np.int64),  # in characters, with the label if it opens a block
        ("opens_block", np.bool_),
        ("asks", np.bool_),
        ("weight", np.float64),
        ("wording", np.int64),  # the same for passages that have the same words
    ]
)


class Row(NamedTuple):
    number: int
    voice: str
    text: str
    words: str
    names: str
    setting: str
    weight: float
    vector: Vector | None


class Vocabulary(dict[str, int]):
    def __missing__(self, term: str) -> int:
        return self.setdefault(term, len(self))


@dataclass(frozen=True)
class Postings:
    """Which terms each passage holds: `terms` in the order of the passages, `counts` to each."""

    vocabulary: Vocabulary
    terms: Integers
    counts: Integers

    @classmethod
    def of(cls, vocabulary: Vocabulary, texts: Iterable[str]) -> "Postings":
        split = [text.split() for text in texts]
        terms = [vocabulary[term] for each in split for term in each]
        return cls(vocabulary, np.array(terms, np.int64), np.array([*map(len, split)], np.int64))

    @classmethod
    def joined(cls, parts: Sequence["Postings"]) -> "Postings":
        terms = np.concatenate([part.terms for part in parts])
        return cls(parts[0].vocabulary, terms, np.concatenate([part.counts for part in parts]))

    def frequency(self, term: str) -> int:
        known = self.vocabulary.get(term, len(self._frequencies))
        return int(self._frequencies[known]) if known < len(self._frequencies) else 0

    def holding(self, term: str) -> Integers:
        places = np.flatnonzero(self.terms == self.vocabulary.get(term, -1))
        return np.searchsorted(self._ends, places, side="right")

    def within(self, passages: range) -> set[int]:
        start = self._ends[passages.start] - self.counts[passages.start]
        return set(self.terms[start : self._ends[passages.stop - 1]].tolist())

    def idf(self, term: str) -> float:
        """From 0, for a term in every passage, to about 1 for a term in only one."""
        total = len(self.counts) + 1
        return float(np.log(total / (self.frequency(term) + 0.5)) / np.log(total + 1))

    def rarity(self) -> Scores:
        """Each term is worth 1 in all, shared among the passages that hold it."""
        shares = np.append((1 / np.maximum(self._frequencies, 1))[self.terms], 0)
        return np.add.reduceat(shares, self._ends - self.counts) * (self.counts > 0)

    @cached_property
    def _frequencies(self) -> Integers:
        return np.bincount(self.terms)

    @cached_property
    def _ends(self) -> Integers:
        return np.cumsum(self.counts)


class Shelf:
    """The passages of some rounds in a row. It never changes, so threads share it freely."""

    def __init__(self, rows: Sequence[Row], vocabulary: Vocabulary) -> None:
        self.spoken = [(row.voice, row.text) for row in rows]
        self.columns = np.array([*_columns(rows, vocabulary)], _COLUMNS)
        self.words = Postings.of(vocabulary, (row.words for row in rows))
        self.names = Postings.of(vocabulary, (row.names for row in rows))
        self.settings = Postings.of(vocabulary, (row.setting for row in rows))
        sizes = [len(row.vector) for row in rows if row.vector is not None]
        self._vectors = np.full((len(rows), sizes[-1] if sizes else 0), np.nan, np.float32)
        for kept, row in zip(self._vectors, rows, strict=True):
            if row.vector is not None and len(row.vector) == len(kept):
                kept[:] = row.vector
        self.direction: Vector = np.nansum(self._vectors, axis=0)
        self.bytes = self._vectors.nbytes + sum(400 + 3 * len(row.text) for row in rows)

    def likeness(self, vector: Vector) -> Vector:
        """NaN where there is nothing to compare. A server can change size under one name."""
        if self._vectors.shape[1] != len(vector):
            return np.full(len(self.spoken), np.nan, np.float32)
        return self._vectors @ vector


class Record:
    """Shelves end to end, for one search. Passages are known by their place in it."""

    def __init__(self, shelves: Sequence[Shelf]) -> None:
        self._shelves = shelves
        self.spoken: list[tuple[str, str]] = []
        for shelf in shelves:
            self.spoken += shelf.spoken
        self.size = len(self.spoken)
        # Joined as bytes, since NumPy is slow to reconcile named columns.
        self.columns = np.frombuffer(b"".join(s.columns.tobytes() for s in shelves), _COLUMNS)
        self.words = Postings.joined([shelf.words for shelf in shelves])
        self.names = Postings.joined([shelf.names for shelf in shelves])
        self.settings = Postings.joined([shelf.settings for shelf in shelves])
        self._likenesses: dict[bytes, Scores] = {}

    def likeness(self, vector: Vector | None) -> Scores:
        if vector is None:
            return np.full(self.size, np.nan)
        if vector.tobytes() not in self._likenesses:
            self.compare_with(vector)
        return self._likenesses[vector.tobytes()]

    def compare_with(self, *vectors: Vector | None) -> None:
        """Several cost little more than one, since a shelf stays in the processor's cache."""
        known = [vector for vector in vectors if vector is not None]
        by_shelf = [[*map(shelf.likeness, known)] for shelf in self._shelves]
        for vector, parts in zip(known, zip(*by_shelf, strict=True), strict=True):
            self._likenesses[vector.tobytes()] = np.concatenate(parts, dtype=float)

    @cached_property
    def direction(self) -> Vector | None:
        """The sum of its vectors: what the story is about on the whole."""
        known = [shelf.direction for shelf in self._shelves if shelf.direction.size]
        return np.sum([x for x in known if len(x) == len(known[-1])], axis=0) if known else None

    def turn(self, passage: int) -> int:
        return int(self.columns["number"][passage])

    @cached_property
    def novelty(self) -> Scores:
        """How much a passage says that the rest of the story does not."""
        return np.log1p(self.words.rarity())

    @cached_property
    def new_names(self) -> Scores:
        return np.minimum(self.names.rarity(), 1)

    @cached_property
    def original(self) -> Flags:
        """False for stock text after the first time that it is told."""
        wordings, places = self.columns["wording"], np.arange(self.size)
        first = np.full(wordings.max() + 1, self.size)
        np.minimum.at(first, wordings, places)
        return np.asarray(first[wordings] == places)


def _columns(rows: Sequence[Row], vocabulary: Vocabulary) -> Iterable[tuple[Any, ...]]:
    speaking, filled = None, 0
    for row in rows:
        length = len(row.text) + 1
        opens = speaking != (row.number, row.voice) or filled + length > LONGEST_BLOCK
        speaking, filled = (row.number, row.voice), length if opens else filled + length
        cost = length + opens * label_length(row.voice)
        wording = vocabulary[f"{row.voice} {row.words}"]
        yield row.number, length, cost, opens, row.text.endswith(("?", "？")), row.weight, wording
