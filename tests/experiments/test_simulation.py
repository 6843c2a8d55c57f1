import math
import pickle
import threading
import tracemalloc
from fractions import Fraction
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import Experiment, RouletteError, Rules, systems
from roulette.experiments import progress, step_cache
from roulette.experiments.answer import FIGURES
from roulette.experiments.exact.chain import explore
from roulette.experiments.limits import FULL
from roulette.experiments.simulation import engine, lookup, spin_by_spin, twin_walker
from roulette.experiments.simulation import simulator as simulation
from roulette.play.step import Strategy
from roulette.play.work import finish
from roulette.probability.draws import Draws
from roulette.rules.table import PRESETS
from tests.experiments.own_systems import OWN

BETS = {"outlast": 17, "zcasino": 17, "chance": "even", "fair": "even"}
MARTINGALE = Experiment("european", systems.Martingale(), 100, 200, 200)


def figures(answer):
    return [getattr(answer, name) for name in FIGURES], answer.final, answer.paths.tolist()


def assert_agree(trial, runs=20_000):
    exact, simulated = trial.exact(), trial.simulate(runs, seed=1)
    for name in FIGURES:
        truth, error = getattr(exact, name), simulated.standard_error(name)
        if name.startswith("p_"):  # a rare event may not come up at all
            error = max(error, math.sqrt(truth * (1 - truth) / runs))
        assert abs(getattr(simulated, name) - truth) <= 5 * error + 1e-9 * (1 + abs(truth)), name


@pytest.fixture(params=["lookup", "spin_by_spin"])
def either_path(request, monkeypatch):
    if request.param == "spin_by_spin":
        monkeypatch.setattr(lookup.LookupWalker, "suits", lambda chain: False)
        monkeypatch.setattr(twin_walker, "TWINS", {})


@pytest.mark.parametrize("name", systems.CLASSIC)
@pytest.mark.parametrize("table", PRESETS)
@pytest.mark.slow
def test_every_system_lands_on_its_exact_answer(table, name, either_path):
    chip, system = Rules.load(table).chip, systems.CLASSIC[name](BETS.get(table, "red"))
    assert_agree(Experiment(table, system, 16 * chip, 32 * chip, 10 if name == "Labouchere" else 45))


@pytest.mark.parametrize("system", [*OWN, systems.Martingale("orphelins")], ids=str)
def test_own_systems_and_call_bets_with_no_horizon(system, either_path):
    assert_agree(Experiment("en-prison", system, 20, 40, when_short="reset"))


def test_a_finely_biased_wheel(either_path):
    weights = {str(number): 1 + 1 / (9000 + number) for number in range(37)} | {"1": 5, "2": 0}
    assert_agree(Experiment(Rules.load("european", weights=weights), systems.Paroli(), 20, 40, 30))


@pytest.mark.parametrize("system", [*(system() for system in systems.CLASSIC.values()), *OWN], ids=str)
@pytest.mark.parametrize("table", ["american", "french", "en-prison"])
def test_live_play_and_both_engines_agree_on_the_same_spins(table, system):
    rules, runs, spins = Rules.load(table, max_bet=12), 60, 11
    spun = np.random.default_rng(2).integers(len(rules.pockets), size=(spins, runs))
    trial = Experiment(rules, system, 20, 36, spins)
    live = [trial.play([rules.pockets[pocket] for pocket in run]) for run in spun.T]
    expected = [
        [run.final for run in live],
        [len(run.steps) for run in live],
        [sum(run.stakes) for run in live],
    ]

    chain = finish(explore(step_cache.StepCache(Strategy(rules, system, 36), 20, spins), FULL))
    position = np.zeros(runs, int)
    for pockets in spun:
        position = chain.target[chain.first[position] + chain.patterns[chain.pattern[position], pockets]]
    assert chain.worth[position].tolist() == expected[0]

    stepping = spin_by_spin.SpinBySpinWalker(step_cache.StepCache(Strategy(rules, system, 36), 20, spins))
    stepping._draws = lambda *_: spun
    jumping = lookup.LookupWalker(chain, work=10**7)
    classes = list(lookup._classes(chain))
    waiting = [[classes.index(tuple(chain.patterns[:, pocket])) for pocket in row] for row in spun]

    def words(length):
        def draw(_, rows, __):
            digits = [[waiting.pop(0) for _ in range(length)] for _ in range(rows)]
            return [np.ravel_multi_index(word, [len(classes)] * length) for word in digits]

        return SimpleNamespace(rows=draw)

    jumping._tables = {length: (table, words(length)) for length, (table, _) in jumping._tables.items()}
    for walker in (stepping, jumping):
        stretch = finish(walker.walk(places := walker.start(runs), spins, None, None))
        assert [part.tolist() for part in (walker.worth(places), *stretch[1:])] == expected


