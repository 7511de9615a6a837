"""A story's passages as arrays. An index never changes, so threads share it freely."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import mode
from typing import Any, NamedTuple

import numpy as np

# Python 3.11's own holds one lock for all instances, so stories would wait on each other.
from django.utils.functional import cached_property
from numpy.typing import ArrayLike, NDArray

from game.memory.packed_vectors import Packed, sign_bits
from game.memory.recall.formatting import label_length
from game.memory.recall.passages import PASSAGE, Analysis, Speech, passage_texts
from game.memory.recall.terms import term_ids

Integers = NDArray[np.int64]
Scores = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Passages are recalled in blocks: all that one voice said in a round, unless it is longer.
LONGEST_BLOCK = 450

_COLUMNS = np.dtype(
    [
        ("number", np.int32),
        ("voice", np.uint8),
        ("length", np.int32),
        ("cost", np.int32),  # in characters, with the label if it opens a block
        ("opens_block", np.bool_),
        ("asks", np.bool_),
        ("embedded", np.bool_),
        ("weight", np.uint8),
        ("wording", np.int64),  # the same for passages that have the same words
    ]
)
_PASSAGE_BITS = 31
_LAST = (1 << _PASSAGE_BITS) - 1
_BYTES_AN_INDEX = 20_000
_BYTES_A_PASSAGE = 160  # a string's overhead, and the arrays that are derived on first use


class IndexedRound(NamedTuple):
    number: int
    speeches: Sequence[Speech]
    analysis: Analysis
    setting: str = ""
    vectors: bytes = b""


@dataclass(frozen=True)
class Postings:
    """Which passages hold which terms: sorted keys, each a term's id and then a passage's place."""

    keys: Integers

    @classmethod
    def of(cls, terms: ArrayLike, counts: ArrayLike) -> "Postings":
        """`terms` is in the order of the passages, and `counts` says how many each has."""
        passages = np.repeat(np.arange(np.size(counts)), np.asarray(counts, int))
        return cls(np.sort(_first_keys(terms) + passages))

    def spliced(self, keep: int, later: "Postings") -> "Postings":
        kept = self.keys[_passages(self.keys) < keep]
        return Postings(np.sort(np.concatenate([kept, later.keys + keep]), kind="stable"))

    def frequencies(self, terms: ArrayLike) -> Integers:
        first = _first_keys(terms)
        return self.keys.searchsorted(first + _LAST, "right") - self.keys.searchsorted(first)

    def holding(self, term: int) -> Integers:
        first = term << _PASSAGE_BITS
        start, end = self.keys.searchsorted([first, first + _LAST])
        return _passages(self.keys[start:end])

    def distances(self, terms: ArrayLike, passages: Integers) -> tuple[Integers, Integers]:
        """For each term and passage, how far back and how far on the term is next found.

        A term that is not found in that direction is further off than any story is long.
        """
        wanted = _first_keys(terms)[:, None] + passages
        after = self.keys.searchsorted(wanted)
        on = self.keys.take(after, mode="clip") - wanted
        back = np.where(on == 0, 0, wanted - self.keys.take(after - 1, mode="clip"))
        return np.where(back < 0, _LAST, back), np.where(on < 0, _LAST, on)

    def rarity(self, size: int) -> Scores:
        """For each passage, the sum of its terms' shares. Each term is worth 1 in all."""
        starts = np.flatnonzero(np.diff(self.keys >> _PASSAGE_BITS, prepend=-1, append=-1))
        counts = np.diff(starts)
        return np.bincount(_passages(self.keys), np.repeat(1 / counts, counts), size).astype(float)


