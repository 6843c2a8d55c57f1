"""`ChoicePoll` and `NumberPoll`: quick questions that have no right answer. They are only ever led."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from random import Random
from statistics import median

from roulette.lessons.answers.entries import as_typed, for_box, steps_in
from roulette.lessons.answers.reading import TypedNumber
from roulette.lessons.questions.attempts import Verdict
from roulette.lessons.questions.options import WithOptions
from roulette.lessons.questions.question import ANSWER, Question
from roulette.lessons.questions.spread import MOST_BARS, Bar, Spread, bar_label
from roulette.lessons.questions.typed_number import WithTypedNumber
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui import plain


class ChoicePoll(WithOptions, Question, frozen=True, kw_only=True, tag="choice-poll"):
    options: tuple[str, ...]
    answer: None = None

    has_spread = True


class NumberPoll(WithTypedNumber, Question, frozen=True, kw_only=True, tag="number-poll"):
    has_spread = True

    def judge(self, entry: str) -> Verdict:
        steps_in(entry)
        return Verdict(None, as_typed(entry))

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        hint = words("A number, a fraction or a percentage")
        return plain.field(words("Your answer"), ANSWER, for_box(entry, words), placeholder=hint)

    def own_answers(self, entries: Sequence[str], words: Words) -> Markup:
        reading = words.of(self.reading_of(entries[-1] or entries[0]))
        return super().own_answers(entries, words) + tag("p", reading, classes="r-muted")

    def spread(self, rounds: Sequence[Counter[str]], with_truth: bool, words: Words) -> Spread:
        read = {entry: steps_in(entry)[-1] for tally in rounds for entry in tally}
        given = [[read[entry] for entry in tally.elements()] for tally in rounds]
        medians = [bar_label(median(each.value for each in numbers)) if numbers else "–" for numbers in given]
        return Spread(_bars(given), medians)

    def demo_entry(self, knows: bool, luck: Random, words: Words) -> str:
        return str(round(luck.triangular(0, 100)))


def _bars(rounds: Sequence[Sequence[TypedNumber]]) -> list[Bar]:
    """A bar for each value while they are few, and then for ranges of one width."""
    labels = {each.value: bar_label(each.value, each.is_fraction) for given in rounds for each in given}
    if len(labels) <= MOST_BARS + 1:
        counted = [Counter(each.value for each in given) for given in rounds]
        return [Bar(labels[value], tuple(counts[value] for counts in counted)) for value in sorted(labels)]
    edges = _edges(sorted(each.value for given in rounds for each in given))
    named = list(map(bar_label, edges))
    ranges = [
        message("Under {most}", most=named[0]),
        *(message("{least} to under {most}", least=least, most=most) for least, most in pairwise(named)),
        message("{least} or more", least=named[-1]),
    ]
    places = [Counter(bisect_right(edges, each.value) for each in given) for given in rounds]
    found = [Bar(label, tuple(counts[place] for counts in places)) for place, label in enumerate(ranges)]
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
