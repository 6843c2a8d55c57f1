"""Which questions of the bank make this lesson's worksheet, and its share of the test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.long_run.bank import chances, combining, frequencies, in_words

WORKSHEET = Worksheet(
    predict=[in_words.predict_nearer],
    observe=[frequencies.frequency_in_record],
    calculate=[chances.excess, combining.not_and_or],
    explain=[in_words.explain_catching_up],
)
EXAM_QUESTIONS = (chances.lucky_start,)
