"""Keeps stories' indexes in this process, and checks them against PostgreSQL at every use."""

import threading
from collections import OrderedDict
from dataclasses import dataclass
from uuid import UUID

from game.memory.recall.stored_rounds import FINGERPRINT, read_rounds
from game.memory.recall.story_index import StoryIndex
from game.models.sql import select

MOST_BYTES = 96_000_000
# How far back to read again after a rewind, before giving up and reading the whole story.
_USUAL_REWIND = 64

_FINISHED = """
    t.campaign_id = %(campaign)s AND t.on_line AND t.number < %(before)s
    AND t.stage IN ('done', 'retelling')
"""
_CHANGES = f"""
    SELECT (SELECT {FINGERPRINT} FROM game_turn t WHERE {_FINISHED} ORDER BY number DESC LIMIT 1),
           min(number), coalesce(max(id), %(seen)s)
    FROM game_turnindex WHERE campaign_id = %(campaign)s AND id > %(seen)s
"""


@dataclass(frozen=True)
class _Entry:
    index: StoryIndex
    fingerprints: dict[int, str]  # by turn number, in order
    newest_row: int

    @property
    def end(self) -> int:
        return next(reversed(self.fingerprints), -1) + 1


_EMPTY = _Entry(StoryIndex.of([]), {}, 0)
_entries: OrderedDict[tuple[UUID, str], _Entry] = OrderedDict()
_lock = threading.Lock()


def load_index(campaign_id: UUID, embedder: str, before: int) -> StoryIndex:
    """The finished rounds on the line below `before`, with this embedder's vectors.

    Turns form a tree, so while a cached turn is on the line and unchanged, so are all before it.
    An index row that was written since adds only vectors and a setting.
    """
    key = campaign_id, embedder
    cached = _entries.get(key, _EMPTY)
    asked = {"campaign": campaign_id, "before": before, "seen": cached.newest_row}
    [(last, first_written, newest_row)] = select(_CHANGES, asked)
    keep = min(before, cached.end, before if first_written is None else first_written)
    if keep == cached.end and last == cached.fingerprints.get(cached.end - 1):
        entry = _Entry(cached.index, cached.fingerprints, newest_row)
    else:
        entry = _Entry(*_read_from(cached, keep, campaign_id, embedder, before), newest_row)
    with _lock:
        _entries[key] = entry
        _entries.move_to_end(key)
        if entry.index is not cached.index:
            _evict()
    return entry.index


def _read_from(
    cached: _Entry, keep: int, campaign_id: UUID, embedder: str, before: int
) -> tuple[StoryIndex, dict[int, str]]:
    """Keep the rounds below `keep`, if the last of them is unchanged, and read the rest."""
    condition = f"{_FINISHED} AND t.number >= %(start)s"
    for start in (keep, keep - _USUAL_REWIND):
        if start - 1 not in cached.fingerprints:
            break
        # The turn to check is read with the rest, so that no rewind can come between.
        rounds = read_rounds(
            condition, embedder, campaign=campaign_id, before=before, start=start - 1
        )
        if rounds and rounds[0].fingerprint == cached.fingerprints[start - 1]:
            kept = {number: x for number, x in cached.fingerprints.items() if number < start}
            later = StoryIndex.of([each.round for each in rounds[1:]])
            added = {each.round.number: each.fingerprint for each in rounds}
            return cached.index.spliced(start, later), kept | added
    rounds = read_rounds(condition, embedder, campaign=campaign_id, before=before, start=0)
    index = StoryIndex.of([each.round for each in rounds])
    return index, {each.round.number: each.fingerprint for each in rounds}


def _evict() -> None:
    """Drop the stories that were used longest ago, but never the one in use."""
    excess = sum(each.index.memory_bytes for each in _entries.values()) - MOST_BYTES
    while excess > 0 and len(_entries) > 1:
        excess -= _entries.popitem(last=False)[1].index.memory_bytes
