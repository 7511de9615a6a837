"""How long retrieval takes at the end of a long campaign, which grows a turn between tries."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle, islice

import psutil
from django.db import connection, transaction

from game.engine.events import BeatDone, ItemsCreated, Understood
from game.engine.new_game import begin
from game.engine.state import Origin, State
from game.memory.cues import cues_for
from game.memory.from_batch import batch_rows
from game.memory.pending import entries_of
from game.memory.recall import recall
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.memory.turn_record import TurnRecord
from game.models import Campaign, Note, Turn
from game.narration.scene import Scene
from game.turns.history import history_before, recent_rounds
from tests.benchmarks.recall_cases import Round, game_stories
from tests.benchmarks.recall_stage import index_turns, store_turns, world_version

TARGET_MS = 30
TRIES = 40
_VERBATIM, _EVERYTHING = "verbatim recall, with embedding", "all retrieval"
_FOUND = Origin("found", 1, "quay")


def run(turns: int) -> str:
    stories = game_stories()
    rounds = cycle(each for story in stories for each in story.rounds)
    actions = cycle(probe.cues.action for story in stories for probe in story.probes)
    campaign = Campaign.objects.create(version=world_version())
    state = begin(campaign.world, next(iter(campaign.world.heroes)), 0).state
    _extend(campaign, state, list(islice(rounds, turns)))
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")  # As PostgreSQL would have done by itself, in real play.
    watch = _Stopwatch()
    with watch.timing("first use in a process"):
        _retrieve(_VERBATIM, campaign, state, next(actions))
    for name in [_VERBATIM, _EVERYTHING] * TRIES:
        _extend(campaign, state, [next(rounds)])
        with watch.timing(name):
            _retrieve(name, campaign, state, next(actions))
    notes = Note.objects.filter(campaign=campaign).count()
    met = statistics.median(watch.wall[_EVERYTHING]) <= TARGET_MS
    return (
        f"\nMedian time at turn {turns:,}, with {notes:,} notes\n"
        f"{watch}\n"
        f"The target, {TARGET_MS} ms on the clock for all retrieval, is "
        f"{'met' if met else 'missed'}."
    )


def _retrieve(name: str, campaign: Campaign, state: State, action: str) -> None:
    number = campaign.latest.number + 1
    if name == _VERBATIM:
        before = recent_rounds(campaign, number)[0].number
        recall(campaign, cues_for(campaign.world, state, action), before=before)
    else:
        scene = Scene(campaign.world, state, state, [], action, typed=True)
        history_before(Turn(campaign=campaign, number=number), scene)


def _extend(campaign: Campaign, state: State, rounds: Sequence[Round]) -> None:
    """Every layer remembers these rounds, each as a model's telling with someone present."""
    with transaction.atomic():
        turns = store_turns(campaign, rounds, state, remembered=True)
        for turn in turns:
            turn.campaign = campaign
            record = replace(
                TurnRecord.of(turn, state),
                after=replace(state, turn=turn.number, minutes=10 * turn.number),
                by_a_model=True,
                events=[
                    Understood("Search the clerk's desk"),
                    BeatDone("search_desk"),
                    ItemsCreated("tonic", 1, state.hero, _FOUND),
                ],
            )
            entries, past = entries_of(record), Past(campaign, turn.number + 1)
            for row in [*entries, *batch_rows([record], {turn.number: entries}, past, Scribe())]:
                row.campaign, row.turn = campaign, turn
                row.save()
    index_turns(turns)


class _Stopwatch:
    """CPU time, with PostgreSQL's added, is what the clock would show on an idle machine."""

    def __init__(self) -> None:
        self.wall: dict[str, list[float]] = defaultdict(list)
        self._own: dict[str, list[float]] = defaultdict(list)
        self._database: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        # One transaction keeps to one connection, and so to one of PostgreSQL's processes.
        with transaction.atomic():
            backend = psutil.Process(connection.connection.info.backend_pid)
            database = sum(backend.cpu_times()[:2])
            wall, own = time.perf_counter(), time.process_time()
            yield
            self.wall[name].append(1000 * (time.perf_counter() - wall))
            self._own[name].append(1000 * (time.process_time() - own))
            self._database[name].append(1000 * (sum(backend.cpu_times()[:2]) - database))

    def __str__(self) -> str:
        # Another process's time is counted in coarse ticks, so only its mean says anything.
        return "\n".join(
            f"  {name}: {statistics.median(wall):.1f} ms on the clock; "
            f"CPU {statistics.median(self._own[name]):.1f} ms here "
            f"and {statistics.mean(self._database[name]):.1f} ms (mean) in PostgreSQL"
            for name, wall in self.wall.items()
        )
