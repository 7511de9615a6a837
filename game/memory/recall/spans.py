"""Turns scores into a few unbroken runs of the story, within a number of characters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from game.memory.recall.formatting import HEADING_LENGTH, set_out
from game.memory.recall.indexing import run_on
from game.memory.recall.passage_index import Flags, Record, Scores

USUAL_SPAN = 1000
LONGEST_SPAN = 1400
# A block at the edge of a span is dropped when it is worth less than this of the best in it.
_WORTH_KEEPING = 0.1
_LONGEST_STEP = 3


@dataclass
class Span:
    """Blocks from `start` up to `end`, chosen for the passage `hit`."""

    start: int
    end: int
    hit: int
    why: str = ""


class Cutter:
    """Hands out spans that never overlap."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._firsts = np.flatnonzero(record.columns["opens_block"])
        self._edges = np.append(self._firsts, record.size)
        spent = np.append(0, np.cumsum(record.columns["cost"]))[self._edges]
        self._spent: list[int] = spent.tolist()
        # Where the longest span that starts at each block would end.
        reach = spent[:-1] + USUAL_SPAN - HEADING_LENGTH
        self._ends = np.searchsorted(spent, reach, side="right") - 1

    def best(self, worth: Scores, allowed: Flags) -> Iterator[Span]:
        """Ever poorer spans, each of which holds an allowed passage."""
        blocks, hits = self._by_block(worth), self._by_block(worth * allowed)
        total, hits_so_far = np.append(0, np.cumsum(blocks)), np.append(0, np.cumsum(hits > 0))
        while True:
            has_hit = hits_so_far[self._ends] > hits_so_far[:-1]
            if not has_hit.any():
                return
            start = int(np.where(has_hit, total[self._ends] - total[:-1], -1).argmax())
            yield self._take(self._trimmed(start, blocks, worth, allowed))

    def grow(self, spans: Sequence[Span], worth: Scores) -> None:
        """Spend what is left of their allowance on the neighbours that are worth most."""
        total = np.append(0, np.cumsum(self._by_block(worth))).tolist()
        room = sum(USUAL_SPAN - self._length(span.start, span.end) for span in spans)
        while steps := [step for span in spans for step in self._steps(span, spans, total, room)]:
            _, span, start, end = max(steps, key=lambda step: step[0])
            room -= self._length(start, end) - self._length(span.start, span.end)
            span.start, span.end = start, end

    def passages(self, span: Span) -> range:
        return range(self._edges[span.start], self._edges[span.end])

    def text(self, span: Span) -> str:
        record = self._record
        runs = groupby(self.passages(span), lambda at: (record.turn(at), record.spoken[at][0]))
        speeches = [
            (voice, run_on([record.spoken[at][1] for at in run])) for (_, voice), run in runs
        ]
        return set_out(record.turn(span.hit), speeches)

    def _trimmed(self, start: int, blocks: Scores, worth: Scores, allowed: Flags) -> Span:
        end = self._ends[start]
        inside = slice(self._edges[start], self._edges[end])
        hit = int(inside.start + (worth[inside] * allowed[inside]).argmax())
        home = np.searchsorted(self._firsts, hit, side="right") - 1
        good = blocks[start:end] >= blocks[start:end].max() * _WORTH_KEEPING
        kept = np.append(start + np.flatnonzero(good), home)
        return Span(int(kept.min()), int(kept.max()) + 1, hit)

    def _take(self, span: Span) -> Span:
        self._ends[: span.start] = np.minimum(self._ends[: span.start], span.start)
        self._ends[span.start : span.end] = range(span.start, span.end)
        return span

    def _steps(
        self, span: Span, spans: Sequence[Span], total: list[float], room: int
    ) -> Iterator[tuple[float, Span, int, int]]:
        """Each way to widen a span, with what it gains for each character."""
        lowest = max((other.end for other in spans if other.end <= span.start), default=0)
        highest = min((o.start for o in spans if o.start >= span.end), default=len(total) - 1)
        length = self._length(span.start, span.end)
        for step in range(1, _LONGEST_STEP + 1):
            for start, end in ((span.start - step, span.end), (span.start, span.end + step)):
                if start < lowest or end > highest:
                    continue
                added = self._length(start, end) - length
                gain = (total[span.start] - total[start]) + (total[end] - total[span.end])
                if gain > 0 and added <= min(room, LONGEST_SPAN - length):
                    yield gain / added, span, start, end

    def _length(self, start: int, end: int) -> int:
        return self._spent[end] - self._spent[start] + HEADING_LENGTH

    def _by_block(self, scores: Scores) -> Scores:
        return np.add.reduceat(scores, self._firsts)
