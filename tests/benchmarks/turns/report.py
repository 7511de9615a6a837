"""How figures are worded."""

from collections.abc import Sequence

import numpy as np


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms"


def against(ratio: float, target: float) -> str:
    return f"{ratio:.2f}x (target {target:g}x, {'met' if ratio <= target else 'MISSED'})"


def p95(seconds: Sequence[float]) -> float:
    return float(np.percentile(seconds, 95))
