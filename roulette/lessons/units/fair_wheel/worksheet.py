"""The questions of the bank that this lesson puts on its worksheet, and in the test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.fair_wheel.bank import alarms, chi_square, errors, many_tests, whole_tests

WORKSHEET = Worksheet(
    predict=[many_tests.guess_the_hottest],
    observe=[whole_tests.claimed_percentages],
    calculate=[errors.false_alarms, errors.missed_bias, alarms.name_the_error],
    explain=[many_tests.explain_the_hottest],
)
EXAM_QUESTIONS = (chi_square.colour_test_in_words, alarms.name_the_error)
