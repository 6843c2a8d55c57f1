"""What this lesson's questions need beyond a true key."""

import pytest
from scipy import stats

from roulette.lessons.units.binomial.bank.recognising import BELLS, LOPSIDED
from roulette.lessons.units.binomial.bank.waits import longer_than_the_mean
from roulette.lessons.units.binomial.explorers import BETS, SPIN_COUNTS
from tests.lessons.bank.reading import Read
from tests.lessons.units.binomial.truths import chance


@pytest.mark.parametrize("seed", "123456")
def test_the_share_of_waits_that_are_longer_than_the_mean_is_true(seed):
    (guess,) = longer_than_the_mean.draw(seed).questions
    p, mean = chance(Read(guess)), int(Read(guess).find("is about #"))
    assert abs(mean - stats.geom.mean(p)) <= 0.5 + 1e-9
    assert f"Only {stats.geom.sf(mean, p):.1%}" in guess.working


def test_the_explorer_can_show_every_shape_that_is_asked_about():
    assert all(bet in BETS and spins in SPIN_COUNTS for bet, spins in (*LOPSIDED, *BELLS))
