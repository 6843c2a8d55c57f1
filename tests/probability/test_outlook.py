from fractions import Fraction

import pytest
from scipy.stats import binom

from roulette import Rules
from roulette.probability.outlook import outlook, prospect


@pytest.mark.parametrize(
    ("rules", "verdict", "long_run"),
    [
        *(
            (Rules.load(name), "Every bet here loses", "endless play ends in ruin")
            for name in ("outlast", "european", "american", "french", "en-prison")
        ),
        (Rules.load("outlast", numbers=35), "Every bet here loses", "endless play ends in ruin"),
        (Rules.load("outlast", numbers=34), "not against you", "still ends in ruin"),
        (Rules.load("outlast", numbers=33), "odds favour you", "need not end in ruin, though"),
        (Rules.load("chance"), "not against you", "still ends in ruin"),
        (Rules.load("zcasino"), "A bet of $1 here favours you. Larger", "need not end in ruin"),
        (Rules.load("zcasino", max_bet=1), "odds favour you", "need not end in ruin"),
        (Rules.load("european", weights={"17": 2}), "Some bets here favour you", "need not end in ruin"),
    ],
    ids=range(12),
)
def test_the_verdict_follows_the_edge(rules, verdict, long_run):
    assert verdict in outlook(rules).verdict
    assert long_run in outlook(rules).long_run


def test_a_bet_that_cannot_lose_is_not_called_risky():
    rules = Rules.load("chance", weights={str(number): 0 for number in range(2, 37)})
    assert outlook(rules).long_run.endswith("need not end in ruin.")


def test_a_prospect_is_the_binomial():
    _, expected, behind, ahead = prospect(Rules.load("american"), "red", 1000)
    assert expected == Fraction(-1000, 19)
    assert (behind, ahead) == pytest.approx((binom.cdf(499, 1000, 18 / 38), binom.sf(500, 1000, 18 / 38)))
