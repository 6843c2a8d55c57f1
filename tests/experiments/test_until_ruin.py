"""Play with no goal and no last spin, against a solver that shares no code with the engines."""

import math
import pickle
from collections import defaultdict
from functools import cache

import pytest

from roulette import Experiment, RouletteError, Rules, systems
from roulette.experiments.duration import LongDuration
from roulette.experiments.exact import absorption, ceiling, course, iteration
from roulette.experiments.exact.engine import solving
from roulette.experiments.limits import FULL, TooBig
from roulette.play.work import finish
from roulette.text.words import Words
from roulette.ui.charts.answers import duration_chart
from tests.wording_check import casino_words

LIMIT, WIN, EDGE = 6, 18 / 54, 1 / 3
STEEP = Rules.load("european", weights={"0": 18}, max_bet=LIMIT)
FIBONACCI = (1, 1, 2, 3, 5, 8)


def fibonacci_place(place, stake):
    return max(each for each in range(place + 1) if FIBONACCI[each] <= stake)


# From a state that starts at 0: the stake wanted, and the state after a win and after a loss.
BY_HAND = {
    "Martingale": (lambda state, cash: state or 1, lambda state, stake: (0, 2 * stake)),
    "DAlembert": (lambda state, cash: state or 1, lambda state, stake: (stake - 1, stake + 1)),
    "Proportional": (lambda state, cash: max(cash // 10, 1), lambda state, stake: (0, 0)),
    "Fibonacci": (
        lambda place, cash: FIBONACCI[place],
        lambda place, stake: (max(fibonacci_place(place, stake) - 2, 0), fibonacci_place(place, stake) + 1),
    ),
}


@cache
def truth(name):
    """The chance of ruin at each spin from $20, and the mean and standard deviation. It has no ceiling."""
    wanted, following = BY_HAND[name]
    now, stops = {(20, 0): 1.0}, [0.0]
    while now:
        after = defaultdict(float)
        for (cash, state), chance in now.items():
            stake = min(wanted(state, cash), LIMIT, cash)
            won, lost = following(state, stake)
            after[cash + stake, won] += chance * WIN
            after[cash - stake, lost] += chance * (1 - WIN)
        stops.append(sum(chance for (cash, _), chance in after.items() if not cash))
        now = {place: chance for place, chance in after.items() if place[0] and chance > 1e-18}
    mean = sum(spins * chance for spins, chance in enumerate(stops))
    return stops, mean, math.sqrt(sum((spins - mean) ** 2 * chance for spins, chance in enumerate(stops)))


def quantile(stops, level):
    return next(spins for spins in range(len(stops)) if sum(stops[: spins + 1]) >= level)


def steep(name="Martingale"):
    return Experiment(STEEP, getattr(systems, name)(), 20)


@pytest.fixture(params=["factorised", "swept", "approximated"])
def _each_solver(request, monkeypatch):
    if request.param != "factorised":
        for limit in ("_MOST_FOR_NUMPY", "_MAX_BAND_WORK", "_ALWAYS_FACTORISE"):
            monkeypatch.setattr(absorption, limit, 0)
        monkeypatch.setattr(iteration, "_FIRST_STEPS", 10**6 if request.param == "swept" else 1)


@pytest.mark.usefixtures("_each_solver")
@pytest.mark.parametrize("name", BY_HAND)
@pytest.mark.slow
def test_a_progression_lasts_as_long_as_it_does_by_hand(name):
    answer, (stops, mean, sd) = steep(name).exact(), truth(name)
    assert (answer.tolerance, answer.p_ruin) == (1e-10, 1)
    assert (answer.mean_spins, answer.mean_staked) == pytest.approx((mean, 20 / EDGE), rel=1e-8)
    duration = answer.duration
    assert sum(abs(duration[spins] - chance) for spins, chance in enumerate(stops)) < 2 * answer.tolerance
    assert (duration.mean, duration.sd) == pytest.approx((mean, sd), rel=1e-7)
    for level in (0.05, 0.5, 0.99, 0.99999):
        assert duration.quantile(level) == quantile(stops, level)


@pytest.mark.slow
def test_where_the_limits_bind_the_tolerance_is_looser_and_still_holds():
    stops, mean, _ = truth("Martingale")
    answered = set()
    for positions in range(100, 900, 25):
        try:
            answer = finish(solving(steep(), FULL._replace(positions=positions)))
        except TooBig:
            assert not answered
            continue
        answered.add(answer.tolerance)
        assert f"{answer.tolerance:.0e}" in answer.method
        assert answer.mean_staked == pytest.approx(20 / EDGE, rel=1e-9)
        assert -1e-9 < mean - answer.mean_spins < answer.mean_staked / 20_000
        assert max(abs(answer.duration[n] - chance) for n, chance in enumerate(stops)) < answer.tolerance
    assert (min(answered), max(answered)) == (1e-10, 1e-6)


class LetItRide(systems.System):
    start = 1

    def stake(self, riding, turn):
        return riding or systems.QUIT

    def update(self, riding, result):
        return result.stake + result.net if result.net > 0 else 0


def test_rare_runs_that_carry_much_of_the_money_are_not_left_out():
    """Seven wins in a row are rarer than the tolerance, but they hold most of the mean stake."""
    answer = Experiment("outlast", LetItRide(17), 20).exact()
    assert answer.mean_staked > sum((36 / 38) ** wins for wins in range(8))
    assert answer.conclusion.endswith("5.26% of all that you staked.")


@pytest.mark.parametrize("system", [systems.Martingale("17"), systems.Labouchere()], ids=str)
@pytest.mark.slow
def test_a_hopeless_question_is_refused_early_with_what_to_add(system, monkeypatch):
    solved, sizes = ceiling.mean_visits, []
    monkeypatch.setattr(ceiling, "mean_visits", lambda *a: sizes.append(len(a[0].worth)) or solved(*a))
    with pytest.raises(TooBig, match=r"climb too high.*`goal`.*`spins`.*`max_bet`") as refusal:
        Experiment("european", system, 20).exact()
    assert max(sizes) < FULL.positions / 10
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    assert not casino_words(Words(neutral=True).of(refusal.value.reason))


def test_a_system_that_quits_once_rich_is_not_taken_for_hopeless():
    class Sated(systems.Martingale):
        def stake(self, state, turn):
            return systems.QUIT if turn.cash >= 300 else super().stake(state, turn)

    answer = finish(solving(Experiment("european", Sated(), 20), FULL._replace(positions=6000), lazily=True))
    assert answer.method == "Exact"
    assert answer.p_quit == pytest.approx(
        Experiment("european", systems.Martingale(), 20, 300).exact().p_goal
    )


def test_a_fair_game_is_answered_if_the_system_quits_a_little_higher():
    class Content(systems.Flat):
        def stake(self, state, turn):
            return systems.QUIT if turn.cash >= 62_000 else turn.unit

    assert Experiment("chance", Content("even"), 60_000).exact().p_quit == pytest.approx(60 / 62)


@pytest.fixture
def cut_short(monkeypatch):
    monkeypatch.setattr(course, "_PLAIN_WORK", 0)
    monkeypatch.setattr(course, "_MOST_TO_LEAP", 0)
    monkeypatch.setattr(course, "_LONGEST_TO_MEAN", 10**9)
    duration = steep().exact().duration
    assert isinstance(duration, LongDuration)
    return pickle.loads(pickle.dumps(duration))


def test_a_duration_too_long_to_follow_gives_what_is_known(cut_short):
    (stops, mean, sd), last = truth("Martingale"), cut_short.last
    assert (cut_short.mean, cut_short.sd) == pytest.approx((mean, sd), rel=1e-7)
    assert [cut_short[spins] for spins in range(last + 1)] == pytest.approx(stops[: last + 1], abs=1e-10)
    assert [cut_short.quantile(at) for at in (0.5, 0.99)] == [quantile(stops, at) for at in (0.5, 0.99)]
    assert cut_short.probability(lambda spins: spins > last) == pytest.approx(sum(stops[last + 1 :]))
    assert (cut_short.cdf(last), cut_short.cdf(math.inf)) == pytest.approx((sum(stops[: last + 1]), 1))
    assert cut_short.given(lambda spins: spins < 9)[8] == pytest.approx(stops[8] / sum(stops[:9]))
    assert f"known up to {last} spins" in repr(cut_short)
    assert "99%" in cut_short._repr_html_()
    assert sum(cut_short.plot(normal=True).data[0].y) == pytest.approx(1)
    chart = duration_chart(steep().simulate(100, 1).duration, cut_short, Words(), "red")
    assert "or more" in chart["layout"]["xaxis"]["title"]["text"]


@pytest.mark.parametrize(
    "asking",
    [
        lambda spins: spins[spins.last + 1],
        lambda spins: spins.cdf(spins.last + 1),
        lambda spins: spins.quantile(0.9999),
        lambda spins: spins.probability(lambda n: n > 10**7),
        lambda spins: spins.probability(lambda n: n == 5000),
        lambda spins: spins.given(lambda n: n > 5),
        lambda spins: spins.values,
        lambda spins: spins.items(),
        lambda spins: spins.sample(5),
        lambda spins: spins.sum_of(2),
        lambda spins: spins.capped + spins,
        lambda spins: spins / 2,
    ],
)
def test_it_refuses_what_depends_on_the_longer_runs(cut_short, asking):
    with pytest.raises(RouletteError, match="known only up to"):
        asking(cut_short)


def test_a_whole_duration_has_the_closed_form_and_will_not_condition_on_its_cut():
    duration = Experiment(STEEP, systems.Flat(), 20).exact().duration
    assert (duration.mean, duration.variance) == pytest.approx((20 / EDGE, 20 * (1 - EDGE**2) / EDGE**3))
    assert duration.given(lambda spins: spins > 100).mean > 100
    with pytest.raises(RouletteError, match="too rarely"):
        duration.given(lambda spins: spins > duration.quantile(1 - 1e-9))


def test_the_plot_of_a_heavy_tail_gathers_it_in_the_last_bar():
    chart = Experiment("american", systems.Flat(), 1).exact().duration.plot()
    assert "last bar" in chart.layout.xaxis.title.text
    assert sum(chart.data[0].y) == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "tolerance"),
    [("Martingale", 1e-10), ("Fibonacci", 1e-10), ("Proportional", 1e-10), ("DAlembert", 1e-7)],
)
def test_20_dollars_at_a_real_table_agree_with_simulation(name, tolerance):
    trial = Experiment("european", getattr(systems, name)(), 20)
    exact, simulated = trial.exact(), trial.simulate(100_000, 1)
    assert (exact.tolerance, exact.mean_staked) == (tolerance, pytest.approx(740))
    assert exact.mean_spins == pytest.approx(
        simulated.mean_spins, abs=4 * simulated.standard_error("mean_spins")
    )
    for level in (0.1, 0.5, 0.9, 0.99):
        spins = exact.duration.quantile(level)
        error = math.sqrt(level * (1 - level) / simulated.runs)
        assert exact.duration.cdf(spins) == pytest.approx(simulated.duration.cdf(spins), abs=4 * error)