@dataclass(frozen=True)
class StoryIndex:
    """Passages are known by their place in it."""

    texts: list[str]
    columns: NDArray[Any]
    words: Postings
    names: Postings
    settings: Postings
    vectors: Packed
    signs: NDArray[np.uint64]
    # Searches from the scene's leads, which stay the same for turns on end.
    lead_searches: dict[object, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, rounds: Sequence[IndexedRound]) -> "StoryIndex":
        passages, words, names = (b"".join(x.analysis[at] for x in rounds) for at in range(3))
        stored = np.frombuffer(passages, PASSAGE)
        texts = [passage_texts(each.speeches, each.analysis.passages) for each in rounds]
        counts = [*map(len, texts)]
        sizes = [len(x.vectors) / n for x, n in zip(rounds, counts, strict=True) if x.vectors and n]
        # A server's model can change size under one name.
        size = int(mode(reversed(sizes))) if sizes else 0
        rows, vectors, settings = [], [], []
        for each, own in zip(rounds, texts, strict=True):
            embedded = len(each.vectors) == size * len(own) > 0
            rows += _rows(each, own, embedded=embedded)
            vectors.append(each.vectors if embedded else bytes(size * len(own)))
            settings += [term_ids(each.setting.split())] * len(own)
        packed = np.frombuffer(b"".join(vectors), np.uint8).reshape(len(rows), size)
        return cls(
            [text for own in texts for text in own],
            np.array(rows, _COLUMNS),
            Postings.of(np.frombuffer(words, "<u4"), stored["words"]),
            Postings.of(np.frombuffer(names, "<u4"), stored["names"]),
            Postings.of([term for own in settings for term in own], [*map(len, settings)]),
            packed,
            sign_bits(packed),
        )

    def spliced(self, number: int, later: "StoryIndex") -> "StoryIndex":
        """Its own rounds below `number`, followed by those of `later`."""
        keep = int(self.numbers.searchsorted(number))
        columns = np.concatenate([self.columns[:keep], later.columns])
        widest = later if later.vectors.size else self
        vectors = np.zeros((len(columns), widest.vectors.shape[1]), np.uint8)
        signs = np.zeros((len(widest.signs), len(columns)), np.uint64)
        for part, start, end in ((self, 0, keep), (later, keep, len(columns))):
            if part.vectors.shape[1] == vectors.shape[1]:
                vectors[start:end] = part.vectors[: end - start]
                signs[:, start:end] = part.signs[:, : end - start]
            else:
                columns["embedded"][start:end] = False
        return StoryIndex(
            self.texts[:keep] + later.texts,
            columns,
            self.words.spliced(keep, later.words),
            self.names.spliced(keep, later.names),
            self.settings.spliced(keep, later.settings),
            vectors,
            signs,
        )

    def __len__(self) -> int:
        return len(self.texts)

    def idf(self, terms: ArrayLike) -> Scores:
        """From 0, for a term in every passage, to about 1 for a term in only one."""
        total = len(self) + 1
        return np.asarray(np.log(total / (self.words.frequencies(terms) + 0.5)) / np.log(total + 1))

    def by_block(self, passages: Integers, scores: Scores) -> Scores:
        """For each block of the story, the sum of these passages' scores."""
        return np.bincount(self.blocks[passages], scores, self.blocks[-1] + 1).astype(float)

    @cached_property
    def memory_bytes(self) -> int:
        postings = (self.words.keys, self.names.keys, self.settings.keys)
        arrays = sum(each.nbytes for each in (*postings, self.columns, self.vectors, self.signs))
        overhead = _BYTES_AN_INDEX + _BYTES_A_PASSAGE * len(self)
        return arrays + 2 * int(self.columns["length"].sum()) + overhead

    @cached_property
    def numbers(self) -> Integers:
        """Each passage's turn number."""
        return self.columns["number"].astype(np.int64)

    @cached_property
    def blocks(self) -> Integers:
        """Each passage's block."""
        return np.asarray(np.cumsum(self.columns["opens_block"]) - 1)

    @cached_property
    def block_starts(self) -> Integers:
        """Each block's first passage, and then the end of the last."""
        return np.append(np.flatnonzero(self.columns["opens_block"]), len(self))

    @cached_property
    def block_offsets(self) -> Integers:
        """How many characters come before each block, were the whole story recalled."""
        offsets: Integers = np.append(0, np.cumsum(self.columns["cost"]))
        return offsets[self.block_starts]

    @cached_property
    def novelty(self) -> Scores:
        """How much each passage says that the rest of the story does not."""
        return np.log1p(self.words.rarity(len(self)))

    @cached_property
    def new_names(self) -> Scores:
        return np.minimum(self.names.rarity(len(self)), 1)

    @cached_property
    def original(self) -> Flags:
        """False for stock text after the first time that it is told."""
        first = np.zeros(len(self), bool)
        first[np.unique(self.columns["wording"], return_index=True)[1]] = True
        return first


def best_places(scores: NDArray[np.floating], count: int) -> Integers:
    """The places of the highest scores, in no order."""
    return np.argpartition(-scores, min(count, len(scores)) - 1)[:count]


def _first_keys(terms: ArrayLike) -> Integers:
    return np.asarray(terms, np.int64) << _PASSAGE_BITS


def _passages(keys: Integers) -> Integers:
    return keys & _LAST


def _rows(indexed: IndexedRound, texts: list[str], *, embedded: bool) -> list[tuple[int, ...]]:
    rows: list[tuple[int, ...]] = []
    speaking, filled, read = None, 0, 0
    stored = np.frombuffer(indexed.analysis.passages, PASSAGE).tolist()
    for text, (speech, _, _, weight, words, _) in zip(texts, stored, strict=True):
        voice, length = indexed.speeches[speech].voice, len(text) + 1
        opens = speaking != voice or filled + length > LONGEST_BLOCK
        speaking, filled = voice, length if opens else filled + length
        cost, asks = length + opens * label_length(voice), text.endswith(("?", "？"))
        wording = hash(indexed.analysis.words[read : (read := read + 4 * words)]) ^ voice
        rows.append((indexed.number, voice, length, cost, opens, asks, embedded, weight, wording))
    return rows
