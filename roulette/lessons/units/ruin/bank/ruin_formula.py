"""The formula for an unfair game, at a wheel and for a firm's reserves."""

from fractions import Fraction
from functools import partial

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, fill_in_question, number_question
from roulette.lessons.units.ruin.bank.walks import ONE_GAME, Walk, chance_of_goal
from roulette.text.messages import joined, message

_FAIR = message("That is for a fair game. Here p and q are not equal.")
_UPSIDE_DOWN = message("That has r upside down. It is q ÷ p.")


def _formula(walk: Walk, start: int) -> str:
    return message(
        "Here k = {start}, N = {goal} and r = {ratio}. So G(k) = (r^{start} − 1) ÷ (r^{goal} − 1) = "
        "{top} ÷ {bottom}.",
        start=start,
        goal=walk.goal,
        ratio=str(walk.ratio),
        top=figure(walk.ratio**start - 1),
        bottom=figure(walk.ratio**walk.goal - 1),
    )


@generator(message("Reaching a goal in an unfair game"))
def unfair_goal(version: Version) -> Problem:
    """It has a wheel of its own, since the formula does not hold at a fair table, or with a stake halved."""
    rules, money = version.own_wheel(), version.rules.money
    pockets, reds = len(rules.pockets), rules.numbers // 2
    stake, start = version.pick((2, 4, 5, 20)), version.between(3, 9)
    walk = Walk(Fraction(reds, pockets), start + version.between(2, 7))
    setting = message(
        "A wheel has {pockets} equally likely pockets, and {reds} of them are red. "
        "You start with {start}, and "
        "put {stake} on red on every spin. A win gains {stake}. You stop at {goal}, or at nothing.",
        pockets=pockets,
        reds=reds,
        start=money(stake * start),
        stake=money(stake),
        goal=money(stake * walk.goal),
    )
    in_steps = message("That is an amount. Divide it by the size of one step.")
    boxes = (
        number_question(
            message("k, the start in steps"), start, quantity="count", slips=[(stake * start, in_steps)]
        ),
        number_question(
            message("N, the goal in steps"),
            walk.goal,
            quantity="count",
            slips=[(stake * walk.goal, in_steps)],
        ),
        number_question("r = q ÷ p", walk.ratio, slips=[(1 / walk.ratio, _UPSIDE_DOWN)]),
    )
    letters = fill_in_question(
        message("Find the three numbers that the formula needs. You can give r as a fraction."),
        "table",
        [[message("Letter"), message("Value")], *((box.text, box) for box in boxes)],
        message("One step is the amount on one spin. For r, divide the pockets that lose by those that win."),
        message(
            "k = {cash} ÷ {stake}, and N = {goal} ÷ {stake}. Also p = {reds}/{pockets} and "
            "q = {others}/{pockets}, so r = {others}/{reds}.",
            cash=stake * start,
            goal=stake * walk.goal,
            stake=stake,
            reds=reds,
            others=pockets - reds,
            pockets=pockets,
        ),
    )
    chance = number_question(
        message("What is your chance of reaching {goal}?", goal=money(stake * walk.goal)),
        float(walk.chance_from(start)),
        message("Use G(k) = (rᵏ − 1) ÷ (rᴺ − 1). Work out the top and the bottom first. Do not round r."),
        _formula(walk, start),
        quantity="chance",
        slips=[
            (Fraction(start, walk.goal), _FAIR),
            (chance_of_goal(start, walk.goal, float(1 / walk.ratio)), _UPSIDE_DOWN),
        ],
    )
    reaching = Part(
        chance,
        marks=2,
        follows=lambda found: chance_of_goal(*found),
        simulation=Simulation(ONE_GAME, partial(walk.reaches_goal, start)),
    )
    return Problem([Part(letters), reaching], setting=setting)


@generator(message("A small firm’s reserves"))
def firm_reserves(version: Version) -> Problem:
    step, start, money = version.pick((1000, 2000, 4000)), version.between(2, 5), version.rules.money
    up = Fraction(version.pick((52, 53, 54, 55, 56, 57, 58, 62, 64, 65)), 100)
    walk = Walk(up, start + version.between(3, 7))
    setting = message(
        "A small firm has reserves of {start}. Each month, independently, it gains {step} with chance {p}, "
        "and otherwise loses {step}. It must close if its reserves reach zero.",
        start=money(step * start),
        step=money(step),
        p=figure(up),
    )
    question = number_question(
        message(
            "What is the chance that it closes before its reserves reach {goal}?",
            goal=money(step * walk.goal),
        ),
        float(1 - walk.chance_from(start)),
        message(
            "Count k and N in steps of one month’s gain, and find r = q ÷ p. Find G(k), and take it from 1."
        ),
        joined([_formula(walk, start), message("The chance that it closes is 1 − G(k).")]),
        quantity="chance",
        slips=[
            (
                float(walk.chance_from(start)),
                message("That is the chance of reaching the goal. Take it from 1."),
            ),
            (1 - Fraction(start, walk.goal), _FAIR),
        ],
    )
    simulation = Simulation(
        message("One try follows one firm, until it closes or reaches that goal."),
        lambda luck, tries: ~walk.reaches_goal(start, luck, tries),
    )
    return Problem([Part(question, marks=3, simulation=simulation)], setting=setting)
