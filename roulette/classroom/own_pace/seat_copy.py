"""`SeatCopy`: one seat's copy of a lesson, whose attempts are kept with the class's coursework."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import count
from typing import Any

from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.marks.one_mark import mark_of
from roulette.classroom.phone.large_parts import fixed_view
from roulette.classroom.room import Room
from roulette.lessons.blocks.block import Block, BlockContext
from roulette.lessons.blocks.output import Output
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.document import Document
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.lessons.questions.question import Question
from roulette.lessons.student_copy import StudentCopy
from roulette.play.streams import fresh_seed
from roulette.store.classes import Seat
from roulette.text.markup import Markup, tag
from roulette.text.words import Words


class SeatCopy(StudentCopy):
    """It does nothing slow. What would take long to draw gets a placeholder, which the page asks to fill."""

    def __init__(self, room: Room, seat: Seat, lesson: UsedLesson, document: Document) -> None:
        super().__init__(document, _seeds(document, seat), room.seeds(seat.id))
        self.seat, self._room, self.lesson = seat, room, lesson
        self.original = document  # in the teacher's language, while `document` is in the student's

    def reload(self, lesson: UsedLesson, original: Document, words: Words) -> None:
        """Call it in each transaction, since the lesson may have been edited, or led, in the meantime."""
        if original is not self.original:
            self.document, self.original = self.original, original
            self.revise(original)
        self.document = original.in_language(words.language)  # which changes no block's state
        self.lesson = lesson
        self.attempts = Coursework(self._room).attempts_of(self._with_practice, self.seat.id)

    @property
    def context(self) -> BlockContext:
        return super().context._replace(class_mark=partial(mark_of, self._room, self.lesson, self.seat.id))

    def record(self, step: Step) -> None:
        Coursework(self._room).record(self._with_practice, self.seat.id, step)
        super().record(step)

    def state_of(self, block: Block) -> Any:
        return None if block.slow else super().state_of(block)

    def draw(self, block: Block, state: Any) -> Markup:
        if isinstance(block, Prose | Output):
            return fixed_view(block, self.document.words)
        if block.slow or self.has_slow_picture(block):
            return _placeholder(block, self.document.words)
        is_same_for_all = not (block.follows_answers or block.has_own_numbers)
        if isinstance(block, Question) and is_same_for_all and state == block.start(""):
            return _question_view(id(self.document), self.document, block, self.attempts.get(block.id))
        return super().draw(block, state)

    def has_slow_picture(self, block: Block) -> bool:
        """Whether it is an experiment that the student has done."""
        attempts = self.attempts.get(block.id)
        return isinstance(block, Question) and block.is_experiment and bool(attempts and attempts.entries)

    @property
    def _with_practice(self) -> UsedLesson:
        """The class's own key has no questions of More practice, so the marks pass over their steps."""
        return self.lesson._replace(key=self.original.key_with_practice)


@lru_cache(maxsize=4096)
def _question_view(_: int, document: Document, question: Question, own: Attempts | None) -> Markup:
    """A hall needs the same few. It takes the document's `id`, since equal ones can differ: 34 and 34.0."""
    attempts = {} if own is None else {question.id: own}
    return question.view(question.start(""), BlockContext(document.words, document.key, attempts))


def _seeds(document: Document, seat: Seat) -> Callable[[], str]:
    if document.seed is None:
        return fresh_seed
    draws = count()
    return lambda: f"{document.seed}/{seat.number}/{next(draws)}"


def _placeholder(block: Block, words: Words) -> Markup:
    title = getattr(block, "title", "")
    waiting = tag("p", words("One moment…"), classes="r-muted")
    alert = tag("div", classes="r-alert", role="alert")
    return tag(
        "div", title and tag("h3", title), waiting, alert, classes="r-placeholder", data_key="placeholder"
    )
