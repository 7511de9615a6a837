"""Figures, as an operator reads them."""

NOTHING = "–"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return NOTHING
    if seconds < 0.9995:
        return f"{seconds * 1000:.0f} ms"
    if seconds < 99.95:
        return f"{seconds:.3g} s"
    if seconds < 7200:
        return f"{seconds / 60:.0f} min"
    return f"{seconds / 3600:,.0f} h"


def number(amount: float) -> str:
    return f"{amount:,.0f}"


def money(amount: float | None) -> str:
    if amount is None:
        return NOTHING
    return f"{amount:,.2f}" if amount >= 100 else f"{amount:.4f}"
