"""`MarkSheet`: one lesson's marks, by student and question. A class and a pile of homework both make one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, partial
from typing import Literal, NamedTuple, Self

from roulette.classroom.marks.cells import Cell, cell_of
from roulette.lessons.document import AnswerKey
from roulette.lessons.fixed_exercises import first_labels
from roulette.lessons.homework import Homework
from roulette.lessons.older_keys import label_as_message
from roulette.lessons.questions.attempts import Attempts, Standing
from roulette.lessons.questions.question import Question
from roulette.names import name_key
from roulette.store.alphabetical import alphabetical
from roulette.text.messages import Message, joined, message

_UNTRIED = Attempts()


class Student(NamedTuple):
    """A person, who may have several seats by joining twice, or none if they only handed work in."""

    name: str = ""
    nicknames: tuple[str, ...] = ()
    seat_ids: tuple[int, ...] = ()
    demo: bool = False
    key: str = ""  # their `identity`, where a name may not be enough
    detail: str = ""  # what tells a reader which of two with one name this is
    off_roster: bool = False  # there is a roster, and they are not known to be on it

    @property
    def called(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name or self.nicknames[0]

    @property
    def identity(self) -> str:
        """What tells them apart on every sheet. A real name is never taken for another's nickname."""
        return self.key or (f"name {name_key(self.name)}" if self.name else f"seat {self.seat_ids[0]}")

    def answers_to(self, wanted: str) -> bool:
        return any(name_key(wanted) in name_key(name) for name in (self.name, self.detail, *self.nicknames))


def in_register_order(students: Iterable[Student]) -> list[Student]:
    """The students in alphabetical order, but for demo students, who come last."""
    return sorted(students, key=lambda one: (one.demo, alphabetical(one.called)))


