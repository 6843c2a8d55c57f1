"""Figures as people read them, and as pandas holds them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from roulette.rules.describe import percent
from roulette.rules.errors import RouletteError


def chance_text(chance: float | Fraction, digits: int = 2) -> str:
    """A percentage that never rounds a possible event to 0% or an uncertain one to 100%.

    >>> chance_text(0.5), chance_text(1e-9), chance_text(0.999, 0)
    ('50.00%', 'under 0.01%', 'over 99%')
    """
    least = 10.0 ** -(digits + 2)
    if 0 < chance < least:
        return f"under {percent(least, digits)}"
    if 1 - least < chance < 1:
        return f"over {percent(1 - least, digits)}"
    return percent(chance, digits)


def number_text(number: float | Fraction) -> str:
    digits = 0 if number == int(number) else 2 if abs(float(number)) >= 10 else 4
    return f"{round(float(number), digits) + 0:,.{digits}f}".replace("-", "−")


def data_frame(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> Any:
    try:
        import pandas
    except ImportError:
        raise RouletteError("A DataFrame needs pandas. Install it with `pip install pandas`.") from None
    return pandas.DataFrame(rows, columns=columns)
