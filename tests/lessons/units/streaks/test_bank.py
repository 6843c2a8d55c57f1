"""What the checks of every generator cannot see: model answers in words, and the explorer's settings."""

import pytest

from roulette.lessons.explorers.trials import LENGTHS
from roulette.lessons.units.streaks.bank import in_words, runs
from tests.lessons.bank.reading import Read, numbers_in
from tests.lessons.units.streaks.figures import run_of


@pytest.mark.parametrize("seed", range(8))
def test_the_answer_to_the_guess_is_true(seed):
    (question,) = in_words.guess_a_run.draw(str(seed)).questions
    read = Read(question)
    spins, bet, length = read.find("in # spins, the ball lands on @ # times")
    truth = run_of(int(length), int(spins), float(read.chance(bet)))
    assert float(numbers_in(question.working)[0]) == pytest.approx(100 * truth, abs=0.051)


def test_the_longest_run_is_asked_about_at_settings_of_its_explorer():
    assert set(runs.EXPLORER_SPINS) <= set(LENGTHS[:8])
