"""Reads what the operator pays for each model."""

import math

from config import environment
from config.errors import SetupError


def model_prices(name: str) -> dict[str, tuple[float, float, float]]:
    """Return each model's prices for a million tokens read, written, and read from the cache."""
    prices = {}
    for entry in filter(str.strip, environment.text(name).split(",")):
        model, _, figures = entry.rpartition("=")
        try:
            numbers = [float(each) for each in figures.split("/")]
        except ValueError:
            numbers = []
        if not (
            model.strip() and len(numbers) in (2, 3) and all(0 <= n < math.inf for n in numbers)
        ):
            raise SetupError(
                f"{name} must list MODEL=INPUT/OUTPUT or MODEL=INPUT/OUTPUT/CACHED, "
                f"as in my-model=2.5/10, not {entry.strip()!r}."
            )
        read, written, *cached = numbers
        prices[model.strip()] = read, written, cached[0] if cached else read
    return prices
