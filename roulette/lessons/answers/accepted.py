"""`Accepted`: the one range of answers that a question takes for right.

The marks, the bars of a class's answers, the words beside the box and the printed keys all come from it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from enum import Enum
from fractions import Fraction
from functools import cached_property

from roulette.lessons.answers.quantities import Quantity
from roulette.lessons.answers.reading import TypedNumber
from roulette.lessons.answers.values import Number, as_decimal, in_digits, is_short_fraction
from roulette.text.messages import Message, message

USUAL_FIGURES, MOST_FIGURES = 2, 6
LEEWAY = Decimal("0.002")  # what rounding in the middle of a calculation may cost
NEAR = Decimal("0.01")
LARGEST_WHOLE = 10**9  # anybody would round a larger answer
CENT = Decimal("0.01")
_HALVES = (ROUND_HALF_UP, ROUND_HALF_DOWN)  # schools and calculators differ over 0.125


class Mark(Enum):
    """What the student is told, from best to worst."""

    RIGHT = message("Correct.")
    ROUGH = message("Close, but too rough. Keep more figures, and round only at the end.")
    SIGN = message("The size is right. Look again at the sign.")
    PERCENT = message("If that is a percentage, add the % sign.")
    NOT_A_CHANCE = message("That is an amount, not a chance. Give a fraction, a decimal or a percentage.")
    WRONG = message("Not yet.")


@dataclass(frozen=True)
class Accepted:
    """From `low` to `high`, which are both right."""

    answer: Number
    quantity: Quantity
    low: Decimal
    high: Decimal
    figures: int | None = None  # the fewest significant figures that will do; None if it must be exact
    to_the_cent: bool = False  # whether two decimal places will also do

    def holds(self, value: Number) -> bool:
        return self._holds_ratio(*value.as_integer_ratio())

    def takes(self, typed: TypedNumber) -> bool:
        """Whether its `mark` would be RIGHT."""
        return self.holds(typed.value) and self.mark(typed) is Mark.RIGHT

    def mark(self, typed: TypedNumber) -> Mark:
        top, bottom = typed.value.as_integer_ratio()
        if typed.is_money and self.quantity == "chance":
            return Mark.NOT_A_CHANCE
        if typed.is_fraction and self._is_another_fraction(typed.value):
            return Mark.WRONG
        if self._holds_ratio(top, bottom):
            return Mark.RIGHT
        if self._holds_ratio(-top, bottom):
            return Mark.SIGN
        bare = not (typed.is_percentage or typed.is_money)
        if bare and self._may_be_a_percentage and self._holds_ratio(top, 100 * bottom):
            return Mark.PERCENT
        return Mark.ROUGH if not typed.is_fraction and self._is_near(top, bottom) else Mark.WRONG

    def deciding_step(self, steps: Sequence[TypedNumber]) -> TypedNumber:
        """Of a chain such as "18/38 = 0.474", the worst. Beside the right number, a rough one is harmless."""
        if len(steps) == 1:
            return steps[0]
        marks = [self.mark(step) for step in steps]
        worst = Mark.RIGHT if set(marks) == {Mark.RIGHT, Mark.ROUGH} else max(marks, key=list(Mark).index)
        return [step for step, mark in zip(steps, marks, strict=True) if mark is worst][-1]

    def misfit(self, typed: TypedNumber) -> Message | None:
        """Why a new answer is handed back unmarked, if it is another kind of quantity."""
        if typed.is_money and self.quantity == "chance":
            return Mark.NOT_A_CHANCE.value
        if typed.is_percentage and not self._may_be_a_percentage:
            return message("This answer takes no % sign. Give the number itself.")
        return None

    @property
    def instruction(self) -> Message:
        """For beside the box."""
        figures = self.figures or USUAL_FIGURES
        if self.quantity == "chance":
            return message(
                "Give a fraction, or a decimal or a percentage to at least {figures} significant figures.",
                figures=figures,
            )
        if self.quantity == "count":
            return message("Give a whole number, exactly.")
        if self.quantity == "number" and self.figures:
            return message("Give a number, to at least {figures} significant figures.", figures=figures)
        if self.quantity == "number":
            return message("Give the exact number.")
        if self.to_the_cent:
            return message("Give an amount, to 2 decimal places or at least 2 significant figures.")
        if self.figures:
            return message("Give an amount, to at least {figures} significant figures.", figures=figures)
        return message("Give the exact amount.")

    @property
    def range_text(self) -> Message | str:
        """For a key. Empty if only the answer itself will do."""
        if self.low == self.high:
            return ""
        low, high = in_digits(self.low), in_digits(self.high)
        return message("Decimals from {low} to {high} are right.", low=low, high=high)

    @cached_property
    def _may_be_a_percentage(self) -> bool:
        """So may an amount under 1: the expected net of $1 is also a share of it."""
        return self.quantity == "chance" or (self.quantity != "count" and -1 < self.answer < 1)

    def _is_another_fraction(self, value: Fraction) -> bool:
        """17/36 is no rounding of 18/38: it comes of counting wrongly. 47/100 is only a decimal."""
        never_ends = 10**60 % value.denominator
        exact = never_ends and is_short_fraction(self.answer)
        return bool(exact) and abs(value) != abs(Fraction(self.answer))

    # From here on a number is its top and bottom. That is as exact as a `Fraction`, and ten times as quick.

    @cached_property
    def _ends(self) -> tuple[int, int, int, int]:
        return *self.low.as_integer_ratio(), *self.high.as_integer_ratio()

    @cached_property
    def _too_few_figures(self) -> set[tuple[int, int]]:
        return {as_decimal(self.answer, each).as_integer_ratio() for each in range(1, self.figures or 1)}

    def _holds_ratio(self, top: int, bottom: int) -> bool:
        low_top, low_bottom, high_top, high_bottom = self._ends
        return low_top * bottom <= top * low_bottom and top * high_bottom <= high_top * bottom

    def _is_near(self, top: int, bottom: int) -> bool:
        if self.figures is None:
            return bottom > 1 and self._is_within(LEEWAY, top, bottom)
        return self._is_within(NEAR, top, bottom) or (top, bottom) in self._too_few_figures

    def _is_within(self, share: Decimal, top: int, bottom: int) -> bool:
        """Whether a number's error is at most this share of it."""
        (key_top, key_bottom), (part, whole) = self.answer.as_integer_ratio(), share.as_integer_ratio()
        return abs(top * key_bottom - key_top * bottom) * whole <= abs(top) * key_bottom * part


