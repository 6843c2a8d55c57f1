"""A record of spins for a student to read, and the question of what a bet would have made on it."""

from collections import Counter
from collections.abc import Sequence

from roulette.lessons.bank.games import bracketed
from roulette.lessons.bank.wheels import Bet
from roulette.lessons.bank.writing import number_question
from roulette.lessons.questions.number import NumberQuestion
from roulette.rules.settlement import held_value, settle
from roulette.rules.table import Rules
from roulette.text.messages import message


def with_colours(rules: Rules, record: Sequence[str]) -> list[tuple[str, str]]:
    """As a `Problem` takes its `spins`."""
    return [(pocket, rules.colours[pocket]) for pocket in record]


def net_record_setting(record: Sequence[str]) -> str:
    return message(
        "Here are {spins} spins. Your net is what you gain, less what you lose.", spins=len(record)
    )


def net_of_record(bet: Bet, stake: int, record: Sequence[str]) -> NumberQuestion:
    """A stake that is held for another spin counts at half, as the `bet_facts` say."""
    results = (settle(bet.rules, {bet.spot.name: stake}, pocket) for pocket in record)
    times = Counter(result.net + held_value(result.held) for result in results)
    total = sum(net * count for net, count in times.items())
    terms = " + ".join(f"{times[net]} × {bracketed(net)}" for net in sorted(times, reverse=True))
    gains = sum(net * count for net, count in times.items() if net > 0)
    return number_question(
        message(
            "What is your total net if you put {stake} on {bet} on each of these spins?",
            stake=bet.rules.money(stake),
            bet=bet.name,
        ),
        total,
        message("Count the wins and the losses first."),
        message("{terms}. Multiply each net by the number of spins that gave it.", terms=terms),
        quantity="money",
        slips=[(gains, message("That counts the wins, but not the losses."))] if gains else [],
    )
