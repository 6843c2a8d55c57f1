"""The questions of the bank that this lesson puts on its worksheet, and in the test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.streaks.bank import in_words, independence, runs

WORKSHEET = Worksheet(
    predict=[in_words.guess_a_run],
    observe=[runs.count_runs],
    calculate=[
        independence.run_chance,
        independence.after_a_run,
        independence.somebody_gets_a_run,
        runs.colour_changes,
    ],
    explain=[in_words.explain_not_due],
)
EXAM_QUESTIONS = (independence.at_least_one_hit,)
