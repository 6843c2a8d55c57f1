"""The expected loss is the house edge times the total staked, whatever the plan."""

from fractions import Fraction
from itertools import combinations

from roulette.lessons.bank.facts import bet_facts, event_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question, shuffled_choice
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.ruin.bank.martingale import EVEN_MONEY, PLAIN_RULES
from roulette.lessons.units.ruin.bank.walks import Walk
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text, money

# The settings of the "timid or bold" explorer.
EXPLORER_START, EXPLORER_STAKES = 20, (1, 2, 4, 5, 10, 20)
AMERICAN_RED = Fraction(18, 38)
SIMULATED_SPINS = 100


def doubling_chance(win: Fraction, steps: int) -> float:
    """The chance of getting `steps` stakes ahead before falling as many behind."""
    return 0.5 if 2 * win == 1 else float(Walk(win, 2 * steps).chance_from(steps))


@generator(message("Timid play against bold play"))
def timid_or_bold(version: Version) -> Problem:
    stakes = version.pick([pair for pair in combinations(EXPLORER_STAKES, 2) if pair[1] >= 2 * pair[0]])
    small, large = (money(stake, "$") for stake in stakes)
    start, goal = money(EXPLORER_START, "$"), money(2 * EXPLORER_START, "$")
    values = {"small": small, "large": large, "goal": goal}
    more, less = message("It puts down more in total"), message("It puts down less in total")
    cases = [
        (
            message(
                "Why does playing {small} at a time reach {goal} less often than {large} at a time?", **values
            ),
            more,
            [less, message("Small amounts win less often"), message("Its house edge is larger")],
        ),
        (
            message(
                "Why does playing {large} at a time lose less, on average, than {small} at a time?", **values
            ),
            less,
            [more, message("Large amounts win more often"), message("Its house edge is smaller")],
        ),
        (
            message("What is the same for {small} at a time as for {large} at a time?", **values),
            message("The mean loss, as a share of the mean total put down"),
            [message("The mean loss"), message("The mean total put down"), message("The chance of the goal")],
        ),
        (
            message("Which has the larger mean loss: {small} at a time, or {large} at a time?", **values),
            message("{small}, because the total put down is larger", small=small),
            [
                message("{large}, because the total put down is larger", large=large),
                message("{small}, because long games have worse luck on each spin", small=small),
                message("Neither, because the house edge is the same"),
            ],
        ),
    ]
    text, right, wrong = version.pick(cases)
    timid, bold = (money(round(_mean_staked(stake)), "$") for stake in stakes)
    working = message(
        "On average, {small} at a time puts down {timid} in all, and {large} at a time puts down {bold}. "
        "The mean loss of each plan is 1/19 of its mean total.",
        timid=timid,
        bold=bold,
        **values,
    )
    hint = message("Try each of the two amounts. What changes, and what stays the same?")
    setting = message(
        "You take {start} to the American wheel, and play on red until you have {goal} or nothing.",
        start=start,
        goal=goal,
    )
    return Problem([Part(shuffled_choice(version, text, right, wrong, hint, working))], setting=setting)


@generator(message("The expected net of a system"))
def system_net(version: Version) -> Problem:
    rules, bet = version.rules, version.bet("colour", "parity", "half", "dozen", "line")
    total, net = version.between(300, 4000, 50), bet.net(rules.chip)
    per_chip = "" if rules.chip == 1 else f" ÷ {rules.chip}"
    question = number_question(
        message(
            "A system changes the amount on {bet} after every spin. On average, it puts down {total} in an "
            "evening. What is its expected net for the evening?",
            bet=bet.name,
            total=rules.money(total),
        ),
        total * Fraction(net.mean) / rules.chip,
        message("Find the expected net of one spin, as a share of what you put down."),
        message(
            "{total:,} × ({terms}){per_chip}. This is the total put down, times the expected net for each 1 "
            "that is put down. The system makes no other difference.",
            total=total,
            terms=version.terms(net),
            per_chip=per_chip,
        ),
        quantity="money",
        slips=[(Fraction(net.mean) / rules.chip, message("That is for one unit. Multiply by the total."))],
    )
    nets = [float(value) * total / SIMULATED_SPINS / rules.chip for value in net.values]
    chances = [float(chance) for _, chance in net.items()]
    simulation = Simulation(
        message("One try puts down that total, in {spins} equal amounts.", spins=SIMULATED_SPINS),
        lambda luck, tries: luck.multinomial(SIMULATED_SPINS, chances, tries) @ nets,
        "mean",
    )
    return Problem([Part(question, marks=2, simulation=simulation)], bet_facts(bet))


@generator(message("Guess whether the size of a step matters"))
def guess_timid_or_bold(version: Version) -> Problem:
    bet, amount = version.bet(*EVEN_MONEY), version.rules.money
    large = version.pick((4, 5, 10))
    start = large * version.between(2, 6)
    question = WrittenQuestion(
        text=message(
            "You have {start}, and will play on {bet} until you have doubled it or lost it. Is it better to "
            "put down {small} at a time or {large}, or does it not matter?",
            start=amount(start),
            bet=bet.name,
            small=amount(1),
            large=amount(large),
        ),
        working=message(
            "The chance of doubling is {timid} with the smaller amount, and {bolder} with the larger.",
            timid=chance_text(doubling_chance(bet.chance, start), 1),
            bolder=chance_text(doubling_chance(bet.chance, start // large), 1),
        ),
        lines=2,
    )
    return Problem([Part(question)], event_facts(bet), PLAIN_RULES)


@generator(message("Explain why no system helps"))
def explain_no_system(version: Version) -> Problem:
    claim = version.pick(
        (
            message("The Martingale usually leaves you a little ahead."),
            message("A friend doubles the amount after each loss, and is ahead on most evenings."),
            message("An advertisement truthfully says that its system wins on nine evenings out of ten."),
        )
    )
    question = WrittenQuestion(
        text=joined([claim, message("Why can no such plan turn a losing game into a winning one?")]),
        working=message(
            "Each spin loses the same share of its amount on average, whatever came before, and expected "
            "values add. A system only chooses the amounts. It trades many small gains for a rare large "
            "loss, and leaves the expected loss at the house edge times the total put down."
        ),
        lines=5,
    )
    return Problem([Part(question)])


def _mean_staked(stake: int) -> float:
    """In the explorer's game. It is the mean loss, divided by the house edge."""
    mean_loss = EXPLORER_START * (1 - 2 * doubling_chance(AMERICAN_RED, EXPLORER_START // stake))
    return mean_loss / float(1 - 2 * AMERICAN_RED)
