"""Chances from equally likely pockets, and the counts that they lead one to expect."""

from fractions import Fraction

from roulette.lessons.bank.facts import event_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.text.messages import message


@generator(message("A chance, and an expected count"))
def expected_count(version: Version) -> Problem:
    bet, spins = version.bet("colour", "dozen", "line", "corner", "street"), version.between(400, 3000, 50)
    chance, without_zeros = bet.chance, Fraction(len(bet.spot.pockets), version.rules.numbers)
    one_spin = number_question(
        message("What is the chance that a bet on {bet} wins on one spin?", bet=bet.name),
        chance,
        message("How many pockets win? How many are there in all?"),
        message("{ratio}. Divide the pockets that win by all the pockets.", ratio=version.ratio(chance)),
        quantity="chance",
        slips=[(without_zeros, message("The ball can land on a zero too."))],
    )
    many_spins = number_question(
        message("What is the expected count of wins on {bet} in {spins:,} spins?", bet=bet.name, spins=spins),
        spins * chance,
        message("Multiply the number of spins by the chance."),
        f"{spins:,} × {version.ratio(chance)}.",
        slips=[(spins * without_zeros, message("That would be right on a wheel with no zero."))],
    )
    return Problem(
        facts=event_facts(bet),
        parts=[
            Part(
                one_spin,
                simulation=Simulation(
                    message("One try is one spin."), lambda luck, tries: luck.random(tries) < float(chance)
                ),
            ),
            Part(
                many_spins,
                follows=lambda their_chance: spins * their_chance,
                simulation=Simulation(
                    message("One try is {spins:,} spins.", spins=spins),
                    lambda luck, tries: luck.binomial(spins, float(chance), tries),
                    "mean",
                ),
            ),
        ],
    )
