"""How likely each passage is to be the one wanted, for the action and for each lead apart.

A score is a weighted sum of features, read as log odds. `bench recall` fits the weights for
questions. The others were chosen on its game campaigns.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from django.utils.functional import cached_property

from game.llm.embedder import Vector
from game.memory import packed_vectors
from game.memory.cues import Cues
from game.memory.recall.questions import without_common_names
from game.memory.recall.story_index import Flags, Integers, Scores, StoryIndex, best_places
from game.memory.recall.terms import term_ids, terms

ACTION_WEIGHTS = {
    "words": 0.5,
    "words close by": 0.6,
    "words in the scene": 0.4,
    "meaning": 1.9,
    "meaning close by": 0.2,
    "commonplace": -1.0,
    "length": 0.5,
    "question": -0.4,
    "weight": 0.7,
    "novelty": 3.2,
    "new names": 0.9,
}
# A question says what it is after, so what is merely memorable counts for less.
QUESTION_WEIGHTS = {
    "rare words beside": 0.71,
    "words close by": 0.64,
    "words before": 1.17,
    "words in the scene": 0.96,
    "words in the wider scene": 0.74,
    "meaning": 0.63,
    "meaning close by": -0.26,
    "meaning in the scene": 0.24,
    "topic": 0.15,
    "topic close by": 0.58,
    "best meaning close by": 0.52,
    "commonplace": -0.42,
    "commonplace close by": 0.81,
    "length": 0.35,
    "question": -1.59,
    "weight": 0.37,
    "novelty": 0.79,
    "new names": 0.69,
}
WORD_WEIGHTS = {"words": 4.0, "rare words beside": 4.0, "meaning": 0.5, "novelty": 1.0}
LEAD_WEIGHTS = {"named": 4.0, "in the round": 3.0, "salience": 1.1}
SALIENCE_WEIGHTS = {"weight": 0.5, "novelty": 3.5, "new names": 1.0}

# A story with more passages than this is first narrowed down to about as many.
SHORTLIST = 1200
_AROUND_A_HIT = np.arange(-3, 5)
_SAMPLE = 200
_ROUGH_WORDS = 4.0
_MOST_POSTINGS = 2000
_MOST_TERMS = 24
_MOST_LEADS = 8
_BEST_FOR_A_LEAD = 48
_LEADS_KEPT = 32
# What makes a passage relevant, for the action and for a lead.
_TELLING_WORDS = 0.3
_ALIKE, _STANDS_OUT, _COMMONPLACE_DISCOUNT = 0.2, 2.0, 0.4
_NAMED, _QUEST_NAMED, _SALIENT = 0.4, 0.2, 3.5
# A place or a companion that has been there for more of the story than this marks out nothing.
_MOSTLY_THERE = 0.5
# Having been there counts as this much of its name.
_PRESENT = 0.6


@dataclass(frozen=True)
class Search:
    """The passages that one query found, each one's probability, and whether it is relevant."""

    reason: str
    passages: Integers
    probability: Scores
    relevant: Flags


