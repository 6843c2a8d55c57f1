"""What this lesson's generators promise beyond their keys."""

from roulette.lessons.explorers.trials import LENGTHS
from roulette.lessons.units.long_run.bank.chances import lucky_start
from roulette.lessons.units.long_run.bank.misses import RUN_LENGTHS
from tests.lessons.bank.reading import Read


def test_the_explorer_offers_every_length_that_a_question_asks_about():
    assert {length for pair in RUN_LENGTHS for length in pair} <= set(LENGTHS)


def test_to_carry_a_lucky_start_forward_earns_nothing():
    for seed in range(10):
        problem = lucky_start.draw(str(seed))
        frequency, later = problem.questions
        carried = frequency.value * Read(later).find("In the next # rounds")
        verdict = problem.judge(1, f"{float(carried):.3f}", [str(frequency.value)])
        assert not verdict.right and "lucky start" in verdict.slip
