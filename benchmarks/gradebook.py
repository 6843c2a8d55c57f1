"""How long does a large class's gradebook take? `python -m benchmarks.gradebook [STUDENTS]`

1,000 students on a roster have answered every question of the nine lessons. The odd lessons were led, with a
reveal after each question, and the even ones were done at their own pace, with their own numbers and up to
three versions of each exercise. Numbers are typed in many forms, and a quarter of them are a student's own
miscalculation. No two written answers are the same. Each student also hands in a file for lesson 2.

Each figure is the processor time of a new process, whose caches are empty, from opening the database to the
file's bytes: the median of three. The aim is under 3 s. The baseline, which takes turns with it, marks
nothing. It reads the same rows with sqlite3, and writes the same cells, ready made, with the csv module or
with XlsxWriter. The last lines time Marks for the gradebook, one drawing of the Marks tab's sheet, one
student's own mark, and the marking of everybody's Hand in file, which draws their numbers.
"""

import csv
import io
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from random import Random
from timeit import timeit
from typing import TypeVar

from roulette.classroom.coursework import Coursework
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.marks.one_mark import mark_of
from roulette.classroom.marks.reteach import weaknesses
from roulette.classroom.roster import ClassRoster
from roulette.classroom.school import School
from roulette.lessons.answers.reading import read_number
from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.document import AnswerKey
from roulette.lessons.hand_in import hand_in_file
from roulette.lessons.homework import read_paths
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.reading import read_document
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.lessons.questions.question import Question
from roulette.lessons.seeds import Seeds
from roulette.roster import Enrolled, Role, Roster
from roulette.store.class_work import CourseworkStore
from roulette.store.database import FILE_NAME, Database
from roulette.text.spreadsheet import Rows, to_csv, to_xlsx
from roulette.text.words import Words

T = TypeVar("T")
STUDENTS, ROUNDS = 1000, 3
WORDS, HANDED_IN = Words(), "handed-in"
FORMS = ("{:.2g}", "{:.3g}", "{:.4g}", "{:.6g}", "{:.2f}", "{:.3f}", "{:.1%}", "x = {:.3g}", "about {:.3g}")


def entry_for(question: Question, luck: Random) -> str:
    entry = question.demo_entry(luck.random() < 0.8, luck, WORDS) or ""
    if question.is_writing:
        return f"{entry} I saw that {luck.randrange(10**6)} times. {question.demo_entry(True, luck, WORDS)}"
    if not question.has_slips:
        return entry
    number = float(read_number(entry).value)
    if luck.random() < 0.25:
        number *= luck.lognormvariate(0, 1)
    return entry if number.is_integer() else luck.choice(FORMS).format(number)


def steps_of(key: AnswerKey, seeds: Seeds, led: bool, luck: Random) -> tuple[list[Step], dict[str, Attempts]]:
    """All that one student does in a lesson, and the attempts that it adds up to."""
    steps: list[Step] = []
    attempts: dict[str, Attempts] = {}
    context = BlockContext(WORDS, key, attempts, seeds=seeds)

    def take(question: Question, entry: str | None, draw: int = 0) -> None:
        steps.append(Step(question.id, entry, led, draw))
        attempts[question.id] = question.record(question.attempts_in(context), steps[-1])

    for question in key.questions:
        for draw in range(1, 4 if question.earns_mark and not led else 2):
            if question.has_own_numbers and not led:
                take(question, None, draw)
            version = question.shared_version(seeds) if led else question.own_version(context)
            take(question, question.stored_entry(entry_for(version, luck), context, led))
            if question.assess(attempts[question.id]).standing.right:
                break
        if led and not question.is_experiment and not question.has_own_numbers:
            take(question, None)
    return steps, attempts


def fill(folder: Path, keys: list[AnswerKey], students: int) -> None:
    """The class, and its students' Hand in files in a folder beside the database."""
    luck = Random(1)
    names = (
        " ".join("".join(luck.choices("aeinorstlké", k=7)).title() for _ in range(2)) for _ in range(students)
    )
    enrolled = [Enrolled(name, (f"{n:06}",), (name, f"{n:06}")) for n, name in enumerate(names)]
    with Database(folder) as database, database.writing():
        room = School(database).room()
        ClassRoster(room).take(Roster(("Name", "ID"), tuple(enrolled), (Role.NAME, Role.ID)))
        for key in keys:
            lesson, led = Coursework(room).use(key), int(key.lesson) % 2 == 1
            for seat in room.seats():
                steps, _ = steps_of(key, room.seeds(seat.id), led, luck)
                records = ((each.question, seat.id, each.entry, not led, each.draw) for each in steps)
                CourseworkStore(database).add_steps(lesson.id, records)
    (folder / HANDED_IN).mkdir()
    for student in enrolled:
        _, attempts = steps_of(keys[1], Seeds.of_name(student.name), False, luck)
        file = hand_in_file(keys[1], student.name, attempts)
        (folder / HANDED_IN / file.name).write_text(file.text, encoding="utf-8")


def gradebook(folder: Path) -> list[list[object]]:
    with Database(folder) as database:
        return Markbook(School(database).room()).gradebook(WORDS)


def marked(folder: Path, write: Callable[[Rows], bytes]) -> float:
    start = time.process_time()
    write(gradebook(folder))
    return time.process_time() - start


def other_times(folder: Path) -> dict[str, float]:
    with Database(folder) as database:
        book = Markbook(School(database).room())
        own_pace, seat = book.assignments()[1], book.room.seats()[0]
        files = sorted((folder / HANDED_IN).iterdir())
        tasks: dict[str, Callable[[], object]] = {
            "Marks for the gradebook": lambda: book.school_file().as_csv(WORDS),
            "one lesson's sheet": lambda: weaknesses(book.sheet(own_pace)),
            "one student's mark": lambda: mark_of(book.room, own_pace.lesson, seat.id),
            "Hand in files": lambda: book.homework.take(read_paths(files), own_pace.lesson.key, WORDS),
        }
        return {title: timeit(task, number=1, timer=time.process_time) for title, task in tasks.items()}


def baseline(folder: Path, write: Callable[[Rows], bytes], cells: Rows) -> float:
    start = time.process_time()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.execute("SELECT question, seat_id, entry, own_pace FROM class_work").fetchall()
    write(cells)
    return time.process_time() - start


def plain_csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def plain_xlsx(rows: Rows) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def in_a_new_process(task: Callable[..., T], *arguments: object) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(task, *arguments).result()


def main(students: int = STUDENTS) -> None:
    keys = [read_document(files.path_of(lesson)).key for lesson in LESSONS]
    with tempfile.TemporaryDirectory() as name:
        fill(folder := Path(name), keys, students)
        cells = gradebook(folder)
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
            steps = connection.execute("SELECT lesson_id, question, entry FROM class_work").fetchall()
        print(f"{students:,} students, {len(steps):,} steps, {len(set(steps)):,} of them different,", end=" ")
        print(f"{len(cells) * len(cells[0]):,} cells")
        for title, ours, plain in (("CSV", to_csv, plain_csv), ("workbook", to_xlsx, plain_xlsx)):
            pairs = [
                (in_a_new_process(marked, folder, ours), in_a_new_process(baseline, folder, plain, cells))
                for _ in range(ROUNDS)
            ]
            seconds, least = map(statistics.median, zip(*pairs, strict=True))
            print(f"{title:<9}{seconds:6.2f} s   baseline{least:6.2f} s   ratio{seconds / least:5.1f}")
        for title, seconds in in_a_new_process(other_times, folder).items():
            print(f"{title:<24}{seconds:7.3f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
