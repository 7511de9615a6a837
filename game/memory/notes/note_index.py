"""The working notes that a prompt can choose from, as arrays cached in this process."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.llm.embedder import Vector
from game.memory.packed_vectors import Packed, packed_size, similarity, unpack
from game.memory.pending import pending_turns
from game.memory.rows import Past
from game.models import Note

# So that a long story costs no more than a short one. Recall still searches every turn.
LATEST_NOTES = 256
IMPORTANT_NOTES = 256
_CAMPAIGNS_CACHED = 512
_COLUMNS = "id, number, text, minutes, importance, emotion, tags, embedder, vector"
_CANDIDATES = f"""
    SELECT DISTINCT ON (number, id) * FROM (
        (SELECT {_COLUMNS} FROM {{rows}} ORDER BY number DESC, id DESC LIMIT %(latest)s)
        UNION ALL
        (SELECT {_COLUMNS} FROM {{rows}} ORDER BY importance DESC, number DESC LIMIT %(important)s)
    ) notes ORDER BY number, id
"""


@dataclass(frozen=True, slots=True)
class IndexedNote:
    number: int
    text: str
    minutes: int


class NoteIndex:
    """Every array has a row for each of `notes`, which are in story order."""

    def __init__(self, past: Past, embedder: str) -> None:
        rows = past.select(Note, _CANDIDATES, latest=LATEST_NOTES, important=IMPORTANT_NOTES)
        self.key = _key(past, embedder)
        self.notes: list[IndexedNote] = []
        weights, tagged = [], defaultdict(list)
        vectors: dict[int, dict[int, bytes]] = defaultdict(dict)
        for at, (_, number, text, minutes, *weight, tags, made_by, vector) in enumerate(rows):
            self.notes.append(IndexedNote(number, text, minutes))
            weights.append(weight)
            for tag in tags:
                tagged[tag].append(at)
            if vector and made_by == embedder:
                vectors[len(vector)][at] = vector
        self.importance, self.emotion = np.array(weights, np.float32).reshape(-1, 2).T
        self._tagged = dict(tagged)
        # By length, since another model can come to answer under an embedder's name.
        self._vectors = {size: _stacked(each) for size, each in vectors.items()}
        self.lacks_vectors = bool(embedder) and sum(map(len, vectors.values())) < len(rows)

    def tagged(self, tags: list[str]) -> NDArray[np.bool_]:
        found = np.zeros(len(self.notes), bool)
        for tag in tags:
            found[self._tagged.get(tag, [])] = True
        return found

    def similarity(self, vector: Vector) -> Vector:
        """A note that has no vector of this kind gets 0."""
        scores = np.zeros(len(self.notes), np.float32)
        if stacked := self._vectors.get(packed_size(vector)):
            positions, packed = stacked
            scores[positions] = similarity(unpack(packed), vector)
        return scores


def load_notes(past: Past, embedder: str) -> NoteIndex:
    """`past` must end before the latest turn, whose memory can still be written again."""
    slot = _cache_slot(past.campaign.pk)
    for cached in slot:
        if cached.key == _key(past, embedder):
            return cached
    # Asked first, so that a batch which is stored in between is not taken for read.
    is_stored = not pending_turns(past.campaign).filter(number__lt=past.before).exists()
    index = NoteIndex(past, embedder)
    if is_stored and not index.lacks_vectors:
        slot[:] = [index]
    return index


def _key(past: Past, embedder: str) -> tuple[int, int, str]:
    """A rewind raises the revision, so no cached note outlives its turn."""
    return past.campaign.revision, past.before, embedder


def _stacked(vectors: dict[int, bytes]) -> tuple[NDArray[np.intp], Packed]:
    packed = np.frombuffer(b"".join(vectors.values()), np.uint8)
    return np.array(list(vectors)), packed.reshape(len(vectors), -1)


@lru_cache(maxsize=_CAMPAIGNS_CACHED)
def _cache_slot(campaign_id: object) -> list[NoteIndex]:
    return []
