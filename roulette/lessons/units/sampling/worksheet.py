"""This lesson's worksheet, and its question in the end-of-unit test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.sampling.bank import distributions, errors, hypotheses, intervals

WORKSHEET = Worksheet(
    predict=(intervals.smaller_margin,),
    observe=(distributions.worst_estimate,),
    calculate=(
        distributions.spread_of_a_proportion,
        hypotheses.interval_and_test,
        intervals.sample_size,
        errors.type_of_error,
    ),
    explain=(hypotheses.meaning_of_a_p_value,),
)
EXAM_QUESTIONS = (hypotheses.interval_meaning_and_test,)
