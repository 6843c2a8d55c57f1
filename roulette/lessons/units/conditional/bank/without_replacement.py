"""Counters and cards that are not put back, so that each draw changes the chances of the next."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank import remarks
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import fill_in_question, first_fitting, number_question
from roulette.lessons.questions.number import NumberQuestion
from roulette.text.messages import message

if TYPE_CHECKING:
    from numpy.typing import NDArray

PACK = 52
PUT_BACK = message("That would be right if each one were put back before the next was drawn.")
ONE_FEWER_IN_ALL = message("The bag now holds one counter fewer, so the bottom of the fraction changes.")
ONE_FEWER_OF_A_COLOUR = message("Which colour was taken first? Only that colour has one counter fewer.")


def _drawing(wanted: int, others: int, draws: int, fits: "Callable[[NDArray[Any]], Any]") -> Simulation:
    """`fits` is given how many of the wanted kind each try drew."""
    return Simulation(
        message("One try draws {draws}, without putting any back.", draws=draws),
        lambda luck, tries: fits(luck.hypergeometric(wanted, others, draws, tries)),
    )


@generator(message("Fill in a tree for two draws without replacement"))
def counters_tree(version: Version) -> Problem:
    # With nearly equal colours, the chance on one branch would pass for that of one counter of each.
    reds, blues = first_fitting(
        lambda: (version.between(4, 15), version.between(4, 15)), lambda bag: abs(bag[0] - bag[1]) >= 3
    )
    total, left = reds + blues, reds + blues - 1
    counts = {"reds": reds, "blues": blues, "total": total, "left": left}
    counts |= {"reds_left": reds - 1, "blues_left": blues - 1}
    red, blue = message("Red"), message("Blue")

    def first(name: str, count: int) -> NumberQuestion:
        return number_question(name, Fraction(count, total), working=f"{count}/{total}", quantity="chance")

    def second(name: str, count: int, repeats: bool) -> NumberQuestion:
        slips = [
            (Fraction(count, total), PUT_BACK if repeats else ONE_FEWER_IN_ALL),
            (Fraction(count - 1, total), ONE_FEWER_IN_ALL),
            (Fraction(count - (not repeats), left), ONE_FEWER_OF_A_COLOUR),
        ]
        kept = count - repeats
        return number_question(
            name, Fraction(kept, left), "", f"{kept}/{left}", quantity="chance", slips=slips
        )

    tree = fill_in_question(
        message(
            "Complete the tree diagram, with a fraction on each branch. The first counter is on the left."
        ),
        "tree",
        [
            [red, first(message("Red first"), reds), red, second(message("Red after red"), reds, True)],
            ["", "", blue, second(message("Blue after red"), blues, False)],
            [blue, first(message("Blue first"), blues), red, second(message("Red after blue"), reds, False)],
            ["", "", blue, second(message("Blue after blue"), blues, True)],
        ],
        message("Before each second branch, ask what is still in the bag. How many counters of each colour?"),
        message(
            "The first branches are {reds}/{total} and {blues}/{total}. Then {left} counters are left. After "
            "a red, the branches are {reds_left}/{left} and {blues}/{left}. After a blue, they are "
            "{reds}/{left} and {blues_left}/{left}. Any equal fraction or decimal is right too.",
            **counts,
        ),
    )
    both_red = number_question(
        message("What is the chance that both counters are red?"),
        Fraction(reds * (reds - 1), total * left),
        message("Multiply along the path that goes red, then red."),
        message("{reds}/{total} × {reds_left}/{left}. Multiply along the path red, red.", **counts),
        quantity="chance",
        slips=[
            (Fraction(reds, total) ** 2, PUT_BACK),
            (Fraction(reds - 1, left), message("That is only the second branch. Multiply it by the first.")),
        ],
    )
    one_of_each = number_question(
        message("What is the chance of one counter of each colour, in either order?"),
        Fraction(2 * reds * blues, total * left),
        message("Two paths give one of each colour. Multiply along each path, and then add."),
        message(
            "{reds}/{total} × {blues}/{left} + {blues}/{total} × {reds}/{left}. "
            "Add the path red, blue to the path blue, red.",
            **counts,
        ),
        quantity="chance",
        slips=[
            (Fraction(reds * blues, total * left), remarks.ONE_ORDER),
            (Fraction(2 * reds * blues, total**2), PUT_BACK),
        ],
    )
    parts = [
        Part(tree, marks=2),
        Part(
            both_red,
            follows=lambda boxes: boxes[0] * boxes[1],
            simulation=_drawing(reds, blues, 2, lambda drawn: drawn == 2),
        ),
        Part(
            one_of_each,
            follows=lambda boxes, _: boxes[0] * boxes[2] + boxes[3] * boxes[4],
            simulation=_drawing(reds, blues, 2, lambda drawn: drawn == 1),
        ),
    ]
    setting = message(
        "A bag holds {reds} red counters and {blues} blue counters. You take one at random, and do not "
        "put it back. Then you take another.",
        **counts,
    )
    return Problem(parts, setting=setting)


@generator(message("Cards dealt without replacement"))
def cards_dealt(version: Version) -> Problem:
    highest = version.between(4, 10)
    numbered = message("cards with a number from 2 to {highest}", highest=highest), 4 * (highest - 1)
    named = (message("spades"), 13), (message("red cards"), 26), (message("jacks, queens and kings"), 12)
    kind, count = version.pick((numbered, numbered, version.pick(named)))
    dealt, wants_all = version.between(2, 4), version.pick((True, False))
    fitting = count if wants_all else PACK - count
    steps = [(fitting - gone, PACK - gone) for gone in range(dealt)]
    question = number_question(
        message("What is the chance that all of your cards are {kind}?", kind=kind)
        if wants_all
        else message("What is the chance that none of your cards are {kind}?", kind=kind),
        math.prod((Fraction(*step) for step in steps), start=Fraction(1)),
        message("How many cards would do for the first? After each one, take 1 from the top and the bottom."),
        message(
            "{product}. At first {fitting} of the 52 cards would do. Each card dealt leaves one fewer "
            "of those, and one fewer in the pack.",
            product=" × ".join(f"{top}/{bottom}" for top, bottom in steps),
            fitting=fitting,
        ),
        quantity="chance",
        slips=[
            (Fraction(fitting, PACK) ** dealt, PUT_BACK),
            (Fraction(math.perm(fitting, dealt), PACK**dealt), message("The pack gets smaller too.")),
        ],
    )
    setting = message(
        "A pack of 52 cards has {count} {kind}. It is shuffled, and you are dealt {dealt} cards without "
        "replacement.",
        count=count,
        kind=kind,
        dealt=dealt,
    )
    simulation = _drawing(fitting, PACK - fitting, dealt, lambda drawn: drawn == dealt)
    return Problem([Part(question, marks=2, simulation=simulation)], setting=setting)
