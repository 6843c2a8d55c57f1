"""A question that is too large is refused within a counted effort, and one that is forecast to fit is not."""

import math

import pytest

from roulette import Experiment, Rules, systems
from roulette.experiments.exact import absorption, engine, iteration
from roulette.experiments.limits import FULL, Effort, TooBig
from roulette.play.work import finish
from tests.experiments.test_until_ruin import steep

THREE_BETS = {"red": 1, "17": 1, "dozen 2": 1}


class ChasesItsPeak(systems.System):
    start = 0

    def stake(self, peak, turn):
        return max(1, min(peak - turn.cash, 20)) * turn.unit

    def update(self, peak, result):
        return max(peak, result.cash)


@pytest.fixture
def attempt(monkeypatch):
    """Gives the answer or the refusal, and the effort spent."""
    made = []
    monkeypatch.setattr(engine, "Effort", lambda limit: made.append(Effort(limit)) or made[-1])

    def attempt(trial, **limits):
        budget = FULL._replace(**limits)
        try:
            outcome = finish(engine.solving(trial, budget, lazily=True))
        except TooBig as refusal:
            outcome = refusal
        return outcome, budget.effort - made[-1].left

    return attempt


@pytest.fixture
def _only_sweeps(monkeypatch):
    """Small chains are solved as the largest are."""
    for limit in ("_MOST_FOR_NUMPY", "_MAX_BAND_WORK", "_ALWAYS_FACTORISE"):
        monkeypatch.setattr(absorption, limit, 0)
    for limit in ("_MOST_TO_APPROXIMATE", "_MOST_IN_A_LINE"):
        monkeypatch.setattr(iteration, limit, 0)


def test_a_search_is_answered_at_the_limit_and_refused_one_below(attempt):
    trial = Experiment("en-prison", systems.OscarsGrind(), 10, 20, 30)
    _, spent = attempt(trial)
    assert attempt(trial, effort=spent)[0].mean_final == trial.exact().mean_final
    assert "too many different decisions" in str(attempt(trial, effort=spent - 1)[0])


@pytest.mark.parametrize("terms", [{"goal": 2000}, {"spins": 500}, {}], ids=str)
@pytest.mark.parametrize(
    "system", [systems.Labouchere(THREE_BETS), systems.OscarsGrind("voisins"), ChasesItsPeak()], ids=str
)
def test_a_search_stops_soon_after_the_limit(attempt, system, terms):
    refusal, spent = attempt(Experiment("en-prison", system, 1000, **terms), effort=100_000)
    assert isinstance(refusal, TooBig) and spent < 150_000


@pytest.mark.usefixtures("_only_sweeps")
def test_an_iteration_goes_past_the_limit_only_if_it_is_converging(attempt, monkeypatch):
    converging = Experiment("european", systems.Martingale(), 500, 1000)
    answer, spent = attempt(converging)
    monkeypatch.setattr(iteration, "_usual_steps", lambda *_: math.inf)  # so that only the residual can tell
    assert attempt(converging, effort=spent - 2000)[0].p_goal == answer.p_goal

    stalled = Experiment("european", systems.Paroli(THREE_BETS), 1000, 6000)
    refusal, spent = attempt(stalled, effort=220_000)
    assert "lead to one another" in str(refusal) and spent < 225_000


@pytest.mark.usefixtures("_only_sweeps")
def test_a_chain_with_few_levels_is_solved_though_the_search_took_all_the_effort(attempt):
    trial = Experiment("european", systems.Paroli(THREE_BETS), 100, 600)
    answer, spent = attempt(trial, effort=15_000)
    assert spent > 15_000 and answer.mean_loss == pytest.approx(answer.mean_staked / 37)


@pytest.mark.slow
def test_a_ceiling_past_the_limit_is_tried_only_if_it_is_forecast_to_do(attempt):
    answer, spent = attempt(steep())
    hurried, _ = attempt(steep(), effort=spent // 2)
    assert (hurried.tolerance, hurried.mean_spins) == (1e-10, answer.mean_spins)

    refusal, spent = attempt(
        Experiment("european", systems.DAlembert(), 20), positions=100_000, effort=200_000
    )
    assert "climb too high" in str(refusal) and spent < 200_000


@pytest.mark.slow
@pytest.mark.parametrize(
    "trial",
    [
        Experiment("en-prison", systems.Proportional(), 100),
        Experiment("en-prison", systems.DAlembert(), 20),
        Experiment("european", systems.DAlembert(), 1000),
        Experiment(Rules.load("european", max_bet=5000), systems.Martingale(), 20),
        Experiment("european", systems.Paroli(THREE_BETS), 10_000, 100_000),
    ],
    ids=str,
)
def test_questions_that_would_fail_only_after_long_work_are_refused_within_the_limit(attempt, trial):
    refusal, spent = attempt(trial)
    assert isinstance(refusal, TooBig) and spent < 1.01 * FULL.effort


@pytest.mark.slow
def test_oscars_grind_on_the_labs_first_question_fits_the_limit():
    answer = Experiment("european", systems.OscarsGrind(), 100, 200, 200).exact()
    assert answer.mean_loss == pytest.approx(answer.mean_staked / 37)
