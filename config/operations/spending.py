"""Calls, tokens and their cost, out of a tally."""

from dataclasses import dataclass

from config.operations import counts as names
from config.operations.counts import Counts

# Names of counts. The labels of each are the role and the model.
COST = "cost"
PRICED_CALLS = "priced"


@dataclass(frozen=True)
class Spending:
    name: str
    link: str
    calls: float
    errors: float
    fallbacks: float
    prompt: float
    completion: float
    cached: float
    cost: float | None  # of the calls that had a price
    unpriced: float


def spending(name: str, counts: Counts, *role: str, link: str = "") -> Spending:
    """Sum the spending of one role, or of all."""
    events = (names.CALLS, names.ERRORS, names.FALLBACKS)
    calls, errors, fallbacks = (counts.total(each, *role) for each in events)
    read, written, cached = (counts.total(names.TOKENS, kind, *role) for kind in names.TOKEN_KINDS)
    unpriced = round(calls - counts.total(PRICED_CALLS, *role), 6)  # shares are fractions
    total = cost(counts, *role)
    return Spending(name, link, calls, errors, fallbacks, read, written, cached, total, unpriced)


def cost(counts: Counts, *role_and_model: str) -> float | None:
    """Return the cost, or None if no call had a price when it was made."""
    has_prices = counts.total(PRICED_CALLS, *role_and_model)
    return counts.total(COST, *role_and_model) if has_prices else None
