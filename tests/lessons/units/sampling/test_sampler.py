from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy import stats

from roulette import RouletteError
from roulette.lessons.units.sampling.dot_plot import MOST_COLUMNS, picture
from roulette.lessons.units.sampling.sampler import Sampler
from roulette.lessons.units.sampling.tickets import bet_tickets, typed_tickets
from roulette.text.words import Words
from tests.lessons.textbook import RED


def reds(size):
    return Sampler(bet_tickets("red", wins=True), size)


@pytest.mark.parametrize(
    ("text", "tickets"),
    [
        ("1,2,3", {1: 1, 2: 1, 3: 1}),
        ("[1, 2, 2]", {1: 1, 2: 2}),
        (" 18 OF 1; 20 of 0, ", {1: 18, 0: 20}),
        ("−1 +.5 0 of 7", {-1: 1, 0.5: 1}),
    ],
)
def test_tickets_as_students_type_them(text, tickets):
    assert typed_tickets(text) == tickets


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "two things") for text in ("1,5 2,5", "1,000", "5 1,000", "1,000,000")),
        *((text, "is not a ticket") for text in ("1 x 18", "<b>", "1e99 2", "nan 1", "1/2 1", "1-6")),
        *((text, "from 2 to 50") for text in ("", "3 3 3", " ".join(map(str, range(51))))),
        ("1 " * 300, "too long"),
    ],
)
def test_tickets_that_are_refused(text, cause):
    with pytest.raises(RouletteError, match=cause):
        typed_tickets(text)


def test_a_bet_is_a_box():
    assert bet_tickets("17/20", wins=False) == {17: 2, -1: 36}
    assert bet_tickets(" Dozen 1", wins=True) == {1: 12, 0: 26}


@pytest.mark.parametrize("size", [1, 19, 25, 100, 1000])
def test_the_tails_of_a_proportion_against_scipy(size):
    sampler, binomial = reds(size), stats.binom(size, RED)
    counts = np.arange(size + 1)
    assert sampler.sd == pytest.approx(binomial.std() / size)
    for cut in range(0, size + 1, size // 40 + 1):
        as_far = abs(38 * counts - 18 * size) >= abs(38 * cut - 18 * size)
        truth = binomial.cdf(cut), binomial.sf(cut - 1), binomial.pmf(counts[as_far]).sum()
        found = [sampler.chance(sampler.tails(cut, side)) for side in ("left", "right", "both")]
        assert found == pytest.approx(truth, abs=1e-12) and all(found)


@pytest.mark.parametrize("summed", [False, True])
def test_a_box_against_a_list_of_all_its_samples(summed):
    box = [Fraction(ticket) for ticket in ("-1.5", "0", "0", "2.25")]
    results = [sum(sample) / (1 if summed else 3) for sample in product(box, repeat=3)]
    sampler = Sampler(Counter(box), 3, summed=summed)
    assert sampler.value(sampler.centre) == sum(results) / len(results)
    assert sampler.sd == pytest.approx(np.std(np.array(results, float)))
    for value in set(results):
        tails = sampler.tails(sampler.typed_cut(sampler.text(value), "right"), "right")
        assert sampler.chance(tails) == pytest.approx(
            sum(result >= value for result in results) / len(results)
        )
    samples = sampler.draw(5, "1")
    assert sum(samples.latest) / (1 if summed else 3) == sampler.value(samples.latest_place)


def test_the_samples_follow_the_binomial():
    sampler = reds(6)
    samples = sampler.draw(100_000, "1")
    counts = [samples.counts[place] for place in range(7)]
    assert stats.chisquare(counts, 100_000 * stats.binom.pmf(range(7), 6, RED)).pvalue > 0.001
    shares = np.repeat(np.arange(7) / 6, counts)
    assert sampler.observed(samples) == pytest.approx((shares.mean(), shares.std(ddof=1)))


@pytest.mark.parametrize("before", [0, 1, 10, 999, 1000, 1001, 2000])
def test_one_more_sample_leaves_the_earlier_ones_where_they_were(before):
    sampler = Sampler(typed_tickets("1 2 3 4 5 6"), 100)
    earlier, later = sampler.draw(before, "1"), sampler.draw(before + 1, "1")
    assert later.counts == earlier.counts + Counter([later.latest_place])


@pytest.mark.parametrize(
    ("text", "side", "place"),
    [
        ("0.55", "right", 17),
        ("55%", "left", 16),
        ("0,55", "both", 17),
        ("0.35", "both", 10),
        ("0.5333", "left", 16),
        ("16/30", "right", 16),
    ],
)
def test_a_typed_cut_off_keeps_its_meaning(text, side, place):
    assert reds(30).typed_cut(text, side) == place


@pytest.mark.parametrize(
    ("text", "cause"), [("58", "from 0 to 1"), ("", "one number"), ("9" * 999, "one number")]
)
def test_cut_offs_that_are_refused(text, cause):
    with pytest.raises(RouletteError, match=cause):
        reds(30).typed_cut(text, "right")


def test_a_box_that_would_take_too_long_is_refused():
    with pytest.raises(RouletteError, match="too many possible results"):
        Sampler(typed_tickets("0 0.001 999999"), 1)


@pytest.mark.parametrize("size", [1, 25, 1000])
def test_the_picture_holds_every_sample_and_marks_exactly_the_tail(size):
    sampler = Sampler(typed_tickets("1 2 9.5"), size)
    samples = sampler.draw(500, "1")
    cut = sampler.quantile(0.7)
    drawn = picture(
        sampler, samples, min(samples.counts), max(samples.counts), cut, sampler.tails(cut, "right"), Words()
    )
    _, rest, tail = zip(*drawn["columns"], strict=True)
    assert len(rest) <= MOST_COLUMNS and sum(rest) + sum(tail) == 500
    assert sum(tail) == sum(times for place, times in samples.counts.items() if place >= cut)
    assert len(drawn["ticks"]) >= 2
    for place, label in drawn["ticks"]:
        assert float(label) == pytest.approx(1 + place * 0.5 / size)