class MarkSheet:
    """A row of cells for each student. A question's "place" is its column, as in `questions`."""

    def __init__(
        self,
        key: AnswerKey,
        attempts: Mapping[Student, Mapping[str, Attempts]],
        set_whole: bool = False,
        files: Mapping[Student, Homework] | None = None,
    ) -> None:
        """`attempts` are by question id. A lesson is `set_whole` unless it was only led."""
        self.key, self.files, self.homework = key, files or {}, bool(files)
        self._attempts, self._set_whole = attempts, set_whole
        self._retired = dict(key.retired)
        # Our lessons have grown. Work on their first edition keeps its own columns and its own total.
        self._first_labels = first_labels(key)
        self._is_of_first_edition = bool(self._first_labels) and not any(
            "later" in self._editions_answered(own) for own in attempts.values()
        )
        self.questions = self._questions_shown()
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
        return cls(key, {student: {} for student in others} | attempts, set_whole=True, files=files)

    def in_language(self, language: str) -> Self:
        key = self.key.in_language(language)
        return self if key == self.key else type(self)(key, self._attempts, self._set_whole, self.files)

    @cached_property
    def labels(self) -> list[str]:
        """The columns' headings. A replaced question has its successor's label, so it gets a number too.

        Some are messages.
        """
        seen: Counter[str] = Counter()
        labels = []
        for label in map(self._label_of, self.questions):
            seen[label] += 1
            labels.append(label if seen[label] == 1 else joined([label, f"({seen[label]})"]))
        return labels

    @cached_property
    def tried(self) -> list[list[Cell]]:
        """For each question, the cells of those who tried it before it was revealed to them."""
        return [
            [row[place] for row in self.rows.values() if row[place].fair]
            for place in range(len(self.questions))
        ]

    @cached_property
    def counted(self) -> dict[str, list[int]]:
        """For each exercise that earns a mark, by its id, the places of its wordings, the latest first.

        One that nobody answered was skipped in a led lesson. Where the whole lesson was set it still
        counts, unless it was edited out, or the teacher revealed its answer before anybody could try.
        """
        wordings = defaultdict(list)
        for place, question in enumerate(self.questions):
            if question.earns_mark:
                wordings[self.key.counts_for(question)].append(place)
        return {
            exercise: places
            for exercise, places in wordings.items()
            if any(self.tried[place] for place in places) or self._was_set(exercise)
        }

    def attempts_of(self, student: Student, place: int) -> Attempts:
        return self._attempts[student].get(self.questions[place].id, _UNTRIED)

    def took_part(self, student: Student) -> bool:
        """Whether the student answered anything, or handed in a file. Seeing a reveal is not enough."""
        return student in self.files or any(own.entries for own in self._attempts[student].values())

    def solved(self, student: Student) -> set[str]:
        """The `counted` exercises in which the student earned the mark."""
        return {exercise for exercise, standing in self._standings[student].items() if standing.right}

    def right(self, student: Student) -> int:
        return len(self.solved(student))

    def never_offered(self, student: Student) -> set[str]:
        """The ids of the questions that were added after the edition that the student answered."""
        if self._first_labels and set(self._editions_answered(self._attempts[student])) == {"first"}:
            return {question.id for question in self.key.current_questions} - self._first_labels.keys()
        return set()

    def out_of(self, student: Student) -> int:
        return len(self.counted.keys() - self.never_offered(student))

    def score(self, student: Student) -> str:
        if not (self.counted and self.took_part(student)):
            return "–"
        return message("{right} of {most}", right=self.right(student), most=self.out_of(student))

    def right_first_time(self, student: Student) -> int:
        return list(self._standings[student].values()).count(Standing.RIGHT_FIRST_TIME)

    def remarks_on(self, student: Student) -> list[Message]:
        """What the teacher should know before taking this student's mark as it stands."""
        file, unseen = self.files.get(student), len(self.counted) - self.out_of(student)
        return [
            *[message("had an earlier edition, without {count} of these exercises", count=unseen)]
            * bool(unseen),
            *[message("not matched to the roster")] * (student.off_roster and not student.demo),
            *[message("answered another name’s numbers")] * bool(file and file.other_numbers),
        ]

    def _editions_answered(self, own: Mapping[str, Attempts]) -> Iterator[Literal["first", "later"]]:
        """The edition of each answer, leaving out those that either edition could have had."""
        for question in self.key.questions:
            if own.get(question.id, _UNTRIED).entries:
                if question.has_own_numbers or self.key.counts_for(question) not in self._first_labels:
                    yield "later"
                elif question.earns_mark:
                    yield "first"

    def _questions_shown(self) -> list[Question]:
        """The current questions, then the retired ones that somebody answered.

        Until somebody answers a drawn question, a fixed exercise that it replaced stands in its place.
        """
        retired = [
            each for each in self.key.questions if each.id in self._retired and self._was_answered(each)
        ]
        current: Iterable[Question] = self.key.current_questions
        if self._is_of_first_edition:
            by_id = {question.id: question for question in current}
            current = [by_id[id_] for id_ in self._first_labels if id_ in by_id]
        shown = []
        for question in current:
            replaced = [each for each in retired if self._retired[each.id] == question.id and each.earns_mark]
            if replaced and question.has_own_numbers and not self._was_answered(question):
                retired.remove(question := replaced[0])
            shown.append(question)
        return shown + retired

    def _label_of(self, question: Question) -> str:
        successor = self.key.by_id.get(self.key.counts_for(question), question)
        labels = self._first_labels if self._is_of_first_edition else {}
        return (
            label_as_message(successor, labels[successor.id]) if successor.id in labels else successor.label
        )

    def _was_set(self, exercise: str) -> bool:
        """A drawn question is never revealed, but the fixed exercise that it replaced may have been."""
        question = self.key.by_id.get(exercise)
        if not (self._set_whole and question and question.earns_mark and exercise not in self._retired):
            return False
        replaced = [old for old, new in self.key.retired if new == exercise and question.has_own_numbers]
        wordings = map(self.key.question, [exercise, *replaced])
        return not any(own.shown_first for wording in wordings for own in self._attempts_at(wording))

    def _was_answered(self, question: Question) -> bool:
        return any(own.entries for own in self._attempts_at(question))

    def _attempts_at(self, question: Question) -> Iterator[Attempts]:
        return (own.get(question.id, _UNTRIED) for own in self._attempts.values())

    @cached_property
    def _standings(self) -> dict[Student, dict[str, Standing]]:
        """Each student's standing in each counted exercise, by the latest wording with a `fair` cell.

        To a drawn question an earlier wording is one more version, so a mark that was earned there stays.
        """
        found: dict[Student, dict[str, Standing]] = {student: {} for student in self.rows}
        for exercise, places in self.counted.items():
            any_will_do = self.questions[places[0]].has_own_numbers
            for own, row in zip(found.values(), self.rows.values(), strict=True):
                for place in places:
                    cell = row[place]
                    if cell.fair and (exercise not in own or (any_will_do and cell.standing.right)):
                        own[exercise] = cell.standing
        return found


def homework_score(key: AnswerKey, homework: Homework) -> str:
    student = Student(homework.name)
    return MarkSheet.of_homework(key, {student: homework}).score(student)


def lesson_title(key: AnswerKey) -> str:
    return f"{key.lesson}. {key.title}" if key.lesson.isdecimal() else key.title


def sheet_title(key: AnswerKey, homework: bool) -> Message | str:
    return message("{lesson} (homework)", lesson=lesson_title(key)) if homework else lesson_title(key)
