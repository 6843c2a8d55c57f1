"""What a near miss, a chosen number and a run of losses do to the next spin: nothing."""

from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.text.messages import joined, message


@generator(message("The next spin, after a near miss or a loss"))
def next_spin(version: Version) -> Problem:
    pockets, chosen, times = len(version.own_wheel().pockets), version.between(2, 9), version.between(3, 6)
    story = version.pick(
        (
            message("On each of the last {times} spins, the result was next to one of them.", times=times),
            message(
                "They are Sam’s lucky numbers, chosen after studying {times} evenings of results.",
                times=times,
            ),
            message("Sam has lost {times} times in a row, and now doubles the amount.", times=times),
        )
    )
    wheel = message(
        "A wheel has {pockets} equally likely pockets. "
        "Sam wins if any of {chosen} different numbers comes up.",
        pockets=pockets,
        chosen=chosen,
    )
    question = number_question(
        message("What is the chance that Sam wins on the next spin?"),
        Fraction(chosen, pockets),
        message("Has anything changed how many pockets there are, or how many of them win?"),
        message(
            "{chosen} ÷ {pockets}. The spins are independent, and every pocket is equally likely. "
            "Only the number of winning pockets matters.",
            chosen=chosen,
            pockets=pockets,
        ),
        quantity="chance",
    )
    simulation = Simulation(
        message("One try is one spin."), lambda luck, tries: luck.integers(pockets, size=tries) < chosen
    )
    return Problem([Part(question, simulation=simulation)], setting=joined([wheel, story]))
