"""The 95% margin of error. It is the only thing that follows a ±, and the reach of every error bar."""

import math

from roulette.text.messages import message

Z_95 = 1.96
MARGIN_NOTE = message(
    "The number after ± is the margin of error: about 95 simulations in 100 land that near the exact answer."
)


def margin_of_error(standard_error: float) -> float:
    return Z_95 * standard_error


def margin_of_a_share(share: float, tries: int) -> float:
    """Its spread counts two more hits and two more misses, or a share of 0 or 1 would seem certain.

    >>> round(margin_of_a_share(0.5, 100), 3), round(margin_of_a_share(0, 100), 3)
    (0.098, 0.027)
    """
    padded = (share * tries + 2) / (tries + 4)
    return margin_of_error(math.sqrt(padded * (1 - padded) / tries))


def places_to_show(margin: float, least: int) -> int:
    """Enough decimal places that a margin is not rounded to zero.

    >>> places_to_show(0.004, 1), places_to_show(12.5, 1)
    (3, 1)
    """
    return max(least, -math.floor(math.log10(margin))) if margin > 0 else least
