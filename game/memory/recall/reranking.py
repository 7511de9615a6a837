"""Has the reranker read the likeliest blocks, when a question's answer is in doubt."""

import logging
from dataclasses import replace

import numpy as np

from game.llm import ModelError
from game.llm.reranker import Reranker, configured_reranker
from game.memory.recall.scoring import Search, softmax, weighted
from game.memory.recall.story_index import Scores, StoryIndex, best_places
from game.models.sql import release_connection

RERANK_WEIGHTS = {"first guess": 0.63, "reranker": 0.23}
# Reading takes about 17 ms for each 1,000 characters.
MOST_CHARACTERS = 6000
_MOST_BLOCKS = 40
# There is no doubt if this much of the chance lies in text that will be handed over anyway.
_SURE, _SURE_WITHIN = 0.97, 2000
_LEAST_CHANCE = 1e-12

logger = logging.getLogger(__name__)


def rerank(index: StoryIndex, question: str, found: Search) -> Search:
    """`found` comes back unchanged if there is no doubt, or no reranker."""
    reranker, chances = configured_reranker(), index.by_block(found.passages, found.probability)
    if reranker is None or not reranker.downloaded:
        return found
    if chances[_likeliest(index, chances, _SURE_WITHIN)].sum() >= _SURE:
        return found
    release_connection()
    try:
        features = rerank_features(reranker, index, question, chances)
    except ModelError as error:
        logger.warning("Recall goes on without the reranker. %s", error)
        return found
    factors = softmax(weighted(features, RERANK_WEIGHTS)) / np.maximum(chances, _LEAST_CHANCE)
    blocks = index.blocks[found.passages]
    return replace(found, probability=found.probability * factors[blocks])


def rerank_features(
    reranker: Reranker, index: StoryIndex, question: str, chances: Scores
) -> dict[str, Scores]:
    """For each block of the story."""
    blocks, starts = _likeliest(index, chances, MOST_CHARACTERS), index.block_starts
    texts = [" ".join(index.texts[starts[block] : starts[block + 1]]) for block in blocks]
    given = np.array(reranker.score(question, texts))
    scores = np.zeros_like(chances)
    scores[blocks] = given - given.min()
    return {"first guess": np.log(chances + _LEAST_CHANCE), "reranker": scores}


def _likeliest(index: StoryIndex, chances: Scores, characters: int) -> list[int]:
    best = best_places(chances, _MOST_BLOCKS)
    best = best[np.argsort(-chances[best])]
    lengths = index.block_offsets[best + 1] - index.block_offsets[best]
    return [*best[np.cumsum(lengths) <= characters].tolist()]
