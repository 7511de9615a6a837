"""What recall costs in a short story and in a long one: processor time and stored bytes."""

import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice

from django.db import connection

from game.engine.state import State
from game.memory.batches import BATCH_TURNS
from game.memory.cues import cues_for
from game.memory.recall import build_index, recall
from game.models import Campaign, TurnIndex
from tests.benchmarks.recall_cases import Round, game_stories
from tests.benchmarks.recall_stage import opening_state, store_turns, world_version

SHORT_STORY = 50
BATCHES = 4
_SIZE = "SELECT pg_total_relation_size('game_turnindex') / count(*) FROM game_turnindex"


def run(turns: int) -> str:
    stories = game_stories()
    rounds = [each for story in stories for each in story.rounds]
    # No action is used twice, since the embedder remembers the latest.
    implied, direct = (
        (f"{n}. {x.cues.action}" for n, x in enumerate(cycle(probes)))
        for probes in (
            [probe for story in stories for probe in story.probes if probe.kinds == [kind]]
            for kind in ("Implied", "Direct")
        )
    )
    lines = ["\nProcessor time in this process, in ms"]
    for length in (SHORT_STORY, turns):
        spent = _measure(length, rounds, implied, direct)
        lines.append(f"  At turn {length:,}")
        lines += (
            f"    {name}: median {statistics.median(times):.1f}, mean {statistics.mean(times):.1f}"
            for name, times in spent.items()
        )
    with connection.cursor() as cursor:
        cursor.execute(_SIZE)
        lines.append(f"Stored for a turn, with indexes: {cursor.fetchone()[0]:,} bytes")
    return "\n".join(lines)


def _measure(
    length: int, rounds: Sequence[Round], actions: Iterator[str], questions: Iterator[str]
) -> dict[str, list[float]]:
    """The story grows a batch at a time, as in play."""
    campaign, state = Campaign.objects.create(version=world_version()), opening_state()
    _store_repeating(campaign, state, rounds, length)
    spent: dict[str, list[float]] = {}

    @contextmanager
    def timing(name: str, times: int = 1) -> Iterator[None]:
        started = time.process_time()
        yield
        spent.setdefault(name, []).append(1000 * (time.process_time() - started) / times)

    def ask(name: str, action: str) -> None:
        cues, before = cues_for(campaign.world, state, action), campaign.latest.number + 1
        with timing(name):
            recall(campaign, cues, before=before)

    ask("first use of the story", next(actions))
    for batch in range(BATCHES):
        added = [_unlike_any(x, f"{length}-{batch}") for x in rounds[batch :: len(rounds) // 8]]
        turns = store_turns(campaign, added[:BATCH_TURNS], remembered=True)
        with timing("indexing a turn", len(turns)):
            TurnIndex.objects.bulk_create(build_index([(turn, state) for turn in turns]))
        for _ in turns:
            ask("an ordinary turn", next(actions))
        ask("a question about the past", next(questions))
    return spent


def _store_repeating(campaign: Campaign, state: State, rounds: Sequence[Round], count: int) -> None:
    """Each different round is embedded once, and its row copied."""
    turns = store_turns(campaign, list(islice(cycle(rounds), count)), remembered=True)
    rows = build_index([(turn, state) for turn in turns[: len(rounds)]])
    columns = ("checksum", "passages", "words", "names", "setting", "vectors", "embedder")
    copies = (
        TurnIndex(
            campaign=campaign, turn=turn, number=turn.number, **{x: vars(row)[x] for x in columns}
        )
        for turn, row in zip(turns, cycle(rows))
    )
    TurnIndex.objects.bulk_create(copies, batch_size=500)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")  # As PostgreSQL would have done by itself, in real play.


def _unlike_any(told: Round, mark: str) -> Round:
    return Round(f"{told.typed} {mark}", told.narrated.replace(". ", f" {mark}. ") + f" {mark}")
