"""How many wins a fixed number of trials gives: the binomial distribution."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import comb, sqrt
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank import remarks
from roulette.lessons.bank.facts import event_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.records import with_colours
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, first_fitting, number_question
from roulette.lessons.units.binomial.bank.tails import chance_of_exactly
from roulette.lessons.units.binomial.bank.trials import Trial, draw_trial
from roulette.text.messages import message, message_in

if TYPE_CHECKING:
    from numpy.typing import NDArray

ROW = 10  # spins, as a record is laid out
USUAL_CHANCES = 0.08, 0.6  # of a win, with which a few trials can well give a few wins
_RAISED, _LOWERED = (str.maketrans("0123456789", digits) for digits in ("⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"))


@generator(message("The mean of some counts of wins"))
def mean_of_counts(version: Version) -> Problem:
    rules, players = version.rules, version.between(3, 5)
    bet = version.bet("colour", "parity", "half", "dozen", "column", "line", "corner")
    spins = first_fitting(
        lambda: version.spins(players * ROW), lambda spins: not bet.spot.pockets.isdisjoint(spins)
    )
    won = [pocket in bet.spot.pockets for pocket in spins]
    counts = [sum(won[start : start + ROW]) for start in range(0, len(won), ROW)]
    question = number_question(
        message("What is the mean number of wins for these {players} players?", players=players),
        Fraction(sum(counts), players),
        message("Count the wins in each row first."),
        f"({' + '.join(map(str, counts))}) ÷ {players}.",
        slips=[(sum(counts), message("That is the total. Divide by the number of players."))],
    )
    setting = message(
        "Each row shows the 10 spins of one player, who bets on {bet} every time.", bet=bet.name
    )
    return Problem([Part(question)], event_facts(bet), setting, with_colours(rules, spins))


@generator(message("The chance of an exact number of wins"))
def exactly(version: Version) -> Problem:
    trial = draw_trial(version, *USUAL_CHANCES)
    return trial.problem(replace(exactly_part(trial, *draw_count(version, trial)), marks=2))


@generator(message("The chance of at least two wins"))
def at_least_two(version: Version) -> Problem:
    trial = draw_trial(version, *USUAL_CHANCES)
    return trial.problem(_at_least_two_part(version, trial))


@generator(message("The standard deviation of a count"))
def spread_of_a_count(version: Version) -> Problem:
    trial = draw_trial(version, *USUAL_CHANCES)
    return trial.problem(_spread_part(version, trial))


@generator(message("A binomial count: orders, chances and spread"))
def orders_and_chances(version: Version) -> Problem:
    trial = draw_trial(version, *USUAL_CHANCES)
    n, k = draw_count(version, trial)
    one_order = trial.chance**k * (1 - trial.chance) ** (n - k)
    orders = number_question(
        message(
            "In how many different orders can {k} {wins} fall among {n} {trials}?", n=n, k=k, **trial.names
        ),
        comb(n, k),
        message("Choose which of the {trials} give the {wins}. A calculator calls this nCr.", **trial.names),
        message("It is the binomial coefficient {coefficient}.", coefficient=_coefficient(n, k)),
        quantity="count",
    )
    return trial.problem(
        Part(orders),
        replace(exactly_part(trial, n, k), follows=lambda their_orders: their_orders * one_order),
        _at_least_two_part(version, trial),
        _spread_part(version, trial),
    )


def _coefficient(n: int, k: int) -> str:
    """As a textbook writes it. A language may stack it, as ({n}¦{k}).

    >>> _coefficient(12, 3)
    '¹²C₃'
    """
    return message_in(
        "binomial coefficient", "{n}C{k}", n=str(n).translate(_RAISED), k=str(k).translate(_LOWERED)
    )


def draw_count(version: Version, trial: Trial) -> tuple[int, int]:
    """A number of trials, and a number of wins that they give often enough for a simulation to show."""
    p = float(trial.chance)

    def draw() -> tuple[int, int]:
        n = version.between(5, 18)
        return n, version.between(2, min(n - 2, 7))

    return first_fitting(draw, lambda count: chance_of_exactly(*count, p) >= 0.02)


def _counting(trial: Trial, n: int, result: Callable[["NDArray[Any]"], "NDArray[Any]"]) -> Simulation:
    """`result` is given each try's number of wins."""
    return Simulation(
        message("One try is {n} {trials}.", n=n, **trial.names),
        lambda luck, tries: result(luck.binomial(n, float(trial.chance), tries)),
    )


