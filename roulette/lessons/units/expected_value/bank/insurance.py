"""What an insurer expects a policy to cost, and what it expects to make."""

from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.units.expected_value.bank.tables import (
    MULTIPLY_AND_ADD,
    PLAIN_AVERAGE,
    PROBABILITY,
    VALUE,
    simulation_of_mean,
)
from roulette.text.messages import message

_INSURED = (message("a laptop"), message("a bicycle"), message("a camera"), message("a guitar"))


@generator(message("An insurer’s expected cost and profit"))
def insurance(version: Version) -> Problem:
    repair, replacement = version.between(60, 180, 10), version.between(500, 1200, 50)
    repaired, replaced = version.between(5, 14), version.between(1, 4)
    percents = {0: 100 - repaired - replaced, repair: repaired, replacement: replaced}
    chances = {claim: Fraction(percent, 100) for claim, percent in percents.items()}
    cost = sum((claim * chance for claim, chance in chances.items()), Fraction())
    premium, policies = int(cost) + version.between(8, 25), version.between(200, 900, 50)
    money = version.rules.money
    terms = " + ".join(f"{claim:,} × {figure(chance)}" for claim, chance in chances.items())
    expected_claim = number_question(
        message("What is the expected claim, E(X)?"),
        cost,
        MULTIPLY_AND_ADD,
        message("E({name}) = {terms}.", name="X", terms=terms),
        quantity="money",
        slips=[(Fraction(sum(chances), len(chances)), PLAIN_AVERAGE)],
    )
    profit = number_question(
        message("The company has {policies} such customers. What is its expected profit?", policies=policies),
        policies * (premium - cost),
        message("The expected profit from one customer is the premium minus E(X)."),
        message(
            "{policies} × ({premium} − {cost}). Take E(X) from the premium, and multiply by the customers.",
            policies=policies,
            premium=premium,
            cost=figure(cost),
        ),
        quantity="money",
        slips=[
            (premium - cost, message("That is the expected profit from only one customer.")),
            (policies * cost, message("That is the expected total of the claims. Use the premium too.")),
        ],
    )
    setting = message(
        "A company insures {thing} for a year, for a premium of {premium}. "
        "X is the amount that one customer claims in that year.",
        thing=version.pick(_INSURED),
        premium=money(premium),
    )
    rows = [(VALUE, *map(money, chances)), (PROBABILITY, *map(figure, chances.values()))]
    return Problem(
        setting=setting,
        diagram=Diagram.of("table", "", rows),
        parts=[
            Part(expected_claim, marks=2, simulation=simulation_of_mean(percents)),
            Part(profit, follows=lambda their_cost: policies * (premium - their_cost)),
        ],
    )
