"""This lesson's worksheet, and its questions in the end-of-unit test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.binomial.bank import counts, recognising, waits

WORKSHEET = Worksheet(
    predict=(waits.longer_than_the_mean,),
    observe=(counts.mean_of_counts,),
    calculate=(counts.orders_and_chances, waits.chance_and_mean_of_a_wait),
    explain=(recognising.name_the_distributions,),
)
EXAM_QUESTIONS = (counts.exactly, waits.first_win)
