"""A quiz on a student's phone once the teacher has released it: marks, workings and Simulate it."""

from fractions import Fraction
from typing import NamedTuple

from roulette.classroom.quizzes import layout
from roulette.classroom.quizzes.questions import QuizPart, QuizQuestion
from roulette.classroom.quizzes.sitting import Sitting
from roulette.lessons.bank.problem import FOLLOWS
from roulette.lessons.blocks import controls
from roulette.store.class_quizzes import FOLLOWED, WRONG
from roulette.text.markup import Markup, figures, fragment, tag, typeset
from roulette.text.words import Words
from roulette.ui import plain

SIMULATE = "simulate"  # an action


class AnswerToSimulate(NamedTuple):
    """All that Simulate it needs. It can be pickled, since another process runs the simulation."""

    question: QuizQuestion
    seed: str  # of the student's version
    place: int  # of the part
    entry: str

    def view(self, luck: str, words: Words) -> str:
        part = self.question.problem(self.seed).parts[self.place]
        value, said = part.question.value_of(self.entry), part.question.judge(self.entry).answer
        simulated = (
            part.simulation.view(said, value, luck, words)
            if part.simulation and isinstance(value, Fraction)
            else None
        )
        return str(fragment(_simulate_button(words), simulated))


class Feedback:
    """`page` is what the phone shows, and `simulations` has its slow blocks by id."""

    def __init__(self, sitting: Sitting, words: Words) -> None:
        self._sitting, self._words = sitting, words
        self.simulations: dict[str, AnswerToSimulate] = {}
        cards = [
            layout.question_card(
                words("Question {number}", number=place + 1),
                sitting.problem(place),
                map(self._part, sitting.quiz.parts_of(place)),
                words,
            )
            for place in range(len(sitting.quiz.questions))
        ]
        self.page = fragment(self._total(), tag("div", cards, classes="r-quiz-questions"))

    def _total(self) -> Markup:
        words, quiz = self._words, self._sitting.quiz
        marks = [self._sitting.answer(part).mark for part in quiz.parts.values()]
        total = words.of(layout.out_of(sum(filter(None, marks)), quiz.out_of))
        if not (waiting := marks.count(None)):
            return tag("div", figures({words("Your mark"): total}), classes="r-block r-quiz-total")
        more = words.plural(
            "Your teacher has still to score {count} written answer.",
            "Your teacher has still to score {count} written answers.",
            waiting,
        )
        so_far = figures({words("Your mark so far"): total})
        return tag("div", so_far, tag("p", more), classes="r-block r-quiz-total")

    def _part(self, part: QuizPart) -> Markup:
        words, question, answer = self._words, self._sitting.question(part), self._sitting.answer(part)
        if answer.mark is None:
            mark = words("Not scored yet")
        elif answer.is_as_marked and answer.score is not None:
            mark = words("Your teacher gave {mark}", mark=layout.out_of(answer.mark, part.marks))
        else:
            mark = words.of(layout.out_of(answer.mark, part.marks))
        remark = FOLLOWS if answer.outcome == FOLLOWED else ""
        if answer.outcome == WRONG:
            remark = question.judge(answer.entry).slip
        comment = answer.comment if answer.is_as_marked else ""
        content = (
            layout.asked(part, question, words),
            layout.given(question, answer, words),
            tag("p", layout.outcome(answer, words), " · ", mark),
            remark and tag("p", typeset(words.of(remark))),
            comment
            and tag("p", tag("b", words("Your teacher says:")), " ", comment, classes="r-quiz-comment"),
            question.solution(words),
            self._simulation(part),
        )
        return tag("section", content, classes="r-quiz-part", data_block=part.label)

    def _simulation(self, part: QuizPart) -> Markup:
        sitting, answer, block = self._sitting, self._sitting.answer(part), f"simulation {part.label}"
        if not (answer.is_answered and sitting.problem(part.question).parts[part.place].simulation):
            return Markup()
        question, seed = sitting.quiz.questions[part.question], sitting.seed(part.question)
        self.simulations[block] = AnswerToSimulate(question, seed, part.place, answer.entry)
        return plain.column(_simulate_button(self._words), data_block=block, data_keep=True)


def _simulate_button(words: Words) -> Markup:
    return fragment(plain.row(controls.button(words("Simulate it"), SIMULATE)), controls.alert())
