"""`QuizListing`: a class's quizzes and where each student is with them, read once for every language."""

from enum import Enum, auto
from functools import cached_property

from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.quizzes import Quizzes
from roulette.classroom.room import Room
from roulette.store.class_quizzes import COLLECTED, HANDED_IN, WORKING

QUIZ = "quiz"  # the field of a move, and of an action, that has the quiz's id

QuizMemory = dict[int, Quiz]  # by id. An unchanged quiz is kept, with its sittings


class Stage(Enum):
    """Where one student is with one quiz."""

    MAY_START = auto()
    MISSED = auto()
    WORKING = auto()
    HANDED_IN = auto()
    COLLECTED = auto()
    RELEASED = auto()


_STAGES = {WORKING: Stage.WORKING, HANDED_IN: Stage.HANDED_IN, COLLECTED: Stage.COLLECTED}


class QuizListing:
    def __init__(self, room: Room, memory: QuizMemory) -> None:
        self.room, self._memory = room, memory

    @cached_property
    def by_choice(self) -> dict[str, Quiz]:
        """From the newest, by the `PhoneSession.chosen` of a student who is in it."""
        kept = dict(self._memory)
        self._memory.clear()
        for quiz in reversed(Quizzes(self.room).all()):
            unchanged = quiz.id in kept and kept[quiz.id].record == quiz.record
            self._memory[quiz.id] = kept[quiz.id] if unchanged else quiz
        return {choice_of(quiz.id): quiz for quiz in self._memory.values()}

    @cached_property
    def at_front(self) -> Quiz | None:
        quiz = Quizzes(self.room).at_front() if self.by_choice else None
        return quiz and self.by_choice[choice_of(quiz.id)]

    def is_working(self, seat_id: int) -> bool:
        """Whether they are in the middle of a quiz. A lesson's workings would then help them."""
        return any(stage_of(quiz, seat_id) is Stage.WORKING for quiz in self.by_choice.values())

    def read_again(self) -> None:
        for name in ("by_choice", "at_front"):
            vars(self).pop(name, None)


def choice_of(quiz_id: int) -> str:
    return f"{QUIZ} {quiz_id}"


def stage_of(quiz: Quiz, seat_id: int) -> Stage:
    if not (sitting := quiz.sittings.get(seat_id)):
        return Stage.MAY_START if quiz.is_open else Stage.MISSED
    return Stage.RELEASED if quiz.is_released(sitting) else _STAGES[sitting.state]
