"""`MarkSheet`: one lesson's marks, by student and question. A class and a pile of homework both make one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property, partial
from typing import NamedTuple, Self

from roulette.lessons.document import AnswerKey
from roulette.lessons.hand_in import Homework
from roulette.lessons.questions.attempts import Attempts, Standing, Verdict
from roulette.lessons.questions.question import Question
from roulette.names import name_key
from roulette.store.alphabetical import alphabetical
from roulette.text.messages import Message, message

SIGNS = {
    Standing.RIGHT_FIRST_TIME: "✓",
    Standing.RIGHT_LATER: "↻",
    Standing.NO_MARK: "△",
    Standing.SHOWN: "◉",
    Standing.WRONG: "✗",
    Standing.NOT_TRIED: "·",
    Standing.ANSWERED: "✎",
}
_UNTRIED = Attempts()


class Student(NamedTuple):
    """A person, who may have several seats by joining twice, or none if they only handed work in."""

    name: str = ""
    nicknames: tuple[str, ...] = ()
    seat_ids: tuple[int, ...] = ()
    demo: bool = False

    @property
    def called(self) -> str:
        return self.name or self.nicknames[0]

    @property
    def identity(self) -> str:
        """What tells them apart on every sheet. A real name is never taken for another's nickname."""
        return f"name {name_key(self.name)}" if self.name else f"seat {self.seat_ids[0]}"

    def answers_to(self, wanted: str) -> bool:
        return any(name_key(wanted) in name_key(name) for name in (self.name, *self.nicknames))


def in_register_order(students: Iterable[Student]) -> list[Student]:
    """The students in alphabetical order, but for demo students, who come last."""
    return sorted(students, key=lambda one: (one.demo, alphabetical(one.called)))


class Cell(NamedTuple):
    """How one student did on one question."""

    standing: Standing
    answers: tuple[str, ...] = ()  # as a person reads them, in the order given
    mistake: Verdict | None = None  # the first that shows a known slip, or else the first of any kind
    fair: bool = False  # whether it was answered, and before the answer was revealed


def cell_of(question: Question, attempts: Attempts) -> Cell:
    standing, verdicts = question.assess(attempts)
    mistake = None
    for verdict in verdicts:
        if verdict.right is False and (not mistake or (verdict.slip and not mistake.slip)):
            mistake = verdict
    answers = tuple([verdict.answer for verdict in verdicts])
    return Cell(standing, answers, mistake, bool(answers) and not attempts.shown_first)


class MarkSheet:
    """A row of cells for each student. A question's "place" is its column, as in `questions`."""

    def __init__(
        self,
        key: AnswerKey,
        attempts: Mapping[Student, Mapping[str, Attempts]],
        set_whole: bool = False,
        handed_in: Collection[Student] = (),
    ) -> None:
        """`attempts` are by question id. A lesson is `set_whole` unless it was only led."""
        self.key, self.homework = key, bool(handed_in)
        self._attempts, self._set_whole, self._handed_in = attempts, set_whole, handed_in
        self._retired = dict(key.retired)
        self.questions = [
            question
            for question in key.questions
            if question.id not in self._retired or any(own.entries for own in self._attempts_at(question))
        ]
        # Many students give the same answers, which are then marked once.
        columns = [(question.id, cache(partial(cell_of, question))) for question in self.questions]
        self.rows: dict[Student, list[Cell]] = {}
        for student in in_register_order(attempts):
            own = attempts[student]
            self.rows[student] = [cell(own.get(id_, _UNTRIED)) for id_, cell in columns]

    @classmethod
    def of_homework(
        cls, key: AnswerKey, files: Mapping[Student, Homework], others: Iterable[Student] = ()
    ) -> Self:
        """The sheet of these files. The `others` are listed too, as missing."""
        attempts = {student: file.attempts for student, file in files.items()}
        return cls(key, {student: {} for student in others} | attempts, set_whole=True, handed_in=files)

    @cached_property
    def labels(self) -> list[str]:
        """The columns' headings. A replaced question has its successor's label, so it gets a number too."""
        seen: Counter[str] = Counter()
        labels = []
        for question in self.questions:
            seen[question.label] += 1
            count = seen[question.label]
            labels.append(question.label if count == 1 else f"{question.label} ({count})")
        return labels

    @cached_property
    def tried(self) -> list[list[Cell]]:
        """For each question, the cells of those who tried it before it was revealed to them."""
        return [
            [row[place] for row in self.rows.values() if row[place].fair]
            for place in range(len(self.questions))
        ]

    @cached_property
    def counted(self) -> list[list[int]]:
        """For each exercise that earns a mark, the places of its wordings, the latest first.

        One that nobody answered was skipped in a led lesson. Where the whole lesson was set it still
        counts, unless it was edited out, or the teacher revealed its answer before anybody could try.
        """
        wordings = defaultdict(list)
        for place, question in enumerate(self.questions):
            was_set = (
                self._set_whole and question.id not in self._retired and not self._was_revealed(question)
            )
            if question.earns_mark and (self.tried[place] or was_set):
                wordings[self.key.counts_for(question)].append(place)
        return list(wordings.values())

    def took_part(self, student: Student) -> bool:
        """Whether the student answered anything, or handed in a file. Seeing a reveal is not enough."""
        return student in self._handed_in or any(own.entries for own in self._attempts[student].values())

    def right(self, student: Student) -> int:
        return sum(standing.right for standing in self._standings[student])

    def score(self, student: Student) -> str:
        if not (self.counted and self.took_part(student)):
            return "–"
        return message("{right} of {most}", right=self.right(student), most=len(self.counted))

    def right_first_time(self, student: Student) -> int:
        return self._standings[student].count(Standing.RIGHT_FIRST_TIME)

    def _was_revealed(self, question: Question) -> bool:
        return any(own.shown_first for own in self._attempts_at(question))

    def _attempts_at(self, question: Question) -> Iterator[Attempts]:
        return (own.get(question.id, _UNTRIED) for own in self._attempts.values())

    @cached_property
    def _standings(self) -> dict[Student, list[Standing]]:
        """Each student's standing in each counted exercise, by the latest wording with a `fair` cell."""
        found: dict[Student, list[Standing]] = {}
        for student, row in self.rows.items():
            standings = found[student] = []
            for places in self.counted:
                for place in places:
                    if row[place].fair:
                        standings.append(row[place].standing)
                        break
        return found


def homework_score(key: AnswerKey, homework: Homework) -> str:
    student = Student(homework.name)
    return MarkSheet.of_homework(key, {student: homework}).score(student)


def lesson_title(key: AnswerKey) -> str:
    return f"{key.lesson}. {key.title}" if key.lesson.isdecimal() else key.title


def sheet_title(key: AnswerKey, homework: bool) -> Message | str:
    return message("{lesson} (homework)", lesson=lesson_title(key)) if homework else lesson_title(key)
