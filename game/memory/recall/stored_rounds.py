"""Reads turns' text together with their index rows, in one query, so that the two agree."""

import json
from typing import Any, NamedTuple

from game.memory.recall.passages import Analysis, analyze, checksum, speeches_of
from game.memory.recall.story_index import IndexedRound
from game.models import Turn
from game.models.sql import select
from worlds.spec.sentences import Sentence, join_sentences

# It differs between any two turns, and changes with a turn's text.
FINGERPRINT = """
    md5(concat(t.id, (SELECT sentences FROM game_telling WHERE id = t.telling_id)))
"""

_ROUNDS = f"""
    SELECT i.id, {FINGERPRINT}, t.number, t.input, t.choice, t.party::text,
           (SELECT sentences::text FROM game_telling WHERE id = t.telling_id),
           i.checksum, i.passages, i.words, i.names, coalesce(i.setting, ''),
           CASE WHEN i.embedder = %(embedder)s THEN i.vectors ELSE '' END
    FROM game_turn t LEFT JOIN LATERAL (
        SELECT * FROM game_turnindex WHERE turn_id = t.id LIMIT 1
    ) i ON true
    WHERE {{condition}} ORDER BY t.number
"""


class StoredRound(NamedTuple):
    row_id: int | None
    fingerprint: str
    round: IndexedRound


def read_rounds(condition: str, embedder: str, **values: object) -> list[StoredRound]:
    """The turns `t` that meet an SQL condition, with this embedder's vectors if they have any."""
    rows = select(_ROUNDS.format(condition=condition), {"embedder": embedder, **values})
    return [StoredRound(row_id, mark, _round(*rest)) for row_id, mark, *rest in rows]


def _round(number: int, sent: str, choice: str, party: str, told: str, *row: Any) -> IndexedRound:
    turn = Turn(input=sent, choice=choice, party=party and json.loads(party))
    speeches = speeches_of(turn, join_sentences(Sentence(*x) for x in json.loads(told or "[]")))
    stored_checksum, *columns, setting, vectors = row
    analysis = Analysis(*columns) if stored_checksum == checksum(speeches) else analyze(speeches)
    return IndexedRound(number, speeches, analysis, setting, vectors)