def exactly_part(trial: Trial, n: int, k: int) -> Part:
    p = float(trial.chance)
    question = number_question(
        message("What is the chance of exactly {k} {wins} in {n} {trials}?", n=n, k=k, **trial.names),
        chance_of_exactly(n, k, p),
        message(
            "Find the chance of one order with that many {wins}. How many such orders are there?",
            **trial.names,
        ),
        message(
            "{orders:,} × ({p})^{k} × ({q})^{rest}. Here X ~ B({n}, {p}), and there are {coefficient} such "
            "orders.",
            orders=comb(n, k),
            coefficient=_coefficient(n, k),
            p=trial.p,
            q=trial.q,
            n=n,
            k=k,
            rest=n - k,
        ),
        quantity="chance",
        slips=[
            (chance_of_exactly(n, k, p) / comb(n, k), remarks.ONE_ORDER),
            (
                comb(n, k) * p**k,
                message(
                    "The other {trials} must give no {win}. Multiply by their chances too.", **trial.names
                ),
            ),
            (
                sum(chance_of_exactly(n, fewer, p) for fewer in range(k + 1)),
                message("That is the chance of that many or fewer."),
            ),
        ],
    )
    return Part(question, simulation=_counting(trial, n, lambda wins: wins == k))


def _at_least_two_part(version: Version, trial: Trial) -> Part:
    p = float(trial.chance)
    # Nearer to 1, a wrong method would round to the right answer.
    n = version.pick(
        [n for n in range(4, 21) if 0.07 <= chance_of_exactly(n, 0, p) + chance_of_exactly(n, 1, p) <= 0.9]
    )
    none, one, two = (chance_of_exactly(n, k, p) for k in range(3))
    question = number_question(
        message("What is the chance of at least 2 {wins} in {n} {trials}?", n=n, **trial.names),
        1 - none - one,
        message("P(X ≥ 2) = 1 − P(X = 0) − P(X = 1). Find those two chances first."),
        message(
            "1 − ({q})^{n} − {n} × ({p}) × ({q})^{rest}. This is 1 − P(X = 0) − P(X = 1).",
            p=trial.p,
            q=trial.q,
            n=n,
            rest=n - 1,
        ),
        quantity="chance",
        slips=[
            (
                1 - none - one - two,
                message("That is the chance of more than two. At least two includes two itself."),
            ),
            (two, message("That is the chance of exactly two.")),
            (1 - none, message("That is the chance of at least one.")),
            (none + one, message("That is the chance of fewer than two.")),
        ],
    )
    return Part(question, simulation=_counting(trial, n, lambda wins: wins >= 2))


def _spread_part(version: Version, trial: Trial) -> Part:
    n = version.between(40, 400, 10)
    variance = n * trial.chance * (1 - trial.chance)
    question = number_question(
        message(
            "What is the standard deviation of the number of {wins} in {n} {trials}?", n=n, **trial.names
        ),
        sqrt(variance),
        message("Find the variance first. For X ~ B(n, p), Var(X) = np(1 − p)."),
        message(
            "Var(X) = {n} × {p} × {q} = {variance}. The standard deviation, σ, is its square root.",
            n=n,
            p=trial.p,
            q=trial.q,
            variance=figure(variance),
        ),
        slips=[(variance, remarks.VARIANCE), (n * trial.chance, message("That is the mean."))],
    )
    return Part(question, simulation=replace(_counting(trial, n, lambda wins: wins), summary="sd"))
