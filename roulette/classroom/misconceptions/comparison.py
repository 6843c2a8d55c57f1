"""`Comparison`: how a class answered each misconception's item on each day, and what changed."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.marks.sheet import Student
from roulette.classroom.misconceptions.checks import Checks
from roulette.classroom.misconceptions.items import MISCONCEPTIONS
from roulette.classroom.misconceptions.items.misconception import Misconception, Response
from roulette.classroom.misconceptions.plan import FIRST_DAY, LAST_DAY, CheckPlan
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.results import results_of
from roulette.classroom.room import Room
from roulette.probability.paired import Change, paired_change


class Paper(NamedTuple):
    """One student's finished check."""

    form: int
    choices: Mapping[str, int]  # the place of each option that they chose, by its misconception's name

    def response(self, misconception: Misconception) -> Response:
        place = self.choices.get(misconception.name)
        return Response.BLANK if place is None else misconception.forms[self.form].response(place)


class Tally(Counter[Response]):
    """Some students' responses to one item."""

    @property
    def answered(self) -> int:
        return self.total() - self[Response.BLANK]

    def share(self, response: Response) -> float:
        """Among those who answered, of whom there must be some."""
        return self[response] / self.answered


class Paired(NamedTuple):
    """One misconception, among the students who answered its item on both days."""

    before: Tally
    after: Tally
    gave_up: int  # how many chose it only on the first day
    took_up: int  # and only on the last

    @property
    def students(self) -> int:
        return self.before.answered

    @property
    def change(self) -> Change | None:
        """In the share who chose it."""
        return paired_change(self.took_up, self.gave_up, self.students) if self.students else None


class Comparison:
    """It counts students, not seats, and only the sittings that have ended."""

    def __init__(self, room: Room) -> None:
        with room.database.reading():
            students, self.checks = Markbook(room).students(), Checks(room).by_day()
            self.papers: dict[int, dict[Student, Paper]] = {FIRST_DAY: {}, LAST_DAY: {}}
            for quiz in self.checks.values():
                if plan := quiz.check:
                    self.papers[plan.day] = _papers(quiz, plan, students)
        first, last = self.papers[FIRST_DAY], self.papers[LAST_DAY]
        both = [(paper, last[student]) for student, paper in first.items() if student in last]
        # Seats that are joined into one student after the last day's start may have had the same form.
        self.pairs = [(before, after) for before, after in both if before.form != after.form]
        self.same_form_twice = len(both) - len(self.pairs)
        self.first_day_only, self.last_day_only = len(first) - len(both), len(last) - len(both)
        self.students = len(first | last)  # who finished either

    @cached_property
    def misconceptions(self) -> list[Misconception]:
        """Those that the class was asked about, in order."""
        names = (question.source for quiz in self.checks.values() for question in quiz.questions)
        return [MISCONCEPTIONS[name] for name in dict.fromkeys(names)]

    @property
    def has_demo_students(self) -> bool:
        return any(student.demo for papers in self.papers.values() for student in papers)

    @property
    def single_day(self) -> int:
        """The day to show by itself, while nobody has finished both."""
        return LAST_DAY if self.papers[LAST_DAY] and not self.papers[FIRST_DAY] else FIRST_DAY

    def on_day(self, day: int, misconception: Misconception) -> Tally:
        """Among everybody who finished that day's check."""
        return Tally(paper.response(misconception) for paper in self.papers[day].values())

    def choices(self, day: int, misconception: Misconception, form: int) -> Counter[int | None]:
        """How many chose the option at each place in one form. None counts the blanks."""
        papers = self.papers[day].values()
        return Counter(paper.choices.get(misconception.name) for paper in papers if paper.form == form)

    def paired(self, misconception: Misconception) -> Paired:
        responses = ([paper.response(misconception) for paper in pair] for pair in self.pairs)
        answered = [pair for pair in responses if Response.BLANK not in pair]
        held = Counter(tuple(each is Response.MISCONCEIVED for each in pair) for pair in answered)
        return Paired(
            before=Tally(before for before, _ in answered),
            after=Tally(after for _, after in answered),
            gave_up=held[True, False],
            took_up=held[False, True],
        )


def _papers(quiz: Quiz, plan: CheckPlan, students: Sequence[Student]) -> dict[Student, Paper]:
    choices: dict[int, dict[str, int]] = defaultdict(dict)
    for answer in quiz.store.answers(quiz.id):
        if answer.is_answered:
            choices[answer.seat_id][quiz.questions[answer.question].source] = int(answer.entry)
    return {
        result.student: Paper(plan.form_of(result.sitting.seat_id), choices[result.sitting.seat_id])
        for result in results_of(quiz, students)
        if result.sitting and result.has_finished
    }
