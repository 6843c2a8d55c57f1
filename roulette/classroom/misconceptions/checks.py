"""`Checks`: a class's two checks. It has at most one for each day."""

from itertools import chain, count

from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.misconceptions.items import MISCONCEPTIONS
from roulette.classroom.misconceptions.plan import FIRST_DAY, LAST_DAY, CheckPlan
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.quizzes import Quizzes
from roulette.classroom.quizzes.results import results_of
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.text.words import Words


class Checks:
    def __init__(self, room: Room) -> None:
        self._room, self._quizzes = room, Quizzes(room)

    def by_day(self) -> dict[int, Quiz]:
        return {quiz.check.day: quiz for quiz in self._quizzes.all() if quiz.check}

    def start_first_day(self, words: Words) -> Quiz:
        with self._room.changing():
            if self.by_day():
                raise refused("This class has had a check already. To begin again, delete its checks first.")
            return self._open(words("First-day check"), CheckPlan(FIRST_DAY))

    def start_last_day(self, words: Words) -> Quiz:
        """It closes the first day's, whose answers must all come from before."""
        with self._room.changing():
            checks = self.by_day()
            if LAST_DAY in checks:
                raise refused("This class has had its last-day check. To repeat it, delete it first.")
            if not (first := checks.get(FIRST_DAY)):
                raise refused("This class has no first-day check to compare with.")
            first.close()
            return self._open(words("Last-day check"), CheckPlan(LAST_DAY, self._seats_to_swap(first)))

    def _seats_to_swap(self, first: Quiz) -> frozenset[int]:
        """A student's other seats, where they would be given the form that they have had."""
        form_before, form_now = CheckPlan(FIRST_DAY).form_of, CheckPlan(LAST_DAY).form_of
        return frozenset(
            seat_id
            for result in results_of(first, Markbook(self._room).students())
            for seat_id in result.student.seat_ids
            if result.sitting and form_now(seat_id) == form_before(result.sitting.seat_id)
        )

    def _open(self, title: str, plan: CheckPlan) -> Quiz:
        titles = chain([title], (f"{title} ({number})" for number in count(2)))
        free_title = next(each for each in titles if not self._quizzes.has_title(each))
        questions = [QuizQuestion(name, title="", marks=(0,)) for name in MISCONCEPTIONS]
        quiz = self._quizzes.add(free_title, questions, plan)
        quiz.open_at_front()
        return quiz
