"""Many players at once, each taking a turn every 20 seconds."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from game.memory.batches import BATCH_TURNS
from tests.benchmarks.turns.instance import BENCH, Instance
from tests.benchmarks.turns.players import Player, Timing
from tests.benchmarks.turns.report import ms, p95

TURN_EVERY_SECONDS = 20
SLOWDOWN = 1.5
# Stories start at every age below this, so that work done every so many turns gets its share.
AGES = 2 * BATCH_TURNS
_JOINING_AT_ONCE = 4
_JOB_WAITS = """
    SELECT extract(epoch FROM started - created)::float FROM game_job
    WHERE created >= %s AND queue <> 'turns' AND started IS NOT NULL
"""


@dataclass(frozen=True)
class Result:
    players: int
    timings: list[Timing]
    after_turn: float  # the p95 wait of an after-turn job for a worker
    cpu: dict[str, float]  # seconds for a turn, by process

    @property
    def wait(self) -> float:
        return p95([each.first_sentence for each in self.timings])

    @property
    def server_cpu(self) -> float:
        return sum(self.cpu.values()) - self.cpu[BENCH]

    @property
    def fallbacks(self) -> int:
        return sum(each.turn["fell_back"] for each in self.timings)

    def is_held(self, one_player: float) -> bool:
        keeps_up = self.after_turn < TURN_EVERY_SECONDS
        return keeps_up and self.wait <= SLOWDOWN * one_player and not self.fallbacks

    def __str__(self) -> str:
        costs = ", ".join(f"{name} {ms(each)}" for name, each in self.cpu.items())
        return (
            f"{self.players} players, {len(self.timings)} turns: p95 first sentence "
            f"{ms(self.wait)}; {self.fallbacks} fallbacks; after-turn jobs waited "
            f"{ms(self.after_turn)} at p95\n  CPU a turn: {costs}"
        )


class Crowd:
    def __init__(self, instance: Instance, rounds: int) -> None:
        self._instance, self._rounds = instance, rounds
        self._players: list[Player] = []

    def play(self, size: int) -> Result:
        instance = self._instance
        instance.model.paced = False
        with ThreadPoolExecutor(_JOINING_AT_ONCE) as pool:
            self._players += pool.map(self._join, range(len(self._players), size))
        instance.finish_jobs()
        instance.forget_requests()
        instance.model.paced = True
        (since,), began, cpu = instance.column("SELECT now()"), time.perf_counter(), instance.cpu()

        def take_turns(seat: int) -> list[Timing]:
            player, timings = self._players[seat], []
            for number in range(self._rounds):
                due = began + TURN_EVERY_SECONDS * (number + seat / size)
                time.sleep(max(0, due - time.perf_counter()))
                timings.append(
                    player.play(player.choice() if (seat + number) % 2 else player.speech())
                )
            return timings

        with ThreadPoolExecutor(size) as pool:
            timings = [each for some in pool.map(take_turns, range(size)) for each in some]
        instance.finish_jobs()
        spent = {name: (now - cpu[name]) / len(timings) for name, now in instance.cpu().items()}
        return Result(size, timings, p95(instance.column(_JOB_WAITS, since) or [0]), spent)

    def _join(self, seat: int) -> Player:
        player = self._instance.new_player()
        player.play_to(seat % AGES, player.speech)
        return player
