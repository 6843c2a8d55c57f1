import random

from roulette.ui.charts.balances import Line, thinned


def test_every_spin_is_drawn_until_the_160th_and_then_the_peaks_and_troughs():
    balances = random.Random(1).choices(range(1000), k=161)  # the first is from before any spin
    assert thinned(balances[:160]) == (list(range(160)), balances[:160])
    spins, drawn = thinned(balances)
    assert len(spins) <= 160 and (spins[0], spins[-1]) == (0, 160)
    assert (min(drawn), max(drawn)) == (min(balances), max(balances))


def test_a_line_is_the_same_however_its_values_arrived():
    draws = random.Random(2)
    values, line = [], Line()
    while len(values) < 3000:
        more = draws.choices(range(50), k=draws.choice([1, 1, 1, 10, 100]))
        values, line = values + more, line.extended(more, most=20)
        assert line == Line().extended(values, most=20) and len(line.positions) <= 20
    assert [values[position] for position in line.positions] == list(line.values)
