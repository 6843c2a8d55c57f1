"""What follows from the mean of a fair game never changing."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.text.messages import message

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray


@generator(message("What the survivors of a fair game have"))
def survivors_mean(version: Version) -> Problem:
    left = version.pick((4, 5, 8, 10, 20, 25, 40, 60, 75))  # per cent
    start = version.pick([each for each in range(20, 205, 5) if 100 * each % left == 0])
    money = version.rules.money(start)
    if version.pick((True, False)):
        setting = message("A crowd of players each took {start} into a fair game.", start=money)
    else:
        setting = message(
            "In a computer model, many players each start a fair game with {start} tokens.", start=start
        )
    question = number_question(
        message(
            "By now {share}% of them have run out, but the mean over all of them has not changed. "
            "How much does a player who has not run out have, on average?",
            share=100 - left,
        ),
        100 * start // left,
        message("Imagine 100 of them. How much do they have between them, and how many share it?"),
        message(
            "100 × {start} ÷ {left}. Imagine 100 players. The mean has not changed, so they still have "
            "100 × {start} between them. All of it belongs to the {left} who have not run out.",
            start=start,
            left=left,
        ),
        quantity="money",
        slips=[
            (start, message("That is the mean over everybody, including those with nothing.")),
            (Fraction(100 * start, 100 - left), message("That shares it among those who have run out.")),
        ],
    )
    return Problem([Part(question)], setting=setting)


@generator(message("Reaching a goal in a fair game"))
def fair_goal(version: Version) -> Problem:
    if version.pick((True, True, False)):
        start, money = version.between(20, 150, 5), version.rules.money
        goal = start + version.pick([gain for gain in range(10, 260, 10) if gain != start])
        setting = message(
            "In a fair game you start with {start}, and stop at exactly {goal} or at nothing.",
            start=money(start),
            goal=money(goal),
        )
        text = message("What is your chance of reaching {goal}?", goal=money(goal))
    else:
        start, theirs = version.shuffled(range(4, 41))[:2]
        goal = start + theirs
        setting = message(
            "You have {start} marbles, and a friend has {theirs}. You toss a fair coin again and again, and "
            "each time the loser hands over an agreed number, never more than either of you has. "
            "You stop when one of you has them all.",
            start=start,
            theirs=theirs,
        )
        text = message("What is the chance that you get them all?")
    question = number_question(
        text,
        Fraction(start, goal),
        message("In a fair game, divide what you have at the start by what you would have at the goal."),
        message(
            "{start} ÷ {goal}. In a fair game G(k) = k/N, which is the start divided by the goal.",
            start=start,
            goal=goal,
        ),
        quantity="chance",
        slips=[
            (1 - Fraction(start, goal), message("That is the chance of ending with nothing.")),
            (Fraction(1, 2), message("The game is fair, but the two ends are not equally far away.")),
            (Fraction(start, goal - start), message("Divide by all that you would have at the end.")),
        ],
    )

    def reaches_the_goal(luck: "Luck", tries: int) -> "NDArray[Any]":
        import numpy as np

        cash = np.full(tries, start)
        # Any steps give the same chance, and the largest finish soonest.
        while (steps := np.minimum(cash, goal - cash)).any():
            cash += np.where(luck.random(tries) < 0.5, steps, -steps)
        reached: NDArray[Any] = cash == goal
        return reached

    one_try = message(
        "One try is one whole game of fair coin tosses. Each toss is for what you have, or for what you "
        "still need if that is less."
    )
    return Problem([Part(question, simulation=Simulation(one_try, reaches_the_goal))], setting=setting)
