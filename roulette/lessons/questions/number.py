"""`NumberQuestion`: an exercise whose answer is a number. `answers` says which typed numbers are right."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from random import Random

from msgspec.structs import replace

from roulette.errors import RouletteError
from roulette.lessons.answers.accepted import LARGEST_WHOLE, Accepted, Mark, accepted_for
from roulette.lessons.answers.entries import as_typed, for_box, steps_in
from roulette.lessons.answers.quantities import Quantity, quantity_asked_for
from roulette.lessons.answers.reading import TypedNumber
from roulette.lessons.answers.values import Number, StoredNumber, in_digits, restored, written
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.attempts import Verdict
from roulette.lessons.questions.exercise import Exercise
from roulette.lessons.questions.question import BriefAnswer, Question, Value
from roulette.lessons.questions.spread import MOST_BARS, Bar, Spread, bar_label
from roulette.lessons.questions.typed_number import WithTypedNumber
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

MOST_REMEMBERED = 4096  # verdicts, for each question
# The remarks that one student gets for these would tell a whole room the answer.
_HINTS_FOR_A_ROOM: dict[str, str] = {
    Mark.ROUGH.value: message("Check the rounding."),
    Mark.SIGN.value: message("Check the sign."),
    Mark.PERCENT.value: message("Is that a percentage?"),
}


class NumberQuestion(WithTypedNumber, Exercise, frozen=True, kw_only=True, tag="number"):
    answer: StoredNumber
    slips: tuple[tuple[StoredNumber, str], ...] = ()  # each foreseen mistake, with its remark
    quantity: Quantity | None = None  # if its author did not say, its text does
    also: tuple[float, ...] = ()  # what a printed table of the normal curve gives, the likeliest first

    has_spread = True
    has_slips = True

    @cached_property
    def accepted(self) -> Accepted:
        answer, slips = restored(self.answer), (restored(slip) for slip, _ in self.slips)
        return accepted_for(answer, self.quantity or quantity_asked_for(self.text, answer), slips, self.also)

    @cached_property
    def _accepted_slips(self) -> list[tuple[Fraction, Accepted, str]]:
        slips = ((restored(slip), remark) for slip, remark in self.slips)
        return [
            (Fraction(slip), accepted_for(slip, self.accepted.quantity), remark) for slip, remark in slips
        ]

    @property
    def truth(self) -> object:
        return self.answer

    @property
    def answer_text(self) -> str:
        answer = written(self.accepted.answer)
        if not self.also or written(round(self.also[0], 4)) == answer:
            return answer
        return message("{answer}, or {value:.4f} from a table", answer=answer, value=self.also[0])

    @property
    def accepted_text(self) -> str:
        return self.accepted.range_text

    @property
    def brief_answer(self) -> BriefAnswer:
        low, high = in_digits(self.accepted.low), in_digits(self.accepted.high)
        ends = message("{low} to {high}", low=low, high=high)
        answer = self.accepted.answer
        if isinstance(answer, Fraction) and (self.accepted.quantity == "money" or abs(answer) > 1):
            answer = float(answer)  # hardly anybody gives such an answer as a fraction
        return BriefAnswer(written(answer), "" if low == high else ends)

    @property
    def value(self) -> Fraction:
        return Fraction(restored(self.answer))

    def value_of(self, entry: str) -> Fraction:
        return self._deciding_number(entry).value

    def with_answer(self, value: Value | None, earlier: Sequence[Value | None]) -> Question | None:
        """Not 0, nor an earlier answer over again: anybody could type the same number in every box."""
        quantity = self.accepted.quantity
        if not (value and isinstance(value, Fraction)) or value in earlier or abs(value) > LARGEST_WHOLE**2:
            return None
        if quantity == "chance" and not 0 < value < 1:
            return None
        # A count that comes out as a fraction may be given as it is, or rounded either way.
        rounded = (math.floor(value), math.ceil(value)) if quantity == "count" else ()
        quantity = "number" if quantity == "count" else quantity
        return replace(self, answer=float(value), quantity=quantity, slips=(), also=rounded)

    def gives_away(self, other: Question) -> bool:
        return isinstance(other, NumberQuestion) and other.accepted.holds(self.value)

    def terms(self) -> str:
        return self.accepted.instruction

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        return super().answer_box(words, for_box(entry, words))

    def new_entry(self, action: Action) -> str:
        """A student can still mend a new entry: "$0.47" is no chance, and costs no try."""
        if misfit := self.accepted.misfit(steps_in(self.typed_in(action))[-1]):
            raise RouletteError(misfit)
        return super().new_entry(action)

    def judge(self, entry: str) -> Verdict:
        return self._remembered_judge(entry)

    @cached_property
    def _remembered_judge(self) -> Callable[[str], Verdict]:
        """A cache of its own. One for all questions would take an exact 34 for 34.0, since they are equal."""
        return lru_cache(MOST_REMEMBERED)(self._judge)

    def _judge(self, entry: str) -> Verdict:
        typed = self._deciding_number(entry)
        found = self.accepted.mark(typed)
        if found is Mark.RIGHT:
            return Verdict(True, as_typed(entry))
        made = [(slip, remark) for slip, accepted, remark in self._accepted_slips if accepted.takes(typed)]
        if made:
            _, remark = min(made, key=lambda each: abs(each[0] - typed.value))
            return Verdict(False, as_typed(entry), remark)
        return Verdict(False, as_typed(entry), "" if found is Mark.WRONG else found.value)

    def _deciding_number(self, entry: str) -> TypedNumber:
        return self.accepted.deciding_step(steps_in(entry))

    def own_answers(self, entries: Sequence[str], words: Words) -> Markup:
        reading = words.of(self.reading_of(entries[-1] or entries[0]))
        return super().own_answers(entries, words) + tag("p", reading, classes="r-muted")

    def spread(self, rounds: Sequence[Counter[str]], with_truth: bool, words: Words) -> Spread:
        """Answers that say the same thing share a bar, under their commonest form. So do the right ones."""
        groups: dict[Hashable, list[str]] = defaultdict(list)
        for entry, _ in sum(rounds, Counter()).most_common():
            groups[self._meaning(entry)].append(entry)
        numbers = [self._deciding_number(entries[0]) for entries in groups.values()]
        alike = Counter(bar_label(number.value, number.is_fraction) for number in numbers)
        found = []
        for entries, number in zip(groups.values(), numbers, strict=True):
            verdict, label = self.judge(entries[0]), bar_label(number.value, number.is_fraction)
            counts = tuple(sum(tally[entry] for entry in entries) for tally in rounds)
            if with_truth and verdict.right:
                found.append((number.value, Bar(self.answer_text, counts, right=True)))
            else:
                slip = verdict.slip if with_truth else _HINTS_FOR_A_ROOM.get(verdict.slip, verdict.slip)
                label = label if alike[label] == 1 else in_digits(number.value)
                found.append((number.value, Bar(label, counts, slip=slip)))
        if with_truth and not any(bar.right for _, bar in found):
            found.append(
                (Fraction(self.accepted.answer), Bar(self.answer_text, (0,) * len(rounds), right=True))
            )
        return Spread(_commonest(found))

    def _meaning(self, entry: str) -> Hashable:
        verdict, number = self.judge(entry), self._deciding_number(entry).value
        if verdict.right:
            return None
        if foreseen := [slip for slip, _, remark in self._accepted_slips if remark == verdict.slip]:
            return verdict.slip, min(foreseen, key=lambda slip: abs(slip - number))
        return verdict.slip, number if number.denominator == 1 else f"{float(number):.3g}"

    def demo_entry(self, knows: bool, luck: Random, words: Words) -> str:
        number = restored(self.answer) if knows else self._likely_mistake(luck)
        size = abs(Fraction(number))
        if number == int(number) and size < 10**15:
            return str(int(number))
        typed = f"{min(max(float(number), -1e99), 1e99):.7g}" if size > 1e-99 else "0"
        if words.number_format.decimal != ",":
            return typed
        # It has no marker, and may be sent as if typed, so every page must read it in the same way.
        return re.sub(r"(?<=\.\d{3})(?!\d)", "0", typed).replace(".", ",")

    def _likely_mistake(self, luck: Random) -> Number:
        if self.slips and luck.random() < 0.65:
            return restored(luck.choice(self.slips)[0])
        answer = restored(self.answer)
        if isinstance(answer, int) or not answer:
            return luck.choice([answer + 1, answer - 1, 2 * answer + 2])
        value = Fraction(answer)
        return luck.choice([value * 100 if abs(value) < 1 else value * 2, abs(value) / 2, 1 - value])


def _commonest(bars: Sequence[tuple[Fraction, Bar]]) -> list[Bar]:
    """The bars that fit on a slide, in the order of their numbers, and one more for the rest."""
    ranked = sorted(
        bars, key=lambda each: (not each[1].right, -sum(each[1].counts), not each[1].slip, each[0])
    )
    room = MOST_BARS + (len(ranked) == MOST_BARS + 1)
    kept = [bar for _, bar in sorted(ranked[:room], key=lambda each: each[0])]
    rest = tuple(map(sum, zip(*(bar.counts for _, bar in ranked[room:]), strict=True)))
    return [*kept, Bar(message("Other answers"), rest)] if rest else kept
