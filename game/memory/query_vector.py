"""The query vector for a turn, which notes and lore are compared with."""

import numpy as np

from game.llm.embedder import Vector
from game.memory.cues import Cues

LEADS_WEIGHT = 0.3


def scene_vector(cues: Cues) -> Vector:
    """Empty with no embedder."""
    weighted = ((cues.action_vector, 1), (cues.leads_vector, LEADS_WEIGHT))
    vectors = [vector * weight for vector, weight in weighted if vector is not None]
    total: Vector = np.sum(vectors, axis=0) if vectors else np.zeros(0, np.float32)
    return total
