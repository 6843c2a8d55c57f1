from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from roulette import RouletteError, proportion
from roulette.errors import quoted


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Fraction(-5, 2), "-2.5"),
        (Fraction(1, 10**6), "0.000001"),
        (Fraction(18, 37), "18/37"),
        (Fraction(10**5000, 3), "..."),
        (np.float32(0.1), "0.1"),
        (np.int64(3), "3"),
        (np.str_("red"), "'red'"),
        (Decimal("2.50"), "Decimal 2.50"),
        ({"red": [Fraction(25), True]}, "{'red': [25, True]}"),
    ],
    ids=range(9),
)
def test_a_number_is_quoted_as_people_write_it(value, shown):
    assert quoted(value) == shown


def test_a_chance_of_25_is_refused_as_25():
    with pytest.raises(RouletteError, match=r"not 25\.$"):
        proportion(3, 10, Fraction(25))
