"""A teacher edits a lesson at random, between answers, reveals and homework.

The test keeps its own record of which question each answer was given to, with no ids or fingerprints, and
works out every cell and mark from that. So no answer may be lost, marked by another's key or counted twice.
"""

from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from roulette.classroom.coursework import Coursework
from roulette.classroom.led.asking import OPEN, REVEALED, UNASKED, Asking
from roulette.classroom.marks.markbook import Assignment, Markbook
from roulette.classroom.marks.one_mark import mark_of
from roulette.lessons.questions.attempts import Step
from roulette.lessons.questions.number import NumberQuestion
from tests.classroom.marks.lesson import KEY, handed_in, take
from tests.classroom.pupils import class_of

ANSWERS = (1, 2, 3)  # so few that different questions often have the same one


@dataclass(eq=False)
class Asked:
    """One question, through all its wordings and corrections."""

    text: str
    answer: int
    mark: object = field(default_factory=object)  # the same for a question and its replacement
    entries: dict = field(default_factory=dict)  # by seat: the one answer given in class
    saw_it: set = field(default_factory=set)  # the seats that were shown the answer before they gave one
    homework: dict = field(default_factory=dict)  # by name
    phase: str = UNASKED


class Term:
    """A class, the teacher's notebook as a dict of cells, and what ought to be true of them."""

    def __init__(self, folder, seed):
        self.luck, self.numbers = Random(seed), count()
        self.room, self.seats = class_of(folder, 3)
        self.book, self.coursework = Markbook(self.room), Coursework(self.room)
        self.cells, self.removed = {}, []  # the latest removed comes first
        self.unsent, self.names = [], []
        for _ in range(3):
            self.add()

    def key(self):
        questions = (
            NumberQuestion(id=cell, wording=each.text, text=each.text, label=f"E{place}", answer=each.answer)
            for place, (cell, each) in enumerate(self.cells.items())
        )
        return replace(KEY, questions=tuple(questions))

    def new(self, prefix):
        return f"{prefix} {next(self.numbers)}"

    def any_cell(self):
        return self.luck.choice(list(self.cells))

    # The teacher's edits.

    def add(self):
        self.cells[self.new("cell")] = Asked(self.new("text"), self.luck.choice(ANSWERS))

    def reword(self):
        self.cells[self.any_cell()].text = self.new("text")

    def correct(self):
        self.cells[self.any_cell()].answer = self.luck.choice(ANSWERS)

    def replace(self):
        """Other words, and an answer that this mark's questions do not have."""
        old = self.cells[cell := self.any_cell()]
        used = {each.answer for each in (old, *self.removed) if each.mark is old.mark}
        self.cells[cell] = Asked(self.new("text"), min(set(range(1, 99)) - used), old.mark)
        self.removed.insert(0, old)

    def undo_a_replacement(self):
        cell = self.any_cell()
        if earlier := [each for each in self.removed if each.mark is self.cells[cell].mark]:
            self.removed.insert(0, self.cells[cell])
            self.cells[cell] = self.luck.choice(earlier)
            self.removed.remove(self.cells[cell])

    def move(self):
        cell = self.any_cell()
        self.cells[self.luck.choice([cell, self.new("cell")])] = self.cells.pop(cell)

    def swap(self):
        one, other = self.any_cell(), self.any_cell()
        self.cells[one], self.cells[other] = self.cells[other], self.cells[one]

    def delete(self):
        if len(self.cells) > 1:
            self.removed.insert(0, self.cells.pop(self.any_cell()))

    def paste_over_another(self):
        if len(self.cells) > 1:
            moved = self.cells.pop(self.any_cell())
            self.removed.insert(0, self.cells[cell := self.any_cell()])
            self.cells[cell] = moved

    def restore(self):
        """In a new cell. If its replacement is still there, the two are now different exercises."""
        if self.removed:
            restored = self.removed.pop(self.luck.randrange(len(self.removed)))
            if any(each.mark is restored.mark for each in self.cells.values()):
                restored.mark = object()
            self.cells[self.new("cell")] = restored

    def regenerate_ids(self):
        """As some editors do at each save. Old ids may come back on other cells."""
        ids = [self.luck.choice([cell, self.new("cell")]) for cell in self.cells]
        self.cells = dict(zip(self.luck.sample(ids, len(ids)), self.cells.values(), strict=True))

    # What happens in class and at home.

    def asking(self, cell):
        lesson = self.coursework.lesson(KEY.lesson)
        return Asking(self.room, lesson, lesson.key.question(cell))

    def answer(self):
        asked, seat = self.cells[cell := self.any_cell()], self.luck.choice(self.seats)
        if seat not in asked.entries:
            asked.entries[seat] = entry = str(self.luck.choice(ANSWERS))
            if asked.phase == REVEALED or self.luck.random() < 0.5:
                self.coursework.record(self.asking(cell).lesson, seat, Step(cell, entry))
            else:
                self.asking(cell).ask()
                self.asking(cell).take(seat, entry)
                self.asking(cell).close()
                asked.phase = "closed"

    def reveal(self):
        asked = self.cells[cell := self.any_cell()]
        self.asking(cell).reveal()
        asked.phase = REVEALED
        asked.saw_it |= set(self.seats) - asked.entries.keys()

    def do_homework(self):
        name, entries = self.new("Name"), {cell: str(self.luck.choice(ANSWERS)) for cell in self.cells}
        file = handed_in(name, key=self.key(), **{cell: (entry,) for cell, entry in entries.items()})
        self.unsent.append((file, name, {self.cells[cell]: entry for cell, entry in entries.items()}))

    def hand_in(self):
        """A file that may be many edits old. A question that was deleted unanswered is gone for good."""
        if self.unsent:
            file, name, entries = self.unsent.pop(self.luck.randrange(len(self.unsent)))
            if entries.keys() <= {*self.cells.values(), *self.removed}:
                assert take(self.book, file, key=self.key()) == (1, [])
                self.names.append(name)
                for asked, entry in entries.items():
                    asked.homework[name] = entry

    # What ought to be true.

    def save(self):
        self.coursework.use(self.key())
        current = {each.mark: each for each in self.cells.values()}
        self.removed = [
            each
            for each in self.removed
            if each.mark in current or each.entries or each.saw_it or each.homework
        ]
        for each in self.removed:
            heir = current.get(each.mark)
            if heir and heir.answer == each.answer and (each.phase == REVEALED or each.saw_it):
                saw_it = set(self.seats) if each.phase == REVEALED else each.saw_it
                heir.saw_it |= saw_it - heir.entries.keys()

    def check(self):
        lesson = self.coursework.lesson(KEY.lesson)
        for cell, asked in self.cells.items():
            asking = self.asking(cell)
            assert asking.phase == asked.phase != OPEN and asking.entries(1).items() <= asked.entries.items()
        in_class = self.book.sheet(Assignment(lesson, homework=False))
        for student in in_class.rows:
            (seat,) = student.seat_ids
            given = {each: each.entries.get(seat) for each in (*self.cells.values(), *self.removed)}
            self.check_row(in_class, student, given, unfair={each for each in given if seat in each.saw_it})
            assert mark_of(self.room, lesson, seat) == (in_class.right(student), len(in_class.counted))
        at_home = self.book.sheet(Assignment(lesson, homework=True))
        assert sorted(student.name for student in at_home.rows) == sorted(self.names)
        for student in at_home.rows:
            given = {each: each.homework.get(student.name) for each in (*self.cells.values(), *self.removed)}
            self.check_row(at_home, student, given, unfair=set())
            answered = {each.mark for each in given if each.homework}
            assert len(at_home.counted) == len(answered | {each.mark for each in self.cells.values()})

    def check_row(self, sheet, student, given, unfair):
        """`given` has the student's entry for each question, the latest questions first."""
        cells = zip(sheet.questions, sheet.rows[student], strict=True)
        right = {each: entry == str(each.answer) and each not in unfair for each, entry in given.items()}
        assert {each.text: (cell.answers, cell.standing.right) for each, cell in cells if cell.answers} == {
            each.text: ((entry,), right[each]) for each, entry in given.items() if entry
        }
        marks = {each.mark: right[each] for each in reversed(given) if given[each] and each not in unfair}
        assert sheet.right(student) == sum(marks.values())


EDITS = [Term.add, Term.reword, Term.correct, Term.replace, Term.undo_a_replacement, Term.move, Term.swap]
EDITS += [Term.delete, Term.paste_over_another, Term.restore, Term.regenerate_ids]
EVENTS = [*[Term.answer] * 5, Term.reveal, Term.do_homework, Term.hand_in]


@pytest.mark.parametrize("seed", range(6))
def test_no_answer_is_lost_marked_by_another_key_or_counted_twice(tmp_path, seed):
    term = Term(tmp_path, seed)
    with term.room.database.writing():
        for _ in range(30):
            term.save()
            for event in term.luck.choices(EVENTS, k=2):
                event(term)
            term.check()
            term.luck.choice(EDITS)(term)
