"""`FillInQuestion`: a diagram with boxes for numbers. It earns its mark when every box is right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from random import Random

from roulette.errors import RouletteError, refused
from roulette.lessons.answers.accepted import USUAL_FIGURES
from roulette.lessons.answers.entries import as_typed, entry_of, for_box, without_markers
from roulette.lessons.answers.reading import MAX_LENGTH
from roulette.lessons.answers.values import briefly
from roulette.lessons.blocks.block import Action
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.punctuation import with_semicolons
from roulette.lessons.questions.attempts import Verdict
from roulette.lessons.questions.exercise import Exercise
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.question import ANSWER, Question
from roulette.lessons.questions.spread import Bar, Spread
from roulette.text.markup import Markup, tag, typeset
from roulette.text.messages import joined, message, numeric, plural
from roulette.text.words import Words
from roulette.ui import plain

BETWEEN_BOXES = "; "  # an entry is "3/5; 2/4; 0.3"


class FillInQuestion(Exercise, frozen=True, kw_only=True, tag="fill-in"):
    to_fill: Diagram
    # One for each blank, in the order of the rows. Its `text` names it, and any `working` is its answer as a
    # textbook would leave it, such as 3/12.
    boxes: tuple[NumberQuestion, ...]

    has_spread = True

    @property
    def truth(self) -> object:
        return tuple(box.truth for box in self.boxes)

    @property
    def answer_text(self) -> str:
        return with_semicolons(self._answers)

    @property
    def _answers(self) -> list[str]:
        return [numeric(box.working or briefly(box.accepted.answer)) for box in self.boxes]

    @property
    def value(self) -> tuple[Fraction, ...]:
        return tuple(box.value for box in self.boxes)

    def value_of(self, entry: str) -> tuple[Fraction, ...]:
        return tuple(box.value_of(typed) for box, typed in self._paired(entry))

    def gives_away(self, other: Question) -> bool:
        return self.value == other.value

    def terms(self) -> str:
        terms = self.boxes[0].terms()
        if any(box.terms() != terms for box in self.boxes):
            terms = message(
                "Give whole numbers exactly, and others as fractions or to {figures} significant figures.",
                figures=max(box.accepted.figures or USUAL_FIGURES for box in self.boxes),
            )
        return joined([message("Fill in every box."), terms])

    # Marking.

    def typed_in(self, action: Action) -> str:
        # One character past the limit is kept, so that an answer that is too long is still refused.
        fields = (without_markers(action.field(_field(place))) for place in range(len(self.boxes)))
        typed = [entry_of(each.strip()[: MAX_LENGTH + 1].replace(";", ":"), action.words) for each in fields]
        return BETWEEN_BOXES.join(typed) if any(typed) else ""

    def as_typed(self, entry: str) -> str:
        if without_markers(entry) == entry:
            return entry
        return BETWEEN_BOXES.join(map(as_typed, self._typed(entry)))

    def new_entry(self, action: Action) -> str:
        entry = self.typed_in(action)
        for box, typed in self._paired(entry):
            with _naming(box):
                box.new_entry(Action(ANSWER, {ANSWER: as_typed(typed)}, words=action.words))
        return entry

    def judge(self, entry: str) -> Verdict:
        if not (wrong := self._wrong_boxes(entry)):
            return Verdict(True, self.as_typed(entry))
        box, verdict = wrong[0]
        said = plural("{count} box is wrong.", "{count} boxes are wrong.", len(wrong))
        return Verdict(
            False,
            self.as_typed(entry),
            joined([said, message("Look again at “{box}”.", box=box.text), verdict.slip]),
        )

    def not_yet(self, verdict: Verdict) -> str:
        return joined([message("Not yet."), verdict.slip])

    def _wrong_boxes(self, entry: str) -> list[tuple[NumberQuestion, Verdict]]:
        wrong = []
        for box, typed in self._paired(entry):
            with _naming(box):
                if not (verdict := box.judge(typed)).right:
                    wrong.append((box, verdict))
        return wrong

    def _paired(self, entry: str) -> list[tuple[NumberQuestion, str]]:
        """Each box with what was typed in it. An entry that leaves any empty is refused."""
        pairs = list(zip(self.boxes, self._typed(entry), strict=True))
        if empty := [box for box, typed in pairs if not typed]:
            raise refused("Fill in every box. “{box}” is still empty.", box=empty[0].text)
        return pairs

    def _typed(self, entry: str) -> list[str]:
        typed = [each.strip() for each in entry.split(BETWEEN_BOXES.strip(), len(self.boxes) - 1)]
        return typed + [""] * (len(self.boxes) - len(typed))

    # Drawing.

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        typed = [for_box(each, words) for each in self._typed(entry)]

        def box(place: int) -> Markup:
            label = words.of(self.boxes[place].text)
            return plain.text_box(
                label, _field(place), typed[place], "r-blank", data_draft=True, data_on_enter=ANSWER
            )

        return self.to_fill.html(words, box)

    def options_on_slide(self, words: Words) -> Markup:
        return self.to_fill.html(words)

    def own_answers(self, entries: Sequence[str], words: Words) -> Markup:
        return self._filled_with(list(map(as_typed, self._typed(entries[-1] or entries[0]))), words, "")

    def solution(self, words: Words) -> Markup:
        filled = self._filled_with(self._answers, words, "r-filled")
        return tag("div", tag("p", typeset(words.of(self.working))), filled, classes="r-solution")

    def space_on_paper(self, words: Words) -> Markup:
        return self.to_fill.html(words)

    def solution_on_paper(self, words: Words) -> Markup:
        return self.solution(words)

    def _filled_with(self, texts: Sequence[str], words: Words, classes: str) -> Markup:
        return self.to_fill.html(words, lambda place: tag("span", words.of(texts[place]), classes=classes))

    def spread(self, rounds: Sequence[Counter[str]], with_truth: bool, words: Words) -> Spread:
        """By the first box that is wrong, which is the one to talk about. No bar shows anybody's numbers."""
        tallies: list[Counter[str]] = [Counter() for _ in rounds]
        for tally, entries in zip(tallies, rounds, strict=True):
            for entry, students in entries.items():
                tally[next((box.text for box, _ in self._wrong_boxes(entry)), "")] += students
        bars = [Bar(message("Every box right"), tuple(tally[""] for tally in tallies), right=with_truth)]
        for box in self.boxes:
            if any(counts := tuple(tally[box.text] for tally in tallies)):
                bars.append(Bar(message("First slip: {box}", box=box.text), counts))
        return Spread(bars)

    def demo_entry(self, knows: bool, luck: Random, words: Words) -> str:
        slipped = None if knows else luck.choice(self.boxes)
        return BETWEEN_BOXES.join(box.demo_entry(box is not slipped, luck, words) for box in self.boxes)


def _field(place: int) -> str:
    return f"box{place}"


@contextmanager
def _naming(box: NumberQuestion) -> Iterator[None]:
    """Says which box a refusal is about."""
    try:
        yield
    except RouletteError as error:
        raise refused("{box}: {problem}", box=box.text, problem=error.args[0]) from None
