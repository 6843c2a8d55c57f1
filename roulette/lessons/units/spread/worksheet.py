"""Which questions of the bank make this lesson's worksheet, and its share of the test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.spread.bank import deviations, few_wins, in_words, variances

WORKSHEET = Worksheet(
    predict=[in_words.predict_ahead],
    observe=[few_wins.nets_in_record],
    calculate=[deviations.normal_estimate, variances.sum_of_two],
    explain=[in_words.explain_poor_fit],
)
EXAM_QUESTIONS = (deviations.standard_deviation,)
