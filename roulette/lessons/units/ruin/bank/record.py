"""The Martingale, played by hand on a record of spins."""

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.lessons.units.ruin.bank.martingale import martingale_setting
from roulette.text.messages import joined, message


@generator(message("The Martingale on a record of spins"))
def martingale_record(version: Version) -> Problem:
    bet, first, record = version.bet("colour"), version.between(1, 40), version.spins(10)
    stake, nets = first, []
    for pocket in record:
        won = pocket in bet.spot.pockets
        nets.append(stake if won else -stake)
        stake = first if won else 2 * stake
    stakes = list(map(abs, nets))
    start = 100 * (sum(stakes) // 100 + version.between(1, 9))  # enough for every stake
    largest = number_question(
        message("What is the most that you put down on one spin?"),
        max(stakes),
        message("Write the amount under each spin."),
        message("The amounts are {amounts}.", amounts=", ".join(map(str, stakes))),
        quantity="money",
    )
    final = number_question(
        message("How much do you have at the end?"),
        start + sum(nets),
        message("Keep a running total."),
        f"{start:,} {' '.join(f'+ {net:,}' if net > 0 else f'− {-net:,}' for net in nets)}.",
        quantity="money",
        slips=[(sum(nets), message("That is your net. Add what you had at the start."))],
    )
    task = message("You start with {start}, and play these spins in order.", start=version.rules.money(start))
    spins = [(pocket, version.rules.colours[pocket]) for pocket in record]
    return Problem(
        [Part(largest), Part(final)], setting=joined([martingale_setting(bet, first), task]), spins=spins
    )
