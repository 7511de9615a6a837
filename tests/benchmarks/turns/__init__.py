"""The speed benchmark: a throw-away instance, played over HTTP, with a scripted model."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count

from django.conf import settings
from django.test import override_settings

from config.home import Home
from config.launcher import database
from config.launcher.scratch import ScratchServer
from game.playtest.model_server import ScriptedServer
from tests.benchmarks.services import pointed_at
from tests.benchmarks.turns import crowd, long_story
from tests.benchmarks.turns.footprint import Footprint
from tests.benchmarks.turns.one_player import Alone
from tests.benchmarks.turns.players import Player
from tests.benchmarks.turns.report import ms, p95
from tests.benchmarks.turns.script import SteadyModel

ROLES = ("narrator", "interpreter", "choices", "judge", "scribe")
_STEPS = 8


@dataclass(frozen=True)
class Size:
    turns: int
    players: int
    tries: int
    rounds: int


def run(size: Size, say: Callable[[str], None]) -> Iterator[str]:
    model = SteadyModel()
    with ExitStack() as stack:
        model_server = stack.enter_context(ScriptedServer(model))
        server = stack.enter_context(ScratchServer(_environment(model_server.url)))
        server.stop()
        started = time.perf_counter()
        server.start()
        yield f"Warm start: {time.perf_counter() - started:.1f} s (aim: under 10)"

        assert server.process
        home = Home(server.home.resolve())
        footprint = Footprint(home, server.process.pid)
        stack.enter_context(pointed_at(home))
        stack.callback(database.disconnect)
        models = dict.fromkeys(settings.MODELS, "") | {role: role for role in ROLES}
        same = {"MODELS": models, "MODEL_SERVER_URL": model_server.url, "TURNS_PER_MINUTE": 0}
        stack.enter_context(override_settings(MODEL_SERVER_KEY="", **same))
        background, seeds = stack.enter_context(ThreadPoolExecutor(32)), count()

        def join() -> Player:
            model_server.requests.clear()
            return stack.enter_context(Player(server.url, background, next(seeds)))

        alone = Alone(join(), model, model_server.url)
        yield from alone.measure(size.tries)
        yield f"Idle memory, after play: {footprint.memory() / 1e6:,.0f} MB (aim: under 1,000)"
        if size.players > 1:
            yield f"One player's p95 first sentence: {ms(p95(alone.waits))}"
            yield from _crowds(size, join, p95(alone.waits), footprint)
        if size.turns > long_story.YOUNG + 1:
            yield from long_story.measure(join(), model, size.turns, size.tries, say)


def _crowds(
    size: Size, join: Callable[[], Player], alone: float, footprint: Footprint
) -> Iterator[str]:
    """Larger each time until one is not held, and then the crowd that was asked for."""
    players: list[Player] = []

    def crowd_of(number: int) -> crowd.Crowd:
        players.extend(join() for _ in range(number - len(players)))
        return crowd.gather(players, size.rounds, alone, footprint)

    step = max(1, size.players // _STEPS)
    most = 0
    while (result := crowd_of(most + step)).held and most < 2 * size.players:
        yield str(result)
        most += step
    yield str(result)
    if len(players) < size.players:
        yield str(crowd_of(size.players))
    yield f"Most players held, in steps of {step}: {result.players if result.held else most}"


def _environment(model_url: str) -> dict[str, str]:
    return {
        "OPENAI_BASE_URL": model_url,
        "OPENAI_API_KEY": "",
        "STORYHOLD_TURNS_PER_MINUTE": "0",
        "STORYHOLD_MODEL_RELEVANCE": "built-in",
        **{f"STORYHOLD_MODEL_{role.upper()}": role for role in ROLES},
    }
