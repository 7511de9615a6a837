"""Gives notes and turns' index rows their vectors, when they are made or else later."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from uuid import UUID

from django.db.models import Count

from game.llm.embedder import Embedder, configured_embedder
from game.memory.packed_vectors import BATCH, embed_packed, tolerating_failure
from game.memory.recall.indexing import embed_again
from game.models import Note, TurnIndex
from game.models.sql import select

# How many rows of each kind one job catches up on.
CATCH_UP = 64

# Two ranges can use the index, where `<>` would read the whole campaign.
_MISSING = """
    WITH missing AS MATERIALIZED (
        SELECT id, turn_id FROM {table} WHERE campaign_id = %(campaign)s
        AND (embedder < %(embedder)s OR embedder > %(embedder)s)
    )
    SELECT id FROM missing WHERE (SELECT on_line FROM game_turn t WHERE t.id = turn_id)
    ORDER BY id DESC LIMIT %(most)s
"""


def embed_rows(notes: Sequence[Note]) -> None:
    """Fill in unsaved notes' vectors, if the embedder is up. Call with no transaction."""
    if notes and (embedder := configured_embedder()):
        with tolerating_failure(embedder):
            vectors = embed_packed(embedder, [note.text for note in notes])
            for note, vector in zip(notes, vectors, strict=True):
                note.vector, note.embedder = vector, embedder.name


def embed_missing(campaign_id: UUID) -> int:
    """Embed a bounded number of rows of each kind, and say how many. Call with no transaction."""
    embedder, done = configured_embedder(), 0
    if embedder is None:
        return 0
    asked = {"campaign": campaign_id, "embedder": embedder.name, "most": CATCH_UP}
    with tolerating_failure(embedder):
        for kind, embed in _KINDS.items():
            if missing := select(_MISSING.format(table=kind._meta.db_table), asked):
                embed(embedder, [row_id for [row_id] in missing])
                done += len(missing)
    return done


def reindex(embedder: Embedder) -> Iterator[int]:
    """Embed every row again, and yield the size of each batch. Raises ModelError."""
    for kind, embed in _KINDS.items():
        ids = list(kind.objects.order_by("campaign", "pk").values_list("pk", flat=True))
        for batch in (ids[at : at + BATCH] for at in range(0, len(ids), BATCH)):
            embed(embedder, batch)
            yield len(batch)


def rows_by_embedder() -> Counter[str]:
    """How many rows each embedder has made vectors for; "" counts those that have none."""
    counts: Counter[str] = Counter()
    for kind in _KINDS:
        counts.update(dict(kind.objects.order_by().values_list("embedder").annotate(Count("pk"))))
    return counts


def _embed_notes(embedder: Embedder, ids: Sequence[int]) -> None:
    texts = dict(Note.objects.filter(pk__in=ids).values_list("pk", "text"))
    # One row to a statement, so that it cannot deadlock with a deletion.
    for pk, vector in zip(texts, embed_packed(embedder, [*texts.values()]), strict=True):
        Note.objects.filter(pk=pk).update(vector=vector, embedder=embedder.name)


_KINDS: dict[type[Note | TurnIndex], Callable[[Embedder, Sequence[int]], None]] = {
    TurnIndex: embed_again,
    Note: _embed_notes,
}
