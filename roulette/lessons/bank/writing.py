"""What a generator writes its questions and their workings with."""

from collections.abc import Callable, Sequence
from statistics import NormalDist
from typing import TypeVar

from roulette.errors import refused
from roulette.lessons.answers.quantities import Quantity
from roulette.lessons.answers.values import Number, stored
from roulette.lessons.bank.version import Version
from roulette.lessons.diagrams.cells import BLANK
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.fill_in import FillInQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.text.messages import message_in

# A slip that lands nearer than this share of the answer could not be told from it at three figures.
NEAREST_SLIP = 0.015
MOST_REDRAWS = 5000

T = TypeVar("T")


def first_fitting(draw: Callable[[], T], fits: Callable[[T], bool]) -> T:
    """Draws until the numbers make a good question. On a teacher's very biased table they may never do so."""
    for _ in range(MOST_REDRAWS):
        if fits(drawn := draw()):
            return drawn
    raise refused("This table’s chances are too uneven for these questions. Try another table.")


def number_question(
    text: str,
    answer: Number,
    hint: str = "",
    working: str = "",
    *,
    quantity: Quantity = "number",
    slips: Sequence[tuple[Number, str]] = (),
    also: Sequence[float] = (),
) -> NumberQuestion:
    """An `int` must be given exactly. A slip that these numbers happen to make harmless is left out."""
    nearest = 0 if isinstance(answer, int) else NEAREST_SLIP * abs(float(answer))
    right = [float(answer), *also]
    harmful = (slip for slip in slips if all(abs(float(slip[0]) - value) > nearest for value in right))
    return NumberQuestion(
        text=text,
        answer=stored(answer),
        hint=hint,
        working=working,
        quantity=quantity,
        slips=tuple((stored(slip), remark) for slip, remark in harmful),
        also=tuple(map(float, also)),
    )


def fill_in_question(
    text: str, shape: str, rows: Sequence[Sequence[str | int | NumberQuestion]], hint: str, working: str
) -> FillInQuestion:
    """A cell that is a `number_question` is a box. Its text names the box, as in "Red, then blue"."""
    boxes = tuple(cell for row in rows for cell in row if isinstance(cell, NumberQuestion))
    cells = ((BLANK if isinstance(cell, NumberQuestion) else cell for cell in row) for row in rows)
    return FillInQuestion(
        text=text, to_fill=Diagram.of(shape, "", cells), boxes=boxes, hint=hint, working=working
    )


def shuffled_choice(
    version: Version, text: str, right: str, wrong: Sequence[str], hint: str = "", working: str = ""
) -> ChoiceQuestion:
    """For options with no order of their own."""
    options = tuple(version.shuffled([right, *wrong]))
    return ChoiceQuestion(text=text, options=options, answer=options.index(right), hint=hint, working=working)


def tails_by_table(z: float) -> list[float]:
    """The area to the right of `z`, from a table with z to two decimals and areas to four.

    A z that is nearly half-way between two rows can be worked out to either. The nearer comes first.

    >>> tails_by_table(1.3176), tails_by_table(1.3149)
    ([0.0934], [0.0951, 0.0934])
    """
    rows = dict.fromkeys(round(float(z) * error, 2) for error in (1, 0.9995, 1.0005))
    return [round(NormalDist().cdf(-row), 4) for row in rows]


def ordered_pair(first: int, second: int) -> str:
    """Such as the scores of two dice. French puts a semicolon between them."""
    return message_in("an ordered pair", "({first}, {second})", first=first, second=second)


def figure(number: Number) -> str:
    """A number as a step in a working, with enough digits to carry on from."""
    value = float(number)
    return format(value, ",.1f" if abs(value) >= 10_000 else ",.5g").replace("-", "−")
