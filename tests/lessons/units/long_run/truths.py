"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

from scipy import stats


def expected_count(one_spin, many_spins):
    bet, spins = many_spins.find("wins on @ in # spins")
    return one_spin.chance(one_spin.find("a bet on @ wins")), stats.binom.mean(
        int(spins), float(many_spins.chance(bet))
    )