class ActionSearch:
    """Its arrays have one item for each of `passages`."""

    def __init__(self, index: StoryIndex, cues: Cues) -> None:
        self._index = index
        self._action, self._vector = cues.action, self._comparable(cues.action_vector)
        asked = np.array(term_ids(terms(cues.action)), np.int64)
        self._all_idf, counts = index.idf(asked), index.words.frequencies(asked)
        rarest = np.argsort(counts, kind="stable")[np.count_nonzero(counts == 0) :][:_MOST_TERMS]
        self._terms, self._idf = asked[rarest], self._all_idf[rarest]
        self.passages, self._typical = self._shortlist()
        self._columns = index.columns.take(self.passages)

    def run(self, features: Mapping[str, Scores], weights: Mapping[str, float]) -> Search:
        probability = softmax(weighted(features, weights), self._index.original[self.passages])
        return Search("bears on the action", self.passages, probability, self.relevant)

    @property
    def specificity(self) -> float:
        """About the number of uncommon words in the action."""
        return float(self._all_idf @ self._all_idf)

    @property
    def rarity(self) -> float:
        """Near 1 if the action has a word that the story has used once, and 0 if it has none."""
        return float(self._idf.max(initial=0) ** 2)

    @property
    def relevant(self) -> Flags:
        """Whether each shares an uncommon word with the action, or stands out in meaning."""
        words, features = self.features["words"], self.features
        apart = features["meaning"] - _COMMONPLACE_DISCOUNT * features["commonplace"]
        alike = (self._similarities[0] >= _ALIKE) & (apart >= _STANDS_OUT)
        return alike | (words > 0) & (words >= min(_TELLING_WORDS, self._all_idf.sum() / 2))

    @cached_property
    def features(self) -> dict[str, Scores]:
        index, passages = self._index, self.passages
        meaning, commonplace = map(self._standard_scores, self._similarities)
        back, on = index.words.distances(self._terms, passages)
        near = np.minimum(back, on)
        return {
            "words": self._idf @ (back == 0),
            "rare words beside": self._idf**2 @ (near <= 1),
            "words close by": self._idf @ (near <= 2),
            # An answer follows its question, and seldom repeats it.
            "words before": self._idf @ (back <= 6),
            "words in the scene": self._idf @ (near <= 6),
            "words in the wider scene": self._idf @ (near <= 14),
            "meaning": meaning,
            "meaning close by": smoothed(meaning, 2),
            # Text that is like the whole story is a little like any action, and tells nothing.
            "commonplace": commonplace,
            "length": np.log(self._columns["length"]),
            "question": self._columns["asks"],
            **_salience_features(index, passages),
        }

    @cached_property
    def question_features(self) -> dict[str, Scores]:
        """A question's topic is its meaning without the names that are all over the story."""
        features = self.features
        topic = meaning = features["meaning"]
        nameless = without_common_names(self._index, self._action)
        if self._vector is not None and nameless != self._action:
            topic = self._standard_scores(self._similarity(Cues(nameless).action_vector))
        return features | {
            "meaning in the scene": smoothed(meaning, 6),
            "best meaning close by": highest_nearby(meaning, 3),
            "topic": topic,
            "topic close by": smoothed(topic, 2),
            "commonplace close by": smoothed(features["commonplace"], 2),
        }

    @cached_property
    def _similarities(self) -> tuple[Vector, Vector]:
        """To the action, and to the story as a whole."""
        story = self._baseline.astype(np.float32) @ self._unpacked
        return self._similarity(self._vector), self._unpacked @ story

    def _similarity(self, vector: Vector | None) -> Vector:
        if (vector := self._comparable(vector)) is None:
            return np.zeros(len(self.passages), np.float32)
        return packed_vectors.similarity(self._unpacked, vector)

    def _comparable(self, vector: Vector | None) -> Vector | None:
        size = self._index.vectors.shape[1]
        return vector if vector is not None and packed_vectors.packed_size(vector) == size else None

    @cached_property
    def _unpacked(self) -> Vector:
        return packed_vectors.unpack(self._index.vectors[self.passages])

    @cached_property
    def _baseline(self) -> Flags:
        return np.asarray(self._typical & self._columns["embedded"])

    def _standard_scores(self, similarity: Vector) -> Scores:
        """Embedders differ in their range, but not in what stands out. No vector is average."""
        known = similarity[self._baseline].astype(float)
        if not known.size or not (spread := known.std()):
            return np.zeros(len(similarity))
        return np.asarray((similarity - known.mean()) / spread * self._columns["embedded"])

    def _shortlist(self) -> tuple[Integers, Flags]:
        """The passages to score, and which of them are an even sample of the story."""
        index, size = self._index, len(self._index)
        if size <= SHORTLIST:
            return np.arange(size), np.ones(size, bool)
        stride = size // _SAMPLE
        rough = index.novelty.astype(np.float32)
        if self._vector is not None:
            differing = np.zeros(size, np.float32)
            asked = packed_vectors.sign_bits(packed_vectors.pack(self._vector[None]))
            for stored, own in zip(index.signs, asked, strict=True):
                differing += np.bitwise_count(stored ^ own)
            rough += (differing[::stride].mean() - differing) / (differing[::stride].std() or 1)
        for term, idf in zip(self._terms.tolist(), self._idf, strict=True):
            rough[index.words.holding(term)[:_MOST_POSTINGS]] += _ROUGH_WORDS * idf
        hits = best_places(rough * index.original, (SHORTLIST - _SAMPLE) // len(_AROUND_A_HIT))
        listed = np.zeros(size, bool)
        listed[::stride] = listed[(hits[:, None] + _AROUND_A_HIT).clip(0, size - 1)] = True
        passages = np.flatnonzero(listed)
        return passages, passages % stride == 0


def search_leads(index: StoryIndex, cues: Cues) -> list[Search]:
    """One search each from the place, the people present and the active quests."""
    settings = dict(zip((*cues.people, cues.place), cues.setting, strict=False))
    if len(index.lead_searches) > _LEADS_KEPT:
        index.lead_searches.clear()
    searches = []
    for lead in sorted(cues.leads, key=lambda lead: lead != cues.place)[:_MOST_LEADS]:
        key = lead, settings.get(lead, ""), _QUEST_NAMED if lead in cues.quests else _NAMED
        if (found := index.lead_searches.get(key)) is None:
            found = index.lead_searches[key] = _search_lead(index, *key)
        searches.append(found)
    return [found for found in searches if found.relevant.any()]


def weighted(features: Mapping[str, Scores], weights: Mapping[str, float]) -> Scores:
    return np.asarray(sum(features[name] * weight for name, weight in weights.items()))


def softmax(scores: Scores, allowed: Flags | bool = True) -> Scores:
    odds = np.exp(scores - scores.max()) * allowed
    return np.asarray(odds / (odds.sum() or 1))


def _search_lead(index: StoryIndex, lead: str, setting: str, enough: float) -> Search:
    """Find memorable passages in the rounds that name the lead or took place with it."""
    words = term_ids(terms(lead)[:_MOST_TERMS])
    named, idf = np.zeros(len(index)), index.idf(words)
    for term, share in zip(words, idf / (idf.sum() or 1), strict=True):
        named[index.words.holding(term)] += share
    rounds = np.zeros(index.numbers[-1] + 1, bool)
    rounds[index.numbers[named >= enough]] = True
    present = index.settings.holding(*term_ids([setting]))
    if len(present) <= len(index) * _MOSTLY_THERE:
        rounds[index.numbers[present]] = True
        named[present] = np.maximum(named[present], _PRESENT)
    about = rounds[index.numbers]
    salience = weighted(_salience_features(index, slice(None)), SALIENCE_WEIGHTS)
    features = {"named": named, "in the round": about, "salience": salience}
    probability, relevant = (
        softmax(weighted(features, LEAD_WEIGHTS), index.original),
        about & (salience >= _SALIENT),
    )
    best = best_places(probability, _BEST_FOR_A_LEAD)
    return Search(f"concerns {lead}", best, probability[best], relevant[best])


def _salience_features(index: StoryIndex, passages: Integers | slice) -> dict[str, Scores]:
    return {
        "weight": index.columns["weight"][passages],
        "novelty": index.novelty[passages],
        "new names": index.new_names[passages],
    }


def smoothed(scores: Scores, reach: int) -> Scores:
    width = 2 * reach + 1
    return np.convolve(scores, np.full(width, 1 / width))[reach:-reach]


def highest_nearby(scores: Scores, reach: int) -> Scores:
    """The highest score within reach of each."""
    padded = np.concatenate([np.zeros(reach), scores, np.zeros(reach)])
    return np.asarray(
        np.max([padded[at : at + len(scores)] for at in range(2 * reach + 1)], axis=0)
    )
