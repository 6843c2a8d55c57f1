"""Which questions of the bank make this lesson's worksheet, and its share of the test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.expected_value.bank import fair_games, in_words, means, tables, two_bets

WORKSHEET = Worksheet(
    predict=[in_words.predict_best],
    observe=[means.net_in_record],
    calculate=[tables.table_of_values, two_bets.two_bets, means.house_edge, fair_games.fair_prize],
    explain=[in_words.explain_meaning],
)
EXAM_QUESTIONS = (tables.table_of_values,)
