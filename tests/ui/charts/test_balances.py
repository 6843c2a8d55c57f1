import random

from roulette.ui.charts.balances import thinned


def test_every_spin_is_drawn_until_the_160th_and_then_the_peaks_and_troughs():
    balances = random.Random(1).choices(range(1000), k=161)  # the first is from before any spin
    assert thinned(balances[:160]) == (list(range(160)), balances[:160])
    spins, drawn = thinned(balances)
    assert len(spins) <= 160 and (spins[0], spins[-1]) == (0, 160)
    assert (min(drawn), max(drawn)) == (min(balances), max(balances))
