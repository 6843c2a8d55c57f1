"""The spread of a class's answers, as bars. No label is a student's own text."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from roulette.classroom.led.asking import Asking
from roulette.lessons.answers.accepted import Mark
from roulette.lessons.answers.reading import read_number, read_steps
from roulette.lessons.answers.values import in_digits, restored, written
from roulette.lessons.marking import Verdict
from roulette.lessons.questions import ChoiceQuestion, NumberQuestion, Prediction
from roulette.text.messages import message

MOST_BARS = 6  # besides the one for all other answers
# The remarks that one student gets for these would tell a whole room the answer.
_HINTS: dict[str, str] = {
    Mark.ROUGH.value: message("Check the rounding."),
    Mark.SIGN.value: message("Check the sign."),
    Mark.PERCENT.value: message("Is that a percentage?"),
}


class Bar(NamedTuple):
    label: str
    counts: tuple[int, ...]  # one for each round
    right: bool = False  # only ever with `truth`
    slip: str = ""


class _Value(NamedTuple):
    number: Fraction
    is_ratio: bool = False

    @property
    def label(self) -> str:
        if abs(self.number) >= 10**15:
            return f"{float(self.number):.3g}".replace("-", "−")
        return written(self.number if self.is_ratio or self.number.denominator == 1 else float(self.number))


def bars(asking: Asking, rounds: int, truth: bool) -> list[Bar]:
    """The first `rounds` rounds. Without `truth`, neither order nor labels show which bar is right."""
    tallies = [Counter(asking.entries(number).values()) for number in range(1, rounds + 1)]
    question = asking.question
    if asking.options:
        right = question.answer if truth and isinstance(question, Prediction | ChoiceQuestion) else None
        return [
            Bar(option, tuple(tally[str(place)] for tally in tallies), place == right)
            for place, option in enumerate(asking.options)
        ]
    if isinstance(question, NumberQuestion):
        return _marked_bars(asking, question, tallies, truth)
    return _estimate_bars(tallies)


def middle_estimate(asking: Asking, of_round: int) -> str:
    values = [_estimate(entry).number for entry in asking.entries(of_round).values()]
    return _Value(median(values)).label if values else "–"


def _marked_bars(
    asking: Asking, question: NumberQuestion, tallies: Sequence[Counter[str]], truth: bool
) -> list[Bar]:
    """Answers that say the same thing share a bar, under their commonest form. So do all the right ones."""
    answer = question.accepted.answer
    groups: dict[Hashable, list[str]] = defaultdict(list)
    for entry, _ in sum(tallies, Counter()).most_common():
        groups[_meaning(question, asking.verdict(entry), _marked(question, entry).number)].append(entry)
    values = [_marked(question, entries[0]) for entries in groups.values()]
    alike = Counter(value.label for value in values)
    found = []
    for entries, value in zip(groups.values(), values, strict=True):
        verdict = asking.verdict(entries[0])
        counts = tuple(sum(tally[entry] for entry in entries) for tally in tallies)
        if truth and verdict.right:
            found.append((value.number, Bar(written(answer), counts, right=True)))
        else:
            slip = verdict.slip if truth else _HINTS.get(verdict.slip, verdict.slip)
            label = value.label if alike[value.label] == 1 else in_digits(value.number)
            found.append((value.number, Bar(label, counts, slip=slip)))
    if truth and not any(bar.right for _, bar in found):
        found.append((Fraction(answer), Bar(written(answer), (0,) * len(tallies), right=True)))
    found.sort(key=lambda each: (not each[1].right, -sum(each[1].counts), not each[1].slip, each[0]))
    room = MOST_BARS + (len(found) == MOST_BARS + 1)
    kept = [bar for _, bar in sorted(found[:room], key=lambda each: each[0])]
    rest = tuple(map(sum, zip(*(bar.counts for _, bar in found[room:]), strict=True)))
    return [*kept, Bar(message("Other answers"), rest)] if rest else kept


def _meaning(question: NumberQuestion, verdict: Verdict, number: Fraction) -> Hashable:
    if verdict.right:
        return None
    if foreseen := [Fraction(restored(slip)) for slip, remark in question.slips if remark == verdict.slip]:
        return verdict.slip, min(foreseen, key=lambda slip: abs(slip - number))
    return verdict.slip, number if number.denominator == 1 else f"{float(number):.3g}"


def _estimate_bars(tallies: Sequence[Counter[str]]) -> list[Bar]:
    """A bar for each value while they are few, and then for ranges of one width."""
    rounds = [[_estimate(entry) for entry in tally.elements()] for tally in tallies]
    distinct = {value.number: value for values in rounds for value in values}
    if len(distinct) <= MOST_BARS + 1:
        counted = [Counter(value.number for value in values) for values in rounds]
        return [Bar(distinct[n].label, tuple(counts[n] for counts in counted)) for n in sorted(distinct)]
    edges = _edges(sorted(value.number for values in rounds for value in values))
    named = [_Value(edge).label for edge in edges]
    labels = [
        message("Under {most}", most=named[0]),
        *(message("{least} to under {most}", least=least, most=most) for least, most in pairwise(named)),
        message("{least} or more", least=named[-1]),
    ]
    places = [Counter(bisect_right(edges, value.number) for value in values) for values in rounds]
    found = [Bar(label, tuple(counts[place] for counts in places)) for place, label in enumerate(labels)]
    return [bar for place, bar in enumerate(found) if any(bar.counts) or 0 < place < len(edges)]


def _edges(numbers: Sequence[Fraction]) -> list[Fraction]:
    """Round numbers that span all but the lowest and highest tenth, so that one wild guess hides nothing."""
    tenth = len(numbers) // 10
    low, high = numbers[tenth], numbers[-1 - tenth]
    if low == high:
        low, high = numbers[0], numbers[-1]
    unit = Fraction(10) ** math.floor(math.log10((high - low) / MOST_BARS))
    widths = (unit * times for times in (1, 2, 5, 10, 20))
    width = next(width for width in widths if high // width - low // width < MOST_BARS)
    return [place * width for place in range(low // width, high // width + 2)]


@lru_cache(maxsize=4096)
def _estimate(entry: str) -> _Value:
    typed = read_number(entry)
    return _Value(typed.value, typed.is_fraction)


@lru_cache(maxsize=4096)
def _marked(question: NumberQuestion, entry: str) -> _Value:
    """The number that its mark went by."""
    typed = question.accepted.deciding_step(read_steps(entry))
    return _Value(typed.value, typed.is_fraction)
