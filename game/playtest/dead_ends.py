"""Finds dead ends, where the hero provably cannot finish alive, and the shortest way into each."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from game.engine.state import State
from game.solver.heuristic import Heuristic
from game.solver.simulator import OutOfBudget, Path, Simulator
from game.solver.situations import situation_of
from game.solver.typed_steps import Untypable, as_typed_steps
from worlds.spec.reach.exploring import explore, start_from
from worlds.spec.reach.formulas import NEVER
from worlds.spec.reach.prospects import Prospects
from worlds.spec.reach.reasons import in_a_row
from worlds.spec.reach.rules import MODEL
from worlds.spec.reach.situation import Situation, opening
from worlds.spec.reach.story import alive_at

_MAX_REPORTED = 5
_WORK_TO_SHORTEN = 2500


@dataclass(frozen=True)
class DeadEnd:
    hero: str
    seed: int
    steps: tuple[str, ...]  # the shortest way in that was found
    why: str


class DeadEnds:
    def __init__(self, heuristic: Heuristic) -> None:
        self._heuristic, self._world = heuristic, heuristic.world
        self._goal = heuristic.graph.add(heuristic.any_ending_alive)
        self._ways_in: dict[str, Path] = {}

    def examine(self, play: Path) -> bool:
        """Return whether the play reached a dead end, and keep the shortest way into each kind.

        It does not count if the hero had no way to finish from the start.
        """
        if play.state.over or not self._is_dead(play.state) or self._is_dead(_start_of(play).state):
            return False
        turns = play.turns()
        way_in = turns[bisect_left(turns, True, key=lambda turn: self._is_dead(turn.state))]
        known = self._ways_in.setdefault(why := self._why(way_in.state), way_in)
        self._ways_in[why] = min(known, way_in, key=lambda path: path.state.turn)
        return True

    def shortest(self) -> tuple[DeadEnd, ...]:
        dead_ends = []
        for why, way_in in list(self._ways_in.items())[:_MAX_REPORTED]:
            path = self._shortened(way_in, why)
            with suppress(Untypable):  # then no player could get into it that way
                steps = as_typed_steps(self._world, path)
                dead_ends.append(DeadEnd(path.state.sheet.hero, path.state.seed, steps, why))
        return tuple(sorted(dead_ends, key=lambda dead_end: len(dead_end.steps)))

    def _situation(self, state: State) -> Situation:
        now = situation_of(self._world, state)
        now.facts.add(MODEL.key)  # it is no dead end if a model could get the player out
        return now

    def _is_dead(self, state: State) -> bool:
        graph = self._heuristic.graph
        return self._goal not in explore(graph, start_from(graph, self._situation(state)))

    def _why(self, state: State) -> str:
        now = Prospects(self._heuristic.graph, self._situation(state))
        at_first = Prospects(
            self._heuristic.graph, opening(self._world, state.sheet.hero, model=True)
        )
        for key in (
            key for key, needs in self._heuristic.endings.items() if alive_at(needs) != NEVER
        ):
            if (reason := now.why_impossible(key)) and not at_first.why_impossible(key):
                # That the one beat which gave a thing is spent says less than that it is gone.
                needs = [each for each in reason.needs if not each.startswith("not done(")]
                lost = in_a_row(needs or reason.needs or [self._world.endings[key].when.source])
                return f'The ending "{key}" needs {lost}, which can no longer come about.'
        return "Only the hero's fall can end the story."

    def _shortened(self, path: Path, why: str) -> Path:
        """Remove ever smaller runs of turns from a path, while it reaches the same dead end."""
        simulator = Simulator(self._world, _WORK_TO_SHORTEN, set())
        with suppress(OutOfBudget):
            span = len(path.turns())
            while span := span // 2:
                while (shorter := self._without_runs(simulator, path, span, why)) is not path:
                    path = shorter
        return path

    def _without_runs(self, simulator: Simulator, path: Path, span: int, why: str) -> Path:
        for end in range(len(path.turns()) - 1, 0, -span):
            turns = [_start_of(path), *path.turns()]
            if end + 1 < len(turns):
                shorter = _replay_turns(simulator, turns[max(0, end - span)], turns[end + 1 :])
                state = shorter.state
                gain = state.turn < path.state.turn and not state.over
                if gain and self._is_dead(state) and self._why(state) == why:
                    path = shorter
        return path


def _start_of(path: Path) -> Path:
    while path.before:
        path = path.before
    return path


def _replay_turns(simulator: Simulator, path: Path, turns: Sequence[Path]) -> Path:
    """Replay the turns' actions after `path`, skipping any that are now refused."""
    for turn in turns:
        path = simulator.play(path, turn.action) or path
    return path
