"""Chooses the passages that the narrator is handed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.llm import Deadline, Model
from game.memory.cues import Cues
from game.memory.recall.index_cache import load_index
from game.memory.recall.judge import ask_judge
from game.memory.recall.pins import pinned_passages, pinned_words
from game.memory.recall.questions import asks_about_the_past, is_question
from game.memory.recall.reranking import rerank
from game.memory.recall.scoring import (
    ACTION_WEIGHTS,
    QUESTION_WEIGHTS,
    WORD_WEIGHTS,
    ActionSearch,
    Search,
    search_leads,
)
from game.memory.recall.spans import Span, choose_spans, passages_in, span_text
from game.memory.recall.story_index import Scores, StoryIndex
from game.models import Campaign
from game.models.sql import release_connection

MOST_PASSAGES = 4
MOST_CHARACTERS = 4000
JUDGED_PASSAGES = 10
# Each lead's weight, against 1 for a specific action. A question already says what it is after.
LEAD_WEIGHT = 0.1
LEAD_WEIGHT_ABOUT_THE_PAST = 0.002
# The weight of a search by words alone, for an action with a very rare word.
WORDS_WEIGHT = 0.08
# An action with this many uncommon words is specific.
SPECIFIC = 4.0
# Text is handed over if each character adds this much to the chance of holding what is needed.
PRICE = 5e-5
PRICE_ABOUT_THE_PAST = 1e-9
# A pinned block outweighs all else, and those beside it in its round come next.
_PINNED, _BESIDE_A_PIN = 100.0, 1.0


@dataclass(frozen=True)
class Recalled:
    turn: int
    text: str
    why: str


def recall(
    campaign: Campaign,
    cues: Cues,
    *,
    before: int,
    judge: Model | None = None,
    deadline: Deadline | None = None,
) -> list[Recalled]:
    """From rounds numbered below `before`, in story order."""
    index = load_index(campaign.pk, cues.embedder, before) if before else None
    if not index:
        return []
    return Selection(index, cues, pinned_words(campaign)).choose(judge, deadline)


class Selection:
    """A block's worth is the chance that it is the one needed, by all the searches together."""

    def __init__(self, index: StoryIndex, cues: Cues, pins: Sequence[tuple[int, str]] = ()) -> None:
        self._index, self._cues = index, cues
        self._pinned = [*pinned_passages(index, pins)]
        self._of_the_past = asks_about_the_past(cues.action)
        self._price = PRICE_ABOUT_THE_PAST if self._of_the_past else PRICE
        lead_weight = LEAD_WEIGHT_ABOUT_THE_PAST if self._of_the_past else LEAD_WEIGHT
        self._searches = [
            *_search_action(index, cues),
            *((lead_weight, found) for found in search_leads(index, cues)),
        ]
        total = sum(weight for weight, _ in self._searches)
        self._found = np.concatenate([found.passages for _, found in self._searches])
        self._chances = np.concatenate([x.probability * (w / total) for w, x in self._searches])
        self._relevant = np.concatenate([found.relevant for _, found in self._searches])
        self._relevant &= index.original[self._found]
        self._worth = index.by_block(self._found, self._chances)

    def choose(
        self, judge: Model | None = None, deadline: Deadline | None = None
    ) -> list[Recalled]:
        if judge and (kept := self._judged(judge, deadline)) is not None:
            return [self._recalled(span, f"; kept by {judge.name}") for span in self._spans(kept)]
        wanted = {*self._found[self._relevant].tolist(), *self._pinned}
        spans = self._spans(self._worth) if wanted else []
        return [
            self._recalled(span)
            for span in spans
            if self._of_the_past or not wanted.isdisjoint(passages_in(self._index, span))
        ]

    def _spans(self, worth: Scores) -> list[Span]:
        index, worth = self._index, worth.copy()
        for at in self._pinned:
            number, home = index.numbers[at], index.blocks[at]
            in_round = index.blocks[slice(*index.numbers.searchsorted([number, number + 1]))]
            worth[in_round[abs(in_round - home) == 1]] += _BESIDE_A_PIN
            worth[home] += _PINNED
        return choose_spans(
            index, worth, most=MOST_PASSAGES, room=MOST_CHARACTERS, price=self._price
        )

    def _judged(self, judge: Model, deadline: Deadline | None) -> Scores | None:
        """The worth of only the blocks that the model keeps, or None if it fails.

        The model also sees what the built-in judge would have found irrelevant.
        """
        room = MOST_CHARACTERS * JUDGED_PASSAGES // MOST_PASSAGES
        spans = choose_spans(
            self._index, self._worth, most=JUDGED_PASSAGES, room=room, price=self._price
        )
        spans.sort(key=lambda span: -self._worth[slice(*span)].sum())
        texts = [self._recalled(span).text for span in spans]
        release_connection()
        most = MOST_PASSAGES - len(self._pinned)
        kept = ask_judge(judge, self._cues, texts, most, deadline) if spans else []
        if kept is None:
            return None
        worth = np.zeros_like(self._worth)
        for blocks in (slice(*spans[place]) for place in kept):
            worth[blocks] = self._worth[blocks] / self._worth[blocks].sum()
        return worth

    def _recalled(self, span: Span, judged: str = "") -> Recalled:
        passages = passages_in(self._index, span)
        if pinned := [at for at in self._pinned if at in passages]:
            hit, why = pinned[0], "pinned by the player"
        else:
            inside = (self._found >= passages.start) & (self._found < passages.stop)
            best = int(((self._chances + self._relevant) * inside).argmax())
            ends = np.cumsum([len(found.passages) for _, found in self._searches])
            hit, why = self._found[best], self._searches[ends.searchsorted(best, "right")][1].reason
            why += judged
        turn = int(self._index.numbers[hit])
        return Recalled(turn, span_text(self._index, span, turn), why)


def _search_action(index: StoryIndex, cues: Cues) -> list[tuple[float, Search]]:
    """Each search with its weight."""
    action = ActionSearch(index, cues)
    weight = min(1, max(0.1, action.specificity / SPECIFIC)) ** 2
    if not is_question(cues.action):
        by_words = WORDS_WEIGHT * action.rarity, action.run(action.features, WORD_WEIGHTS)
        return [(weight, action.run(action.features, ACTION_WEIGHTS)), by_words]
    found = action.run(action.question_features, QUESTION_WEIGHTS)
    if asks_about_the_past(cues.action) and found.relevant.any():
        found = rerank(index, cues.action, found)
    return [(weight, found)]
