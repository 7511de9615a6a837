"""The size and shape of a fault run."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

_TURNS_A_BLOW = 16
# Players whose turns are held up must not leave the next faults with nothing to hit.
_BATCHES_IN_FLIGHT = 3
_USUAL_ODDS, _WORST_ODDS = 12, 3


@dataclass(frozen=True)
class Plan:
    turns: int
    seed: int
    kinds: Sequence[str]  # of fault
    deadline: float  # of a turn's model calls, in seconds

    @property
    def batch(self) -> int:
        """How many turns are sent before each fault."""
        return max(1, min(_TURNS_A_BLOW, self.turns // len(self.kinds)))

    @property
    def players(self) -> range:
        """Their seeds."""
        first = self.seed * _TURNS_A_BLOW * _BATCHES_IN_FLIGHT
        return range(first, first + min(self.turns, self.batch * _BATCHES_IN_FLIGHT))

    @property
    def odds(self) -> int:
        """One model request in this many fails: more in a short run, so that it meets each kind."""
        return max(_WORST_ODDS, min(_USUAL_ODDS, self.turns // 8))

    def faults(self) -> Iterator[str]:
        """Every kind once, in a new order each time round."""
        dice = random.Random(self.seed)
        while True:
            yield from dice.sample(self.kinds, len(self.kinds))