@given(st.lists(st.integers(0, 10**12), min_size=1, max_size=256).filter(any))
def test_draws_have_exactly_their_chances(weights):
    draws = Draws(weights)
    slots = np.bincount(draws._outcomes[: draws._owned], minlength=len(weights)).tolist()
    bounds = [0, *draws._bounds.tolist()]
    second = [Fraction(high - low, bounds[-1] or 1) for low, high in pairwise(bounds)]
    chances = [
        (own + (65536 - draws._owned) * share) / 65536 for own, share in zip(slots, second, strict=True)
    ]
    assert chances == [Fraction(weight, sum(weights)) for weight in weights]


@pytest.mark.parametrize("values", [None, np.array([35, -1], np.int16), np.array([-(2**40), 1], np.int64)])
def test_two_outcomes_are_drawn_by_comparison_as_the_table_would_give_them(values):
    draws = Draws([1, 3], values)
    slots = np.random.default_rng(1).bit_generator.random_raw(250_000).view(np.uint16)
    assert (draws(np.random.default_rng(1), 1, 10**6)[0] == draws._outcomes[slots]).all()


@pytest.mark.parametrize("system", [systems.Martingale, systems.DAlembert])
@pytest.mark.parametrize("table", ["european", "french", "en-prison"])
@pytest.mark.parametrize("bet", ["red", {"red": 1, "dozen 1": 1}], ids=str)
def test_sharing_all_in_moves_between_states_changes_no_answer(system, table, bet):
    class Unshared(system):
        pass

    ours, plain = (Experiment(table, kind(bet), 30, 60, 25).exact() for kind in (system, Unshared))
    assert dict(ours.final.items()) == pytest.approx(dict(plain.final.items()), rel=1e-12)
    assert ours.mean_staked == pytest.approx(plain.mean_staked, rel=1e-12)


def test_an_outcome_too_rare_for_a_slot_is_still_drawn():
    drawn = Draws([1, 99_999])(np.random.default_rng(1), 1, 10**7)
    assert 50 < np.count_nonzero(drawn == 0) < 150


def test_a_seed_gives_one_answer_on_any_number_of_threads(either_path):
    one, *others = (figures(MARTINGALE.simulate(60_000, 7, threads=threads)) for threads in (1, 2, 5))
    assert others == [one, one]
    assert figures(MARTINGALE.simulate(60_000, 8)) != one


def test_an_unseeded_answer_names_the_seed_that_repeats_it():
    answer = MARTINGALE.simulate(500)
    assert figures(MARTINGALE.simulate(500, answer.seed)) == figures(answer)


def test_forgetting_moves_changes_nothing(monkeypatch):
    trial = Experiment("en-prison", systems.Labouchere(), 200, 400, 60)
    remembered = figures(trial.simulate(1500, 1))
    monkeypatch.setattr(spin_by_spin, "MAX_MEMORIES", 2000)
    assert figures(trial.simulate(1500, 1)) == remembered


def test_standard_errors_match_the_scatter_between_seeds():
    answers = [
        Experiment("european", systems.Martingale(), 20, 40, 30).simulate(400, seed) for seed in range(150)
    ]
    for name in ("p_goal", "mean_final", "mean_spins", "mean_staked"):
        scatter = np.std([getattr(answer, name) for answer in answers])
        assert answers[0].standard_error(name) == pytest.approx(scatter, rel=0.25)
    assert MARTINGALE.exact().standard_error("p_goal") == 0


def test_paths_are_the_runs_themselves(either_path):
    answer = MARTINGALE.simulate(300, 1)
    paths = answer.paths
    assert paths.shape == (300, 201)
    assert set(paths[:, 0]) == {100}
    assert paths[:, -1].mean() == pytest.approx(answer.mean_final)
    assert np.abs(np.diff(paths)).sum(axis=1).mean() == pytest.approx(answer.mean_staked)
    falls = (np.maximum.accumulate(paths, axis=1) - paths).max(axis=1)
    assert answer.drawdown.mean == pytest.approx(falls.mean())
    assert answer.fan.quantiles[0.25][-1] == answer.final.quantile(0.25)


