"""The author's lore, which is added to the narrator's prompt by its keys or by its meaning."""

import logging
from collections.abc import Iterator
from itertools import islice

from game.engine.gate import narrator_gate, player_gate
from game.engine.play import Play
from game.engine.state import State
from game.llm import ModelError
from game.llm.embedder import Vector, configured_embedder
from game.memory.cues import Cues
from game.memory.packed_vectors import BATCH
from game.memory.phrases import phrases_in
from game.memory.query_vector import scene_vector
from game.memory.recollection import Layer, Recollection
from game.models import LoreVector
from game.models.sql import release_connection, select
from worlds.models import WorldVersion

MOST = 8
MOST_BY_MEANING = 2
NEAR_ENOUGH = 0.38
_ALWAYS = "The author marked it always"
_MADE = "SELECT position FROM game_lorevector WHERE version_id = %s AND embedder = %s"
_NEAREST = """
    SELECT position, inner_product(vector, %s::vector) AS likeness FROM game_lorevector
    WHERE version_id = %s AND embedder = %s AND vector_dims(vector) = %s
    ORDER BY likeness DESC LIMIT %s
"""

logger = logging.getLogger(__name__)


def choose_lore(version: WorldVersion, play: Play, cues: Cues, told: str) -> list[Recollection]:
    """Choose the entries for a prompt. `told` is the authored text of this turn."""
    gate, lore = narrator_gate(play.world, play.state).broad, play.world.lore
    reasons: dict[int, str] = {}
    for position, why in _candidates(version, play, cues, told) if lore else ():
        if play.holds(lore[position].when):
            reasons.setdefault(position, why)
    texts = ((gate.text(play.text(lore[at].text)), why) for at, why in reasons.items())
    return [
        Recollection(Layer.LORE, text, why, worth=-rank, vital=why == _ALWAYS)
        for rank, (text, why) in enumerate(islice((each for each in texts if each[0]), MOST))
    ]


def embed_lore(version: WorldVersion) -> None:
    """Embed the entries that have no vector yet. Call with no transaction."""
    world, embedder = version.spec, configured_embedder()
    if not (embedder and world.lore):
        return
    made = {position for [position] in select(_MADE, [version.pk, embedder.name])}
    missing = [position for position in range(len(world.lore)) if position not in made]
    # An embedding server is a model too, and is told no secret.
    gate = player_gate(world, State())
    for start in range(0, len(missing), BATCH):
        positions = missing[start : start + BATCH]
        entries = (world.lore[position] for position in positions)
        parts = ([each.title or "", *(variant.text for variant in each.text)] for each in entries)
        release_connection()
        try:
            vectors = embedder.embed([gate.text("\n".join(each)) or "…" for each in parts])
        except ModelError as error:
            logger.info("Lore joins by its keys alone, as the embedder failed. %s", error)
            return
        rows = (
            LoreVector(version=version, embedder=embedder.name, position=position, vector=vector)
            for position, vector in zip(positions, vectors, strict=True)
        )
        LoreVector.objects.bulk_create(rows, ignore_conflicts=True)


def _candidates(
    version: WorldVersion, play: Play, cues: Cues, told: str
) -> Iterator[tuple[int, str]]:
    lore = list(enumerate(play.world.lore))
    yield from ((position, _ALWAYS) for position, x in lore if x.always)
    for text in (cues.action, "\n".join([told, cues.place, *cues.people])):
        found = phrases_in(text, (key for _, entry in lore for key in entry.keys))
        for position, entry in lore if found else ():
            if key := next((key for key in entry.keys if key in found), None):
                yield position, f"Its key “{key}” came up"
    if len(vector := scene_vector(cues)):
        asked = [_as_text(vector), version.pk, cues.embedder, len(vector), MOST_BY_MEANING]
        for position, likeness in select(_NEAREST, asked):
            if likeness >= NEAR_ENOUGH:
                yield position, f"Near in meaning ({likeness:.2f})"


def _as_text(vector: Vector) -> str:
    """In pgvector's notation."""
    return f"[{','.join(['%.5f'] * len(vector))}]" % tuple(vector.tolist())
