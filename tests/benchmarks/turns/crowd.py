"""Many players at once, each taking a turn every 20 seconds."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from django.utils import timezone

from config.launcher.process import wait_until
from game.models import Job
from tests.benchmarks.turns.footprint import Footprint
from tests.benchmarks.turns.players import PATIENCE_SECONDS, Player, Timing
from tests.benchmarks.turns.report import against, ms, p95

TURN_EVERY_SECONDS = 20
SLOWDOWN = 1.5


@dataclass(frozen=True)
class Crowd:
    players: int
    timings: list[Timing]
    alone: float  # one player's p95
    after_turn: float  # the p95 wait of an after-turn job for a worker
    cpu: dict[str, float]

    @property
    def wait(self) -> float:
        return p95([each.first_sentence for each in self.timings])

    @property
    def held(self) -> bool:
        keeps_up = self.after_turn < TURN_EVERY_SECONDS
        return keeps_up and self.wait <= SLOWDOWN * self.alone and not self._fallbacks

    @property
    def _fallbacks(self) -> int:
        return sum(each.turn["fell_back"] for each in self.timings)

    def __str__(self) -> str:
        turns = len(self.timings)
        costs = ", ".join(f"{name} {ms(each / turns)}" for name, each in self.cpu.items())
        return (
            f"{self.players} players, {turns} turns: p95 first sentence {ms(self.wait)}, "
            f"{against(self.wait / self.alone, SLOWDOWN)}; {self._fallbacks} fallbacks; "
            f"after-turn jobs waited {ms(self.after_turn)} at p95\n  CPU a turn: {costs}"
        )


def gather(players: Sequence[Player], rounds: int, alone: float, footprint: Footprint) -> Crowd:
    _drain()
    since, began, cpu = timezone.now(), time.perf_counter(), footprint.cpu()

    def take_turns(seat: int) -> list[Timing]:
        player, timings = players[seat], []
        for number in range(rounds):
            due = began + TURN_EVERY_SECONDS * (number + seat / len(players))
            time.sleep(max(0, due - time.perf_counter()))
            timings.append(player.play(player.choice() if (seat + number) % 2 else player.speech()))
        return timings

    with ThreadPoolExecutor(len(players)) as pool:
        timings = [each for some in pool.map(take_turns, range(len(players))) for each in some]
    _drain()
    spent = {name: seconds - cpu[name] for name, seconds in footprint.cpu().items()}
    jobs = Job.objects.filter(created__gte=since).exclude(queue="turns")
    waits = [(job.started - job.created).total_seconds() for job in jobs if job.started]
    return Crowd(len(players), timings, alone, p95(waits), spent)


def _drain() -> None:
    wait_until(lambda: not Job.objects.filter(finished=None).exists(), PATIENCE_SECONDS)
