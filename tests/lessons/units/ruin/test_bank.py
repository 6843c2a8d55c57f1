"""What the checks of every generator cannot see: figures in words, and a slip that is carried through."""

import pytest

from roulette.lessons.units.ruin.bank import martingale, total_staked
from roulette.lessons.units.ruin.explorers import AMOUNTS
from tests.lessons.bank.reading import Read, numbers_in
from tests.lessons.textbook import RED
from tests.lessons.units.ruin.truths import walk

seeds = pytest.mark.parametrize("seed", list("abcdefgh"))


@seeds
def test_the_answer_to_the_guess_is_true(seed):
    (question,) = total_staked.guess_timid_or_bold.draw(seed).questions
    read = Read(question)
    start, bet, *stakes = read.find("You have #, and will play on @ until.* down # at a time or #")
    chances = [walk(start // stake, 2 * start // stake, float(read.chance(bet)))[0] for stake in stakes]
    assert question.working.endswith(f"{chances[1]:.1%} with the larger.")
    assert f"is {chances[0]:.1%} with" in question.working or chances[0] < 0.001


@seeds
def test_timid_and_bold_play_put_down_what_the_working_says(seed):
    (question,) = total_staked.timid_or_bold.draw(seed).questions
    small, timid, large, bold, _ = numbers_in(question.working)
    for stake, total in ((small, timid), (large, bold)):
        assert stake in AMOUNTS
        assert total == round(stake * walk(20 // stake, 40 // stake, float(RED))[1])


@seeds
def test_the_mean_of_a_round_follows_from_a_wrong_chance(seed):
    problem = martingale.martingale_round.draw(seed)
    gain, cost = (question.value for question in problem.questions[:2])
    mean = f"{float(gain * 0.6 - cost * 0.4):.4g}"
    assert problem.judge(3, mean, [str(gain), str(cost), "0.4"]).followed
    assert not problem.judge(3, mean).right