def accepted_for(
    answer: Number, quantity: Quantity, slips: Iterable[Number] = (), also: Iterable[Number] = ()
) -> Accepted:
    """`also` is what other sound methods give, such as a printed table of the normal curve.

    Two significant figures will do, unless that would let one of the `slips` in.

    >>> accepted_for(Fraction(-1, 19), "money").range_text
    'Decimals from −0.053 to −0.05 are right.'
    >>> accepted_for(0.0967, "number", slips=[0.0974]).figures
    3
    """
    key = as_decimal(answer)
    if isinstance(answer, int) or quantity == "count":
        return Accepted(answer, quantity, key, key)
    mistakes, others = list(map(as_decimal, slips)), list(map(as_decimal, also))
    tried = []
    for figures, to_the_cent in _precisions(answer, quantity):
        ends = [*_leeway(answer, figures), *others]
        ends += [end for value in (key, *others) for end in _roundings(value, figures, to_the_cent)]
        accepted = Accepted(answer, quantity, min(ends), max(ends), figures, to_the_cent)
        as_typed = ((slip, *_roundings(slip, figures, to_the_cent)) for slip in mistakes)
        if not (slips_let_in := sum(any(map(accepted.holds, forms)) for forms in as_typed)):
            return accepted
        tried.append((slips_let_in, accepted))
    # The widest of the best, so a slip that is the answer is ignored.
    return min(tried, key=lambda each: each[0])[1]


def _precisions(answer: Number, quantity: Quantity) -> list[tuple[int, bool]]:
    """Significant figures, and whether the nearest cent will do. The roughest comes first."""
    least = _least_figures(answer)
    finer = [(figures, False) for figures in range(least, max(least, MOST_FIGURES) + 1)]
    return [(least, True), *finer] if quantity == "money" and least == USUAL_FIGURES else finer


def _least_figures(answer: Number) -> int:
    """A whole answer needs no rounding, so 190 is not 186."""
    digits = as_decimal(answer).normalize().as_tuple().digits
    return max(USUAL_FIGURES, len(digits)) if _is_whole(answer) else USUAL_FIGURES


def _is_whole(answer: Number) -> bool:
    key = as_decimal(answer)
    return abs(key) < LARGEST_WHOLE and key == key.to_integral_value()


def _leeway(answer: Number, figures: int) -> tuple[Decimal, Decimal]:
    """The least and the most that careful working could give."""
    key = as_decimal(answer)
    if isinstance(answer, Decimal):  # whatever rounds to it
        half = Decimal(5).scaleb(int(answer.as_tuple().exponent) - 1)
        return key - half, key + half
    further_figures = max(0, figures - _least_figures(answer) - 1)
    margin = abs(key) * LEEWAY / 10**further_figures
    if _is_whole(answer) and margin > Decimal("0.5"):
        return key - Decimal("0.5"), key + Decimal("0.5")
    # Rounded outwards, so that a key can print the very ends that marking uses.
    low, high = (Context(figures + 2, way) for way in (ROUND_FLOOR, ROUND_CEILING))
    return low.subtract(key, margin), high.add(key, margin)


def _roundings(value: Decimal, figures: int, to_the_cent: bool) -> list[Decimal]:
    """The ways to give `value` at this precision, or with one more figure, which may be cut short."""
    found = [Context(digits, way).plus(value) for digits in (figures, figures + 1) for way in _HALVES]
    found.append(Context(figures + 1, ROUND_DOWN).plus(value))
    if to_the_cent and CENT / 2 < abs(value) < 1:  # a larger amount has its two figures by then
        found += [value.quantize(CENT, way) for way in _HALVES]
    return found
