"""Chooses a few unbroken runs of blocks that are worth most for their length."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from game.memory.recall.formatting import HEADING_LENGTH, format_span, join_passages
from game.memory.recall.story_index import Scores, StoryIndex, best_places

Span = tuple[int, int]  # from one block up to another

# Each is tried as a multiple of the lowest price, until the spans fit.
_PRICE_STEPS: Scores = np.geomspace(1, 50, 16)[:, None]
_MOST_BLOCKS = 160


def choose_spans(
    index: StoryIndex, worth: Scores, *, most: int, room: int, price: float
) -> list[Span]:
    """The spans, in story order, whose blocks' worth most exceeds `price` for each character.

    The price is raised until they fit in `room` characters, and then they grow into what is left.
    """
    blocks = np.sort(best_places(worth, _MOST_BLOCKS))
    starts = index.block_offsets[blocks] - HEADING_LENGTH
    ends = index.block_offsets[blocks + 1]
    prices = price * _PRICE_STEPS
    while True:
        for runs in _best_runs(worth[blocks], prices * starts, prices * ends, most):
            if (used := sum(ends[last] - starts[first] for first, last in runs)) <= room:
                spans = [(int(blocks[first]), int(blocks[last]) + 1) for first, last in runs]
                return _grown(index, worth, spans, room - used, price)
        prices = prices[-1] * _PRICE_STEPS


def passages_in(index: StoryIndex, span: Span) -> range:
    return range(*index.block_starts[[*span]].tolist())


def span_text(index: StoryIndex, span: Span, turn: int) -> str:
    passages = passages_in(index, span)
    speakers = index.columns[["number", "voice"]][passages.start : passages.stop].tolist()
    runs = groupby(passages, lambda at: speakers[at - passages.start])
    return format_span(
        turn, [(voice, join_passages(index.texts[at] for at in run)) for (_, voice), run in runs]
    )


def _best_runs(worth: Scores, starts: Scores, ends: Scores, most: int) -> Iterator[list[Span]]:
    """For each row of prices, the first and last place of up to `most` runs.

    This is the "k maximum subarrays" problem. A run costs its end's price less its start's.
    """
    total = np.cumsum(worth)
    gain = np.zeros((len(starts), len(worth) + 1))  # the best so far, before each place
    starts, ends, tables = starts - (total - worth), ends - total, []
    for _ in range(most):
        opening = gain[:, :-1] + starts
        closing = np.maximum.accumulate(opening, axis=1) - ends
        gain[:, 1:] = np.maximum.accumulate(np.maximum(closing, 0), axis=1)
        tables.append((opening, closing))
    for row in range(len(starts)):
        runs, limit = [], len(worth)
        for opening, closing in reversed(tables):
            if not limit or closing[row, last := int(closing[row, :limit].argmax())] <= 0:
                break
            limit = int(opening[row, : last + 1].argmax())
            runs.append((limit, last))
        yield runs[::-1]


def _grown(
    index: StoryIndex, worth: Scores, spans: list[Span], room: int, price: float
) -> list[Span]:
    """Add neighbouring blocks one at a time, the best first, while they fit and are worth it."""
    while True:
        steps = []
        for at, (start, end) in enumerate(spans):
            for block, wider in ((start - 1, (start - 1, end)), (end, (start, end + 1))):
                if 0 <= block < len(worth) and not any(a <= block < b for a, b in spans):
                    cost = index.block_offsets.item(block + 1) - index.block_offsets.item(block)
                    if cost <= room and worth.item(block) > price * cost:
                        steps.append((worth.item(block) / cost, cost, at, wider))
        if not steps:
            return spans
        _, cost, at, spans[at] = max(steps)
        room -= cost
