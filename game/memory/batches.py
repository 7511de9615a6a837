"""Memory is written in batches of turns: the opening alone, then turns 1-8, 9-16 and so on."""

BATCH_TURNS = 8


def ends_batch(number: int) -> bool:
    return number % BATCH_TURNS == 0


def batch_of(number: int) -> range:
    """Return the turn numbers of the batch that a turn is in."""
    last = number + -number % BATCH_TURNS
    return range(max(0, last - BATCH_TURNS + 1), last + 1)
