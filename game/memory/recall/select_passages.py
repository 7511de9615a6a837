"""Chooses the passages that the narrator is handed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from game.llm import Deadline, Model
from game.memory.cues import Cues
from game.memory.recall.index_cache import load_record
from game.memory.recall.judge import ask_judge
from game.memory.recall.passage_index import Flags, Record, Scores
from game.memory.recall.pins import pinned_words, pinned_worth
from game.memory.recall.scoring import ActionSearch, search_leads
from game.memory.recall.spans import Cutter, Span
from game.memory.recall.terms import terms
from game.memory.vectors import let_go_of_database
from game.models import Campaign

MOST_PASSAGES = 4
SHORTLIST = 10
# Each lead's say, against 1 for a specific action. A question already says what it is after.
LEAD_SAY = 0.08
LEAD_SAY_IN_A_QUESTION = 0.02
SPECIFIC = 4.0
_MOST_TRIES = 24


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
    record = load_record(campaign.pk, cues.embedder, before)
    if record is None:
        return []
    return Choosing(record, cues).choose(pinned_words(campaign), judge, deadline)


class Choosing:
    def __init__(self, record: Record, cues: Cues) -> None:
        self._record, self._cues = record, cues
        record.compare_with(cues.action_vector, cues.leads_vector, record.direction)
        action = ActionSearch(record, cues)
        lead_say = LEAD_SAY_IN_A_QUESTION if action.asks else LEAD_SAY
        self._searches = [
            (min(1, max(0.1, action.specificity / SPECIFIC)) ** 2, action.run()),
            *((lead_say, search) for search in search_leads(record, cues)),
        ]
        shares = sum(say * found.share for say, found in self._searches)
        self._worth: Scores = np.where(record.original, shares, 0.0)

    def choose(
        self,
        pins: list[tuple[int, str]],
        judge: Model | None = None,
        deadline: Deadline | None = None,
    ) -> list[Recalled]:
        cutter, spans = self._pinned(pins)
        wanted = MOST_PASSAGES - len(spans)
        judged = self._judged(pins, wanted, judge, deadline) if judge else None
        if judged is None:
            bears = np.any([found.bears for _, found in self._searches], axis=0)
            judged = list(islice(self._candidates(cutter, bears, spans), wanted))
        spans = sorted([*spans, *judged], key=lambda span: span.start)
        cutter.grow(spans, self._worth)
        return [Recalled(self._record.turn(x.hit), cutter.text(x), x.why) for x in spans]

    def _pinned(self, pins: list[tuple[int, str]]) -> tuple[Cutter, list[Span]]:
        cutter = Cutter(self._record)
        worths = pinned_worth(self._record, pins)
        spans = [span for worth in worths for span in islice(cutter.best(worth, worth > 0), 1)]
        for span in spans:
            span.why = "pinned by the player"
        return cutter, spans

    def _judged(
        self, pins: list[tuple[int, str]], wanted: int, judge: Model, deadline: Deadline | None
    ) -> list[Span] | None:
        """The model also sees what the built-in judge would have turned away."""
        cutter, pinned = self._pinned(pins)
        shortlist = list(islice(self._candidates(cutter, self._record.original, pinned), SHORTLIST))
        if not shortlist:
            return []
        let_go_of_database()
        kept = ask_judge(judge, self._cues, [*map(cutter.text, shortlist)], wanted, deadline)
        for span in shortlist:
            span.why += f"; kept by {judge.name}"
        return None if kept is None else [shortlist[place] for place in kept]

    def _candidates(self, cutter: Cutter, allowed: Flags, chosen: Sequence[Span]) -> Iterator[Span]:
        """The best first, less any that only says again what an earlier one says."""
        said = [self._record.words.within(cutter.passages(span)) for span in chosen]
        for span in islice(cutter.best(self._worth, allowed), _MOST_TRIES):
            own = self._record.words.within(cutter.passages(span))
            if not any(own <= earlier for earlier in said):
                said.append(own)
                span.why = self._why(span.hit)
                yield span

    def _why(self, hit: int) -> str:
        _, found = max(self._searches, key=lambda each: each[0] * each[1].share[hit])
        shared = set(terms(self._record.spoken[hit][1])).intersection(terms(self._cues.action))
        return found.reason + (f" (shares {', '.join(sorted(shared))})" if shared else "")
