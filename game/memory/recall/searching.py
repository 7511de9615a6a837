"""The player's own search of their story."""

from dataclasses import dataclass

import numpy as np

from game.memory.cues import Cues
from game.memory.recall.index_cache import load_index
from game.memory.recall.passages import Voice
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
    cues, wanted = Cues(query), query.casefold()
    index = load_index(campaign.pk, cues.embedder, campaign.latest.number + 1)
    if not index:
        return []
    action = ActionSearch(index, cues)
    scores, relevant = np.zeros(len(index)), np.zeros(len(index), bool)
    scores[action.passages] = _BY_WORDS * action.features["words"] + action.features["meaning"]
    relevant[action.passages] = action.relevant
    exact = np.array([wanted in text.casefold() for text in index.texts])
    matching = np.flatnonzero((exact | relevant) & index.original).tolist()
    best = sorted(matching, key=lambda at: (not exact[at], -scores[at]))[:MOST_FOUND]
    voices = index.columns["voice"]
    return [
        Found(int(index.numbers[at]), Voice(voices[at]).name.lower(), index.texts[at])
        for at in best
    ]
