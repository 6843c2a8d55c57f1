"""Two independent events away from the wheel: recognising them, the chance of both, and a first tree."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from roulette.lessons.bank import remarks
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, fill_in_question, number_question, shuffled_choice
from roulette.lessons.questions.number import NumberQuestion
from roulette.text.messages import joined, message

if TYPE_CHECKING:
    from numpy.typing import NDArray

ADDED = message("That adds the chances. Multiply them.")

INDEPENDENT_PAIRS = (
    message("A coin lands heads, and a die shows a six"),
    message("One roll of a die is a six, and the next roll is a six"),
    message("You draw a red bead and put it back, and the next bead is red"),
    message("A coin lands heads five times, and the sixth toss is tails"),
)
# Each with the reason that it is not independent.
DEPENDENT_PAIRS = {
    message("You draw a red bead and keep it, and the next bead is red"): message(
        "Keeping a red bead leaves fewer red ones in the bag."
    ),
    message("It rains today, and your neighbour uses an umbrella today"): message(
        "Rain makes an umbrella more likely."
    ),
    message("A roll of a die is even, and the same roll is a six"): message(
        "Knowing that a roll is even makes a six more likely."
    ),
    message("A toss of a coin is heads, and the same toss is tails"): message(
        "If a toss is heads, it cannot be tails."
    ),
}


@generator(message("Which two events are independent?"))
def which_are_independent(version: Version) -> Problem:
    wrong = version.shuffled(list(DEPENDENT_PAIRS))[:2]
    unchanged = message("In the remaining pair, the first event does not change the chance of the second.")
    question = shuffled_choice(
        version,
        message("In which pair are the two events independent?"),
        version.pick(INDEPENDENT_PAIRS),
        wrong,
        message("Suppose that the first event has happened. Does that change the chance of the second?"),
        joined([*(DEPENDENT_PAIRS[pair] for pair in wrong), unchanged]),
    )
    return Problem([Part(question)])


class Story(NamedTuple):
    """Two events, each with the labels of its two branches."""

    first: str
    second: str
    first_labels: tuple[str, str]
    second_labels: tuple[str, str]


_PASS, _WIN = (message("Pass"), message("Fail")), (message("Win"), message("Lose"))
STORIES = (
    Story(message("Amir passes his driving test"), message("Bea passes her piano exam"), _PASS, _PASS),
    Story(message("Jo wins her tennis match"), message("Kofi wins his swimming race"), _WIN, _WIN),
    Story(
        message("it rains in Tokyo"),
        message("your bus in London is late"),
        (message("Rain"), message("Dry")),
        (message("Late"), message("On time")),
    ),
)


class TwoEvents(NamedTuple):
    story: Story
    a: Fraction
    b: Fraction

    @property
    def setting(self) -> str:
        return message(
            "A is the event that {first}, and P(A) = {a}. B is the event that {second}, and P(B) = {b}. "
            "A and B are independent.",
            first=self.story.first,
            second=self.story.second,
            a=figure(self.a),
            b=figure(self.b),
        )

    def simulation(self, result: Callable[["NDArray[Any]", "NDArray[Any]"], "NDArray[Any]"]) -> Simulation:
        """`result` is given whether A happened in each try, and whether B did."""
        return Simulation(
            message("One try decides whether A happens, and separately whether B does."),
            lambda luck, tries: result(*(luck.random(tries) < float(each) for each in (self.a, self.b))),
        )


def _draw_events(version: Version) -> TwoEvents:
    """Neither chance is a half, and the two never match, so the four paths all differ."""
    a = version.pick((10, 20, 30, 40, 60, 70, 80, 90))
    b = version.pick((5, 15, 25, 35, 45, 55, 65, 75, 85, 95))
    return TwoEvents(version.pick(STORIES), Fraction(a, 100), Fraction(b, 100))


@generator(message("The chance of two independent events"))
def both_happen(version: Version) -> Problem:
    events = _draw_events(version)
    a, b = events.a, events.b
    question = number_question(
        message("What is P(A ∩ B)?"),
        a * b,
        message("The sign ∩ means that both happen. Use the multiplication rule."),
        message(
            "{a} × {b}. The events are independent, so multiply their chances.", a=figure(a), b=figure(b)
        ),
        quantity="chance",
        slips=[(a + b, ADDED), (a + b - a * b, message("That is the chance of at least one, not of both."))],
    )
    return Problem([Part(question, simulation=events.simulation(lambda a, b: a & b))], setting=events.setting)


@generator(message("Fill in a tree for two independent events"))
def first_tree(version: Version) -> Problem:
    events = _draw_events(version)
    a, b = events.a, events.b
    firsts = list(zip(events.story.first_labels, (a, 1 - a), strict=True))
    seconds = list(zip(events.story.second_labels, (b, 1 - b), strict=True))
    rows: list[list[str | NumberQuestion]] = []
    products = []
    for first, first_chance in firsts:
        for second, second_chance in seconds:
            path = number_question(
                message("{first}, then {second}", first=first, second=second),
                first_chance * second_chance,
                quantity="chance",
                slips=[(first_chance + second_chance, ADDED)],
            )
            rows.append([first, figure(first_chance), second, figure(second_chance), path])
            products.append(f"{figure(first_chance)} × {figure(second_chance)}")
    tree = fill_in_question(
        message("The tree shows A first, and then B. Write the chance of each path in the box at its end."),
        "tree",
        rows,
        message("Follow a path from left to right, and multiply the two chances on it."),
        message("From the top, the paths are {products}.", products=", ".join(products)),
    )
    exactly_one = number_question(
        message("What is the chance that exactly one of A and B happens?"),
        a * (1 - b) + (1 - a) * b,
        message("Add two paths: A happens but B does not, and B happens but A does not."),
        message("{paths}. Add the two middle paths of the tree.", paths=" + ".join(products[1:3])),
        quantity="chance",
        slips=[
            (a * (1 - b), remarks.ONE_ORDER),
            ((1 - a) * b, remarks.ONE_ORDER),
            (a + b - a * b, message("That includes the path on which both happen.")),
        ],
    )
    parts = [
        Part(tree, marks=2),
        Part(
            exactly_one,
            follows=lambda paths: paths[1] + paths[2],
            simulation=events.simulation(lambda a, b: a ^ b),
        ),
    ]
    return Problem(parts, setting=events.setting)
