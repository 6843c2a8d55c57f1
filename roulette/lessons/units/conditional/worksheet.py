"""This lesson's worksheet, and its questions in the end-of-unit test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.conditional.bank import bayes, clues

WORKSHEET = Worksheet(
    predict=(bayes.guess_after_a_run,),
    observe=(clues.among_some_spins,),
    calculate=(clues.two_events, bayes.medical_tree),
    explain=(bayes.confused_conditions,),
)
EXAM_QUESTIONS = (clues.given_a_clue, bayes.posterior)
