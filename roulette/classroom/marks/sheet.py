"""`MarkSheet`: one lesson's marks, by student and question. A class and a pile of homework both make one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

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
        """A real name is never taken for another student's nickname."""
        return f"name {name_key(self.name)}" if self.name else f"seat {self.seat_ids[0]}"

    def answers_to(self, wanted: str) -> bool:
        return any(name_key(wanted) in name_key(name) for name in (self.name, *self.nicknames))


def in_register_order(students: Iterable[Student]) -> list[Student]:
    """Alphabetical, but for demo students, who come last."""
    return sorted(students, key=lambda one: (one.demo, alphabetical(one.called)))


class Cell(NamedTuple):
    standing: Standing
    answers: tuple[str, ...] = ()  # as a person reads them, in the order given
    mistake: Verdict | None = None  # the first that shows a known slip, or else the first of any kind
    fair: bool = False  # whether it was answered, and before the answer was revealed


NOT_TRIED = Cell(Standing.NOT_TRIED)


class MarkSheet:
    def __init__(
        self,
        key: AnswerKey,
        work: Mapping[Student, Mapping[str, Attempts]],
        homework: bool = False,
        own_pace: bool = False,
    ) -> None:
        """`work` is by question id. For `homework`, and at their `own_pace`, the whole lesson was set."""
        self.key, self.questions, self.homework = key, key.questions, homework
        self._work, self._set_whole = work, homework or own_pace
        self.rows = {
            student: [
                cell_of(question, done) if (done := work[student].get(question.id)) else NOT_TRIED
                for question in key.questions
            ]
            for student in in_register_order(work)
        }

    @cached_property
    def labels(self) -> list[str]:
        """An edited question stays beside its successor, which has the same label."""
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
        heirs, wordings = dict(self.key.retired), defaultdict(list)
        for place, question in enumerate(self.questions):
            was_set = self._set_whole and question.id not in heirs and not self._was_revealed(question)
            if question.earns_mark and (self.tried[place] or was_set):
                wordings[heirs.get(question.id, question.id)].append(place)
        return list(wordings.values())

    def took_part(self, student: Student) -> bool:
        """Handing in a blank file is taking part. Seeing an answer revealed is not."""
        return any(self.homework or done.entries for done in self._work[student].values())

    def right(self, student: Student) -> int:
        return sum(standing.right for standing in self._standings(student))

    def score(self, student: Student) -> str:
        if not (self.counted and self.took_part(student)):
            return "–"
        return message("{right} of {most}", right=self.right(student), most=len(self.counted))

    def right_first_time(self, student: Student) -> int:
        return self._standings(student).count(Standing.RIGHT_FIRST_TIME)

    def _was_revealed(self, question: Question) -> bool:
        return any(work.get(question.id, Attempts()).shown_first for work in self._work.values())

    def _standings(self, student: Student) -> list[Standing]:
        """Of each counted exercise, in the latest wording that the student answered before its reveal."""
        cells = ([self.rows[student][place] for place in places] for places in self.counted)
        return [next((cell for cell in row if cell.fair), NOT_TRIED).standing for row in cells]


def homework_score(key: AnswerKey, homework: Homework) -> str:
    student = Student(homework.name)
    return MarkSheet(key, {student: homework.attempts}, homework=True).score(student)


def lesson_title(key: AnswerKey) -> str:
    return f"{key.lesson}. {key.title}" if key.lesson.isdecimal() else key.title


def sheet_title(key: AnswerKey, homework: bool) -> Message | str:
    return message("{lesson} (homework)", lesson=lesson_title(key)) if homework else lesson_title(key)


@lru_cache(maxsize=2**16)
def cell_of(question: Question, attempts: Attempts) -> Cell:
    standing, verdicts = question.assess(attempts)
    wrong = (verdict for verdict in verdicts if verdict.right is False)
    mistake = min(wrong, key=lambda verdict: not verdict.slip, default=None)
    answers = tuple(verdict.answer for verdict in verdicts)
    return Cell(standing, answers, mistake, bool(answers) and not attempts.shown_first)