@pytest.mark.parametrize(("spins", "goal"), [(333, None), (10_000, 125), (None, 125)])
def test_long_paths_are_thinned_at_the_right_spins(monkeypatch, spins, goal):
    trial = Experiment("european", systems.DAlembert(unit=1 if goal is None else 5), 100, goal, spins)
    monkeypatch.setattr(simulation, "MAX_PATH_POINTS", 10**6)
    whole = trial.simulate(50, 1)
    monkeypatch.setattr(simulation, "MAX_PATH_POINTS", 21)
    thin = trial.simulate(50, 1)
    assert len(thin.fan.spins) <= 21
    assert thin.paths.tolist() == whole.paths[:, thin.fan.spins].tolist()
    assert thin.drawdown == whole.drawdown


@pytest.mark.slow
def test_memory_does_not_grow_with_runs_times_spins():
    def peak(runs, spins):
        tracemalloc.start()
        Experiment("chance", systems.Flat("even"), 1000, 2000, spins).simulate(runs, 1, threads=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(120_000, 8000) < 1.5 * peak(30_000, 2000)


def test_runs_cut_short_by_the_budget_are_reported(monkeypatch):
    monkeypatch.setattr(engine, "SPIN_BUDGET", 300)
    answer = Experiment("chance", systems.Flat("even")).simulate(2000, 1)
    assert answer.unfinished == round(2000 * (1 - answer.p_ruin)) > 0
    assert f"{answer.unfinished} were cut short" in repr(answer)
    assert MARTINGALE.simulate(100, 1).unfinished == 0


@pytest.mark.slow
def test_huge_sums_do_not_overflow(monkeypatch):
    trial = Experiment(Rules.load("outlast", numbers=2), systems.Flat(1, 10**10), 10**12, spins=2000)
    assert_agree(trial, runs=2000)
    monkeypatch.setattr(step_cache, "MAX_CASH", 10**13)
    for answering in (trial.exact, trial.simulate):
        with pytest.raises(RouletteError, match="cash could pass"):
            answering()


def test_progress_rises_to_one_and_can_interrupt():
    shares = []
    MARTINGALE.simulate(60_000, 1, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == 1

    def interrupt(share):
        if share:
            raise KeyboardInterrupt

    threads = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        MARTINGALE.simulate(10**8, threads=3, progress=interrupt)
    assert threading.active_count() == threads


def test_only_long_work_shows_a_bar(monkeypatch, capsys):
    MARTINGALE.simulate(10)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    MARTINGALE.simulate(10)
    assert "Simulating" in capsys.readouterr().err


@pytest.mark.parametrize(
    "settings", [{"runs": 0}, {"runs": 10**9}, {"runs": 1.5}, {"seed": -1}, {"threads": 0}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(RouletteError):
        MARTINGALE.simulate(**settings)


def test_what_follows_a_plus_or_minus_is_the_95_percent_margin_and_is_explained():
    simulated = MARTINGALE.simulate(2000, 1)
    margin = 1.96 * simulated.standard_error("mean_loss")
    assert simulated.text("mean_loss").endswith(f" ± {margin:.2f}")
    assert simulated.margin_of_error("p_goal") == pytest.approx(
        1.96 * simulated.standard_error("p_goal"), rel=0.01
    )
    assert (simulated.p_quit, simulated.standard_error("p_quit")) == (0, 0)
    assert simulated.text("p_quit") == "0.00% ± 0.14%"
    for show in (repr, lambda answer: answer._repr_html_()):
        assert "margin of error" in show(simulated) and "margin of error" not in show(MARTINGALE.exact())


def test_answers_display_plot_convert_and_pickle():
    exact, simulated = MARTINGALE.exact(), MARTINGALE.simulate(2000, 1)
    assert "$86.24" in exact._repr_html_()
    assert "±" not in exact._repr_html_()
    assert "Simulated (2,000 runs)" in simulated._repr_html_()
    assert simulated.to_frame().loc["p_goal"].tolist() == [
        simulated.p_goal,
        simulated.standard_error("p_goal"),
    ]
    assert [trace.name for trace in simulated.plot(exact=exact).data] == ["Simulated", "Exact"]
    assert exact.plot("fan").data[-1].y[-1] == 86.24
    assert MARTINGALE.play([2, 1]).to_frame()["cash"].tolist() == [99, 101]
    assert pickle.loads(pickle.dumps(simulated)).fan == simulated.fan
    with pytest.raises(RouletteError, match="p_goal"):
        simulated.standard_error("goal")
