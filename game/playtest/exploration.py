"""Tracks where a stand-in player has been, and weights its choices towards what is new."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence

# Each choice's weight, relative to the one above it on the menu.
_RANK_DECAY = 0.7
_UNTRIED = 20.0
_ON_THE_WAY = 0.4
_RANK_DECAY_IN_A_FIGHT = 0.35
_BADLY_HURT = 0.3


class ExplorationMemory:
    """Remembers which choices were taken and where they led. Choices are opaque keys."""

    def __init__(self) -> None:
        self._tries: Counter[str] = Counter()
        self._offered: dict[str, Sequence[str]] = {}  # by place, the longest unvisited first
        self._exits: dict[str, dict[str, str]] = defaultdict(dict)
        self._place = ""
        self._taken: str | None = None

    def see(self, place: str, choices: Sequence[str]) -> None:
        if self._taken and place != self._place:
            self._exits[self._place][self._taken] = place
        self._place, self._taken = place, None
        self._offered.pop(place, None)
        self._offered[place] = choices

    def take(self, choice: str) -> None:
        self._tries[choice] += 1
        self._taken = choice

    def weights(self) -> list[float]:
        """Weight the choices last seen: most if new, and some if they lead towards a new one."""
        step = self._next_step()
        return [
            _RANK_DECAY**rank * self._novelty(choice) + _ON_THE_WAY * (choice == step)
            for rank, choice in enumerate(self._offered[self._place])
        ]

    def next_choice(self) -> str | None:
        """Return the first untried choice here, or else a step towards a place that has one."""
        untried = (choice for choice in self._offered[self._place] if not self._tries[choice])
        return next(untried, None) or self._next_step()

    def _novelty(self, choice: str) -> float:
        return 1 / self._tries[choice] ** 2 if self._tries[choice] else _UNTRIED

    def _next_step(self) -> str | None:
        """Return a step towards the nearest untried choice, or else the place longest unvisited."""
        steps = self._first_steps()
        unexplored = (p for p in steps if not all(self._tries[c] for c in self._offered[p]))
        goal = next(unexplored, None) or next((p for p in self._offered if p in steps), None)
        return steps[goal] if goal else None

    def _first_steps(self) -> dict[str, str]:
        """Map each place with a known route, nearest first, to the first choice on that route."""
        steps: dict[str, str] = {}
        frontier = deque([self._place])
        while frontier:
            place = frontier.popleft()
            for choice, target in self._exits[place].items():
                if choice in self._offered[place] and target not in (*steps, self._place):
                    steps[target] = steps.get(place, choice)
                    frontier.append(target)
        return steps


def fight_weights(choices: int, health: float) -> list[float]:
    """Weight a fight's menu towards attacks (first), or if badly hurt, cures and flight (last)."""
    weights = [_RANK_DECAY_IN_A_FIGHT**rank for rank in range(choices)]
    return weights[::-1] if health <= _BADLY_HURT else weights
