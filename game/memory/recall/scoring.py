"""How likely each passage is to be the one wanted, for the action and for each lead apart.

A score is a weighted sum of signs, read as log odds. The weights were fitted to the benchmark's
tuning stories and rounded.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.memory.cues import Cues
from game.memory.recall.passage_index import Flags, Record, Scores
from game.memory.recall.terms import terms

ACTION_WEIGHTS = {
    "words just before": 1.2,
    "words close by": 0.9,
    "words in the scene": 1.6,
    "meaning": 1.6,
    "meaning close by": 0.4,
    "commonplace": -1.0,
    "length": 0.2,
    "question": -0.8,
    "weight": 0.5,
    "novelty": 2.0,
    "new names": 1.1,
}
# A question says what it is after, so what is merely memorable counts for less.
QUESTION_WEIGHTS = {
    "meaning": 1.1,
    "commonplace": -0.7,
    "length": 1.5,
    "weight": 0.1,
    "novelty": 0.2,
}
LEAD_WEIGHTS = {"named": 4.0, "in the round": 2.0, "meaning": 0.1, "salience": 1.3}
SALIENCE_WEIGHTS = {"weight": 0.7, "novelty": 3.0, "new names": 1.0}

# Where a word counts, in passages after the one that holds it. An answer follows its question.
_REACHES = {
    "words": range(1),
    "words just before": range(3),
    "words close by": range(-2, 3),
    "words in the scene": range(-6, 7),
}
_MOST_TERMS = 24
_MOST_LEADS = 8
# What the built-in judge asks of a passage, for the action and for a lead.
_TELLING_WORDS = 0.3
_ALIKE, _STANDS_OUT, _COMMONPLACE_DISCOUNT = 0.2, 2.0, 0.4
_NAMED, _QUEST_NAMED, _SALIENT = 0.4, 0.2, 3.5
# A place or a companion that has been there for more of the story than this marks out nothing.
_MOSTLY_THERE = 0.5


@dataclass(frozen=True)
class Search:
    """What one query found. `share` adds up to 1, and `bears` is the built-in judge's verdict."""

    reason: str
    share: Scores
    bears: Flags


class ActionSearch:
    def __init__(self, record: Record, cues: Cues) -> None:
        self._record = record
        self.asks = cues.action.rstrip().endswith(("?", "？"))
        self._likeness = record.likeness(cues.action_vector)
        self._asked = list(dict.fromkeys(terms(cues.action)))
        known = (term for term in self._asked if record.words.frequency(term))
        self._terms = sorted(known, key=record.words.frequency)[:_MOST_TERMS]

    def run(self) -> Search:
        signs = self.signs
        apart = signs["meaning"] - _COMMONPLACE_DISCOUNT * signs["commonplace"]
        alike = (self._likeness >= _ALIKE) & (apart >= _STANDS_OUT)
        all_words = sum(map(self._record.words.idf, self._asked))
        worded = (signs["words"] > 0) & (signs["words"] >= min(_TELLING_WORDS, all_words / 2))
        share = _shares(_weighted(signs, ACTION_WEIGHTS | (QUESTION_WEIGHTS if self.asks else {})))
        return Search("bears on the action", share, alike | worded)

    @property
    def specificity(self) -> float:
        """About the number of uncommon words in the action."""
        return sum(self._record.words.idf(term) ** 2 for term in self._asked)

    @cached_property
    def signs(self) -> dict[str, Scores]:
        record, meaning = self._record, _standard_scores(self._likeness)
        return {
            **self._word_signs(),
            "meaning": meaning,
            "meaning close by": np.convolve(meaning, np.full(5, 0.2))[2:-2],
            # Text that is like the whole story is a little like any action, and tells nothing.
            "commonplace": _standard_scores(record.likeness(record.direction)),
            "length": np.log(record.columns["length"]),
            "question": record.columns["asks"],
            **_salience_signs(record),
        }

    def _word_signs(self) -> dict[str, Scores]:
        words, size = self._record.words, self._record.size
        signs = {name: np.zeros(size) for name in _REACHES}
        for term in self._terms:
            holding, idf = words.holding(term)[:, None], words.idf(term)
            for name, reach in _REACHES.items():
                # A place that is listed twice is still added to only once.
                signs[name][(holding + np.array(reach)).clip(0, size - 1)] += idf
        return signs


def search_leads(record: Record, cues: Cues) -> Iterator[Search]:
    salience = _weighted(_salience_signs(record), SALIENCE_WEIGHTS)
    meaning = _standard_scores(record.likeness(cues.leads_vector))
    rounds = record.columns["number"]
    for lead, setting in _leads(cues):
        named = _coverage(record, lead)
        mentions = named >= (_QUEST_NAMED if lead in cues.quests else _NAMED)
        marked = np.zeros(rounds[-1] + 1, bool)
        marked[rounds[mentions]] = True
        if record.settings.frequency(setting) <= record.size * _MOSTLY_THERE:
            marked[rounds[record.settings.holding(setting)]] = True
        about = marked[rounds]
        signs = {"named": named, "in the round": about, "meaning": meaning, "salience": salience}
        bears = about & (salience >= _SALIENT)
        if bears.any():
            yield Search(f"concerns {lead}", _shares(_weighted(signs, LEAD_WEIGHTS)), bears)


def _leads(cues: Cues) -> list[tuple[str, str]]:
    """Each with its mark in a passage's setting, if it has one."""
    settings = dict(zip((*cues.people, cues.place), cues.setting, strict=False))
    leads = sorted(cues.leads, key=lambda lead: lead != cues.place)[:_MOST_LEADS]
    return [(lead, settings.get(lead, "")) for lead in leads]


def _coverage(record: Record, lead: str) -> Scores:
    """How much of the lead's wording each passage holds, from 0 to 1."""
    idfs = {term: record.words.idf(term) for term in terms(lead)[:_MOST_TERMS]}
    covered = np.zeros(record.size)
    for term, idf in idfs.items():
        covered[record.words.holding(term)] += idf / sum(idfs.values())
    return covered


def _salience_signs(record: Record) -> dict[str, Scores]:
    weight = record.columns["weight"]
    return {"weight": weight, "novelty": record.novelty, "new names": record.new_names}


def _standard_scores(likeness: Scores) -> Scores:
    """Embedders differ in their range, but not in what stands out. No vector counts as average."""
    known = likeness[present := ~np.isnan(likeness)]
    if not known.size or not (spread := known.std()):
        return np.zeros(len(likeness))
    return np.where(present, (likeness - known.mean()) / spread, 0)


def _weighted(signs: dict[str, Scores], weights: dict[str, float]) -> Scores:
    return np.asarray(sum(signs[name] * weight for name, weight in weights.items()))


def _shares(scores: Scores) -> Scores:
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())
