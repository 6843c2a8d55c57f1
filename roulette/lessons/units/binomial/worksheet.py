"""This lesson's worksheet, and its questions in the end-of-unit test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.binomial.bank import counts, p_values, recognising, regions, waits

WORKSHEET = Worksheet(
    predict=(waits.longer_than_the_mean,),
    observe=(counts.mean_of_counts,),
    calculate=(waits.count_and_wait, p_values.one_tailed_test),
    explain=(recognising.name_the_distributions,),
)
EXAM_QUESTIONS = (waits.count_and_wait, regions.written_test)
