"""`Quizzes`: all the quizzes of one class."""

from collections.abc import Sequence

from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.marks.scores import ScoreColumn
from roulette.classroom.misconceptions.plan import CheckPlan
from roulette.classroom.quizzes.questions import QuizQuestion, stored
from roulette.classroom.quizzes.quiz import Quiz, latest_activity
from roulette.classroom.quizzes.results import results_of
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.names import name_key, tidy_name
from roulette.store.class_quizzes import QuizStore

MAX_TITLE = 60  # characters
MOST_QUESTIONS = 40


class Quizzes:
    def __init__(self, room: Room) -> None:
        self.room, self._store = room, QuizStore(room.database)

    def all(self) -> list[Quiz]:
        """From the oldest."""
        return [Quiz(self.room, record) for record in self._store.quizzes(self.room.id)]

    def at_front(self) -> Quiz | None:
        """The quiz that the projector has, unless a lesson or a quick question covers it."""
        quiz = next((quiz for quiz in self.all() if quiz.record.front is not None), None)
        return quiz if quiz and quiz.record.front == latest_activity(self.room) else None

    def add(self, title: str, questions: Sequence[QuizQuestion], check: CheckPlan | None = None) -> Quiz:
        """A new quiz, which is not yet open."""
        if not questions:
            raise refused("Choose at least one question.")
        if len(questions) > MOST_QUESTIONS:
            raise refused("A quiz can have at most {most} questions.", most=MOST_QUESTIONS)
        if not title.strip():
            raise refused("Give the quiz a title.")
        title = tidy_name(title, MAX_TITLE)
        with self.room.changing():
            if self.has_title(title):
                raise refused("Another quiz has that title, and the gradebook must tell them apart.")
            return Quiz.read(self.room, self._store.add(self.room.id, title, stored(questions, check)))

    def has_title(self, title: str) -> bool:
        return any(name_key(title) == name_key(quiz.title) for quiz in self.all())

    def scores(self) -> list[ScoreColumn]:
        """A column for each quiz that has marks and that anybody has started, from the oldest.

        All of a student's seats have their score. It is None if they took no part, are still working, or
        have writing that waits to be scored.
        """
        with self.room.database.reading():
            students, columns = Markbook(self.room).students(), []
            for quiz in self.all():
                if quiz.sittings and quiz.out_of:
                    results = results_of(quiz, students)
                    scores = {seat: result.score for result in results for seat in result.student.seat_ids}
                    columns.append(ScoreColumn(quiz.title, quiz.out_of, scores))
            return columns
