"""Which questions of the bank make this lesson's worksheet, and its share of the test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.expected_value.bank import fair_games, in_words, means, two_bets

WORKSHEET = Worksheet(
    predict=[in_words.predict_best],
    observe=[means.net_in_record],
    calculate=[two_bets.two_bets, means.house_edge, fair_games.fair_prize, fair_games.fair_size],
    explain=[in_words.explain_meaning],
)
EXAM_QUESTIONS = (means.expected_net,)
