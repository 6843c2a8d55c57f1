"""Relative frequencies: from counts, from two sets of counts together, and from a record of spins."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.bank.facts import event_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.records import with_colours
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import Bet
from roulette.lessons.bank.writing import first_fitting, number_question
from roulette.text.messages import joined, message


class _Experiment(NamedTuple):
    description: str
    result: str  # what follows "the relative frequency of"
    chance: float


_EXPERIMENTS = (
    _Experiment(
        message("A student spins a wheel again and again, and counts the reds."), message("red"), 0.47
    ),
    _Experiment(
        message("A student tosses a coin again and again, and counts the heads."), message("heads"), 0.5
    ),
    _Experiment(
        message("A student rolls a die again and again, and counts the sixes."), message("a six"), 1 / 6
    ),
    _Experiment(
        message("A student drops a drawing pin again and again, and counts how often it lands point up."),
        message("landing point up"),
        0.6,
    ),
    _Experiment(
        message("A basketball player takes shot after shot, and counts the baskets."),
        message("a basket"),
        0.35,
    ),
)


@generator(message("A relative frequency, and then more results"))
def relative_frequency(version: Version) -> Problem:
    experiment = version.pick(_EXPERIMENTS)
    first, more = version.pick((15, 16, 20, 24, 25, 30, 32, 40, 50)), version.between(120, 400, 10)
    first_hits = round(first * (experiment.chance + version.between(12, 26) / 100))  # a lucky start
    more_hits = round(more * (experiment.chance + version.between(-4, 2) / 100))
    early = number_question(
        message(
            "What is the relative frequency of {result} in those {first} attempts?",
            result=experiment.result,
            first=first,
        ),
        Fraction(first_hits, first),
        message("Divide the count by the number of attempts. A fraction, a decimal or a percentage will do."),
        f"{first_hits} ÷ {first}.",
        quantity="chance",
        slips=[
            (1 - Fraction(first_hits, first), message("That is the relative frequency of the other results."))
        ],
    )
    overall = number_question(
        message(
            "The next {more} attempts add {hits} to the count. "
            "What is the relative frequency of {result} now, over all the attempts?",
            more=more,
            hits=more_hits,
            result=experiment.result,
        ),
        Fraction(first_hits + more_hits, first + more),
        message("Add the two counts. Then divide by the total number of attempts."),
        message(
            "{sum}. Divide the total count by the total number of attempts.",
            sum=f"({first_hits} + {more_hits}) ÷ ({first} + {more})",
        ),
        quantity="chance",
        slips=[
            (Fraction(more_hits, more), message("That leaves out the first attempts.")),
            (
                (Fraction(first_hits, first) + Fraction(more_hits, more)) / 2,
                message("Do not average the two relative frequencies. Add the counts first."),
            ),
        ],
    )
    start = message("After {first} attempts, the count is {hits}.", first=first, hits=first_hits)
    return Problem(
        setting=joined([experiment.description, start]),
        parts=[
            Part(early),
            Part(overall, follows=lambda early: (early * first + more_hits) / (first + more)),
        ],
    )


@generator(message("Relative frequencies in a record of spins"))
def frequency_in_record(version: Version) -> Problem:
    bet = version.bet("colour", "parity", "half", "dozen")
    first, spins = version.between(10, 20), version.between(40, 50)
    start = first_fitting(lambda: version.spins(first), lambda start: 0 < _wins(bet, start) < first)
    record = start + version.spins(spins - first)
    early = message(
        "What is the relative frequency of {bet} in the first {first} spins?", bet=bet.name, first=first
    )
    overall = message(
        "What is the relative frequency of {bet} in all {spins} spins?", bet=bet.name, spins=spins
    )
    later_wins = _wins(bet, record[first:])
    return Problem(
        facts=event_facts(bet),
        setting=message("Here are {spins} spins, to be read row by row.", spins=spins),
        spins=with_colours(version.rules, record),
        parts=[
            _frequency(early, bet, start),
            replace(
                _frequency(overall, bet, record), follows=lambda early: (early * first + later_wins) / spins
            ),
        ],
    )


def _wins(bet: Bet, record: Sequence[str]) -> int:
    return sum(pocket in bet.spot.pockets for pocket in record)


def _frequency(text: str, bet: Bet, record: Sequence[str]) -> Part:
    wins, spins = _wins(bet, record), len(record)
    question = number_question(
        text,
        Fraction(wins, spins),
        message("Count the spins that fit, and divide by the number of spins."),
        message("{wins} ÷ {spins}. Divide the spins that fit by all the spins.", wins=wins, spins=spins),
        quantity="chance",
        slips=[
            (bet.chance, message("That is the probability. A relative frequency comes from the results."))
        ],
    )
    return Part(question)
