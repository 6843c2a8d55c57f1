"""The questions of the bank that this lesson puts on its worksheet, and in the test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.fair_wheel.bank import chi_square, errors, many_tests

WORKSHEET = Worksheet(
    predict=[many_tests.guess_the_hottest],
    observe=[chi_square.colour_test],
    calculate=[errors.false_alarms, many_tests.expected_suspects, errors.missed_bias],
    explain=[many_tests.explain_the_hottest],
)
EXAM_QUESTIONS = (chi_square.colour_test_in_words,)
