"""Makes turns' index rows, and gives them new vectors when the embedder comes back or changes."""

from collections.abc import Sequence
from itertools import islice

from game.engine.state import State
from game.llm.embedder import Embedder, configured_embedder
from game.memory.cues import setting_of
from game.memory.packed_vectors import embed_packed, tolerating_failure
from game.memory.recall.passages import analyze, checksum, passage_texts, speeches_of
from game.memory.recall.stored_rounds import read_rounds
from game.models import Turn, TurnIndex
from game.models.sql import execute

_REWRITE = """
    UPDATE game_turnindex SET id = DEFAULT, checksum = %s, passages = %s, words = %s, names = %s,
        vectors = %s, embedder = %s
    WHERE id = %s
"""


def build_index(turns: Sequence[tuple[Turn, State]]) -> list[TurnIndex]:
    """An unsaved row for each turn and the state after it. Call with no transaction."""
    rows, texts = [], []
    for turn, state in turns:
        speeches = speeches_of(turn, turn.narration)
        analysis = analyze(speeches)
        texts.append(passage_texts(speeches, analysis.passages))
        rows.append(
            TurnIndex(
                campaign_id=turn.campaign_id,
                turn=turn,
                number=turn.number,
                checksum=checksum(speeches),
                setting=" ".join(setting_of(state)),
                **analysis._asdict(),
            )
        )
    if embedder := configured_embedder():
        with tolerating_failure(embedder):
            for row, vectors in zip(rows, _embed_rounds(embedder, texts), strict=True):
                row.vectors, row.embedder = vectors, embedder.name
    return rows


def embed_again(embedder: Embedder, row_ids: Sequence[int]) -> None:
    """Rewrite these rows, unless they are deleted meanwhile. Raises ModelError."""
    owners = "t.id = ANY(ARRAY(SELECT turn_id FROM game_turnindex WHERE id = ANY(%(ids)s)))"
    stored = read_rounds(owners, embedder.name, ids=[*row_ids])
    texts = [passage_texts(x.round.speeches, x.round.analysis.passages) for x in stored]
    for (row_id, _, each), vectors in zip(stored, _embed_rounds(embedder, texts), strict=True):
        execute(_REWRITE, [checksum(each.speeches), *each.analysis, vectors, embedder.name, row_id])


def _embed_rounds(embedder: Embedder, rounds: Sequence[Sequence[str]]) -> list[bytes]:
    vectors = iter(embed_packed(embedder, [text for texts in rounds for text in texts]))
    return [b"".join(islice(vectors, len(texts))) for texts in rounds]
