"""The gap: travel, talk, checks and one fight, none of which touches a set-up."""

from collections.abc import Callable, Iterator
from itertools import chain, cycle

ATTACK = "I attack the boar"
# A fight that is under way when the gap ends is finished, unless it takes this many more turns.
MAX_OVERRUN = 10

# The boar comes only once, so no gap is long enough to wear the hero down.
_SETTING_OUT = (
    "I walk to the crossroads",
    "I ask Wick about the weather",
    "Climb the signpost",
    "I go to the wood",
)
_CIRCUIT = (
    "Follow the deer tracks",
    "I head to the ford",
    "I ask Nessa about the river",
    "Balance on the stepping stones",
    "I walk to the mill",
    "I ask Tobit about the harvest",
    "I go to the crossroads",
    "I ask Wick about the road",
    "I go to the ford",
    "I ask Nessa about the eels",
    "I head to the mill",
    "I ask Tobit about the wheel",
    "I walk to the crossroads",
    "Climb the signpost",
    "I go to the wood",
)


def filler(gap: int, fighting: Callable[[], bool]) -> Iterator[str]:
    """Yield the lines to type during the gap. Play each before asking for the next."""
    route = chain(_SETTING_OUT, cycle(_CIRCUIT))
    for played in range(gap + MAX_OVERRUN):
        if fighting():
            yield ATTACK
        elif played < gap:
            yield next(route)
        else:
            return
