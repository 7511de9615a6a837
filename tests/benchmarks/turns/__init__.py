"""The speed benchmark: a throw-away instance, played over HTTP, with a scripted model."""

import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from pathlib import Path

from config.environment import CODE_ROOT
from tests.benchmarks.turns import crowd, long_story, story_cost
from tests.benchmarks.turns.instance import Instance, start
from tests.benchmarks.turns.one_player import Alone
from tests.benchmarks.turns.report import against, ms, p95

# The crowd in which a turn's CPU is measured.
CPU_CROWD = 100
_LONE_PLAYERS = 3
_IDLE_SECONDS = 5


@dataclass(frozen=True)
class Size:
    turns: int
    players: int
    tries: int
    rounds: int


@dataclass(frozen=True)
class Cost:
    """What is compared between two checkouts."""

    story: story_cost.StoryCost
    crowd: crowd.Result


def run(size: Size, baseline: Path | None, say: Callable[[str], None]) -> Iterator[str]:
    accounts, before = size.players + _LONE_PLAYERS, None
    if baseline:
        yield "THE OTHER CHECKOUT"
        with start(baseline, accounts) as instance:
            before = yield from _cost(instance, crowd.Crowd(instance, size.rounds), size)
        yield "\nTHIS CHECKOUT"
    with start(CODE_ROOT, accounts) as instance:
        alone = Alone(instance.new_player(), instance.model, instance.model_server.url)
        yield from alone.measure(size.tries)
        players = crowd.Crowd(instance, size.rounds)
        cost = yield from _cost(instance, players, size)
        if before:
            yield from _compare(cost, before)
        yield from _most_players(players, cost.crowd, size.players, p95(alone.waits))
        if size.turns > long_story.YOUNG + 1:
            yield from long_story.measure(instance, size.turns, size.tries, say)


def _cost(instance: Instance, players: crowd.Crowd, size: Size) -> Generator[str, None, Cost]:
    yield f"Warm start: {instance.start_seconds:.1f} s"
    story = story_cost.measure(instance)
    yield f"Prompts over {story_cost.TURNS} turns:\n{story}"
    yield f"Stored for a turn: {story.stored / 1000:.1f} kB"
    time.sleep(_IDLE_SECONDS)
    memory = instance.memory()
    parts = ", ".join(f"{name} {used / 1e6:.0f}" for name, used in memory.items())
    yield f"Idle memory, after play: {sum(memory.values()) / 1e6:,.0f} MB (target 550): {parts}"
    result = players.play(min(CPU_CROWD, size.players))
    yield str(result)
    yield f"Requests after sending a turn: {max(each.requests for each in result.timings)}"
    return Cost(story, result)


def _compare(now: Cost, before: Cost) -> Iterator[str]:
    cpu, old_cpu = now.crowd.server_cpu, before.crowd.server_cpu
    yield f"CPU for a turn: {ms(cpu)} against {ms(old_cpu)}, {against(cpu / old_cpu, 0.35)}"
    yield f"Stored for a turn: {against(now.story.stored / before.story.stored, 0.25)}"
    uncached = now.story.uncached.total() / before.story.uncached.total()
    yield f"Uncached prompt text: {against(uncached, 0.3)}"


def _most_players(
    players: crowd.Crowd, first: crowd.Result, limit: int, one_player: float
) -> Iterator[str]:
    """Add players until the crowd is not held, and then try half a step fewer."""
    yield f"One player's p95 first sentence: {ms(one_player)}"
    if not first.is_held(one_player):
        yield f"Not even {first.players} players were held."
        return
    most, step = first.players, CPU_CROWD
    while most < limit and step >= CPU_CROWD // 2:
        result = players.play(min(most + step, limit))
        yield f"{result}\n  {against(result.wait / one_player, crowd.SLOWDOWN)}"
        held = result.is_held(one_player)
        most = result.players if held else most
        if not held or step < CPU_CROWD:
            step //= 2
    yield f"Most players held: {most} (target 300)"
