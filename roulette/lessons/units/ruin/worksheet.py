"""The questions of the bank that this lesson puts on its worksheet, and in the test."""

from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.units.ruin.bank import fair_games, martingale, record, ruin_formula, total_staked

WORKSHEET = Worksheet(
    predict=[total_staked.guess_timid_or_bold],
    observe=[record.martingale_record],
    calculate=[martingale.martingale_many_rounds, total_staked.system_net, ruin_formula.firm_reserves],
    explain=[total_staked.explain_no_system],
)
EXAM_QUESTIONS = (fair_games.fair_goal, total_staked.system_net)
