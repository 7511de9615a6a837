"""The player's own search of their story."""

from dataclasses import dataclass

import numpy as np

from game.memory.cues import Cues
from game.memory.recall.index_cache import load_record
from game.memory.recall.scoring import ActionSearch
from game.models import Campaign

MOST_FOUND = 20
_BY_WORDS = 5


@dataclass(frozen=True)
class Found:
    turn: int
    voice: str
    text: str


def search(campaign: Campaign, query: str) -> list[Found]:
    """The best first, from the whole story. What holds the very words comes before the rest."""
    cues = Cues(query)
    record = load_record(campaign.pk, cues.embedder, campaign.latest.number + 1)
    if record is None:
        return []
    action = ActionSearch(record, cues)
    scores = _BY_WORDS * action.signs["words"] + action.signs["meaning"]
    exact = np.array([query.casefold() in text.casefold() for _, text in record.spoken])
    matching = np.flatnonzero((exact | action.run().bears) & record.original).tolist()
    best = sorted(matching, key=lambda at: (not exact[at], -scores[at]))[:MOST_FOUND]
    return [Found(record.turn(at), *record.spoken[at]) for at in best]
