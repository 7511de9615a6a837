"""Fits recall's weights to labelled probes, so that they can be tried on stories left out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

import numpy as np

from game.llm.reranker import configured_reranker
from game.memory.recall.reranking import RERANK_WEIGHTS, rerank_features
from game.memory.recall.scoring import QUESTION_WEIGHTS, ActionSearch, softmax
from game.memory.recall.story_index import Integers, Scores, StoryIndex
from tests.benchmarks.recall_cases import Probe

_STEPS = 25

Weights = dict[str, float]
Example = tuple[Mapping[str, Scores], Integers]  # features, and the places that are right


@dataclass(frozen=True)
class Question:
    index: StoryIndex
    text: str
    search: ActionSearch
    evidence: Integers  # passages


def questions_of(index: StoryIndex, probes: Sequence[Probe]) -> Iterator[Question]:
    """Those probes whose evidence is in one place."""
    texts = [" ".join(text.split()) for text in index.texts]
    whole, starts = " ".join(texts), np.cumsum([0, *(len(text) + 1 for text in texts)])
    for probe in probes:
        quoted = " ".join(probe.evidence[0].split())
        if len(probe.evidence) == 1 and (at := whole.find(quoted)) >= 0:
            first, end = starts.searchsorted([at + 1, at + len(quoted)])
            search, places = ActionSearch(index, probe.cues), np.arange(first - 1, end)
            if np.isin(places, search.passages).any():
                yield Question(index, probe.cues.action, search, places)


def fit(questions: Sequence[Question]) -> tuple[Weights, Weights]:
    """The weights for questions, and then for reranking what those find."""
    examples = [
        (x.search.question_features, np.flatnonzero(np.isin(x.search.passages, x.evidence)))
        for x in questions
    ]
    first = _maximize_likelihood([*QUESTION_WEIGHTS], examples)
    if not (reranker := configured_reranker()):
        return first, RERANK_WEIGHTS
    examples = []
    for each in questions:
        found = each.search.run(each.search.question_features, first)
        chances = each.index.by_block(found.passages, found.probability)
        features = rerank_features(reranker, each.index, each.text, chances)
        examples.append((features, np.unique(each.index.blocks[each.evidence])))
    return first, _maximize_likelihood([*RERANK_WEIGHTS], examples)


@contextmanager
def using(first: Weights, reranking: Weights) -> Iterator[None]:
    with patch.dict(QUESTION_WEIGHTS, first), patch.dict(RERANK_WEIGHTS, reranking):
        yield


def _maximize_likelihood(names: list[str], examples: Sequence[Example]) -> Weights:
    """Newton's method from zero, with a unit normal prior. Any of the right places will do."""
    cases = [(np.array([each[x] for x in names], float).T, right) for each, right in examples]

    def assess(weights: Scores) -> tuple[float, Scores]:
        likelihood, slope, curve = -weights @ weights / 2, -weights, np.eye(len(names))
        for features, right in cases:
            chances = softmax(features @ weights)
            expected = chances @ features
            likelihood += np.log(chances[right].sum() + 1e-300)
            slope = slope + softmax(features[right] @ weights) @ features[right] - expected
            curve += (features.T * chances) @ features - np.outer(expected, expected)
        return likelihood, np.linalg.solve(curve, slope)

    weights = np.zeros(len(names))
    best, step = assess(weights)
    for _ in range(_STEPS):
        likelihood, following = assess(weights + step)
        if likelihood > best:
            weights, best, step = weights + step, likelihood, following
        else:
            step = step / 4
        if abs(step).max() < 0.005:
            break
    return dict(zip(names, weights.round(2).tolist(), strict=True))
