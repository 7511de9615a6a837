"""Keeps records in this process, and checks them against PostgreSQL at every use."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import UUID

import numpy as np

from game.memory.recall.passage_index import Record, Row, Shelf, Vocabulary
from game.models.sql import select

# The newest rounds stand on short shelves, since the last shelf is loaded again every turn.
LONG_SHELF, SHORT_SHELF = 64, 4
MOST_BYTES = 96_000_000

# A round's passages are replaced together and its first is embedded last, so that one row tells
# of any change to them. PostgreSQL gives a row a new xmin or ctid whenever it is written.
_MARK = "hashtext(p.embedder || p.xmin || p.ctid) # hashint8(p.id)"
_ON_THE_LINE = """
    FROM game_passage p
    WHERE p.campaign_id = %(campaign)s AND p.number >= %(start)s AND p.number < %(before)s
      AND (SELECT on_line FROM game_turn WHERE game_turn.id = p.turn_id)
"""
_MARKS = f"""
    SELECT number / rounds * rounds, rounds, sum(mark) FROM (
        SELECT p.number, {_MARK} AS mark,
               CASE WHEN p.number < %(newest)s THEN {LONG_SHELF} ELSE {SHORT_SHELF} END AS rounds
        {_ON_THE_LINE} AND p.position = 0
    ) AS firsts GROUP BY 1, 2
"""
_ROWS = f"""
    SELECT p.number, p.voice, p.text, p.words, p.names, p.setting, p.weight,
           CASE WHEN p.embedder = %(embedder)s THEN vector_send(p.vector) END,
           CASE WHEN p.position = 0 THEN {_MARK} ELSE 0 END
    {_ON_THE_LINE} ORDER BY p.number, p.position
"""
# `reindex` comes to a campaign's oldest passage last.
_EPOCH = f"""
    SELECT revision, (
        SELECT {_MARK} FROM game_passage p WHERE p.campaign_id = c.id
        ORDER BY p.number, p.position, p.id LIMIT 1
    ) FROM game_campaign c WHERE c.id = %(campaign)s
"""


class _Kept(NamedTuple):
    mark: int
    shelf: Shelf
    embedded: bool


@dataclass
class _Bookcase:
    """One campaign's shelves, by first round and length.

    Rounds are indexed in order, so a full shelf with all its vectors and a later one after it
    changes only by a rewind or a `reindex`. Those begin a new epoch. Within one, only the rounds
    from `settled` on are checked, and a long story costs the database no more than a short one.
    """

    campaign_id: UUID
    embedder: str
    shelves: dict[tuple[int, int], _Kept] = field(default_factory=dict)
    epoch: list[Any] = field(default_factory=list)
    settled: int = 0
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    lock: threading.Lock = field(default_factory=threading.Lock)
    bytes: int = 0

    def shelves_before(self, before: int) -> list[Shelf]:
        with self.lock:
            epoch, newest = self._query(_EPOCH), before - before % LONG_SHELF
            self._refresh(min(self.settled, newest) if epoch == self.epoch else 0, newest, before)
            self.epoch, self.settled = epoch, self._first_unsettled()
            shelves = [kept.shelf for _, kept in sorted(self.shelves.items())]
            self.bytes = sum(shelf.bytes for shelf in shelves)
            return shelves

    def _refresh(self, since: int, newest: int, before: int) -> None:
        found = self._query(_MARKS, start=since, newest=newest, before=before)
        marks = {(start, rounds): mark for start, rounds, mark in found}
        self.shelves = {
            place: kept
            for place, kept in self.shelves.items()
            if place[0] < since or marks.get(place) == kept.mark
        }
        for start, rounds in marks.keys() - self.shelves.keys():
            self._load(start, rounds, before)

    def _first_unsettled(self) -> int:
        start, last = 0, max(self.shelves, default=None)
        while (place := (start, LONG_SHELF)) in self.shelves and place != last:
            if not self.shelves[place].embedded:
                break
            start += LONG_SHELF
        return start

    def _load(self, start: int, rounds: int, before: int) -> None:
        found = self._query(_ROWS, start=start, before=min(before, start + rounds))
        if found:  # It may have been taken back a moment ago.
            rows = [*map(_row, found)]
            embedded = not self.embedder or all(row.vector is not None for row in rows)
            mark = sum(columns[-1] for columns in found)
            self.shelves[start, rounds] = _Kept(mark, Shelf(rows, self.vocabulary), embedded)

    def _query(self, sql: str, **values: int) -> list[Any]:
        return select(sql, {"campaign": self.campaign_id, "embedder": self.embedder, **values})


_bookcases: OrderedDict[tuple[UUID, str], _Bookcase] = OrderedDict()
_lock = threading.Lock()


def load_record(campaign_id: UUID, embedder: str, before: int) -> Record | None:
    """The rounds on the line below `before`, with this embedder's vectors. None if it is empty."""
    shelves = _bookcase(campaign_id, embedder).shelves_before(before)
    return Record(shelves) if shelves else None


def _bookcase(*key: Any) -> _Bookcase:
    with _lock:
        wanted = _bookcases.pop(key, None) or _Bookcase(*key)
        room = MOST_BYTES - wanted.bytes - sum(each.bytes for each in _bookcases.values())
        while room < 0 and _bookcases:
            room += _bookcases.popitem(last=False)[1].bytes
        _bookcases[key] = wanted
        return wanted


def _row(columns: tuple[Any, ...]) -> Row:
    *plain, sent, _ = columns
    vector = np.frombuffer(sent, ">f4", offset=4) if sent else None
    return Row._make([*plain, vector])
