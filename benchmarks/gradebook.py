"""How long does a large class's gradebook take? `python -m benchmarks.gradebook [STUDENTS]`

1,000 students, each with a real name, have answered every question of the nine lessons. The odd lessons
were led, with a reveal after each question, and the even ones were done at their own pace, with up to three
tries. Numbers are typed in many forms, and a quarter of them are a student's own miscalculation, so that
thousands are different. No two written answers are the same.

Each figure is the processor time of a new process, whose caches are empty, from opening the database to the
file's bytes: the median of three. The aim is under 3 s. The baseline, which takes turns with it, marks
nothing. It reads the same rows with sqlite3, and writes the same cells, ready made, with the csv module or
with XlsxWriter.
"""

import csv
import io
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from random import Random

from roulette.classroom.coursework import Coursework
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.school import School
from roulette.lessons.answers.reading import read_number
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.document import AnswerKey
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.reading import read_document
from roulette.lessons.questions.question import Question
from roulette.store.class_work import CourseworkStore
from roulette.store.classes import ClassStore
from roulette.store.database import FILE_NAME, Database
from roulette.text.spreadsheet import Rows, to_csv, to_xlsx
from roulette.text.words import Words

STUDENTS, ROUNDS = 1000, 3
WORDS = Words()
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


def entries_for(question: Question, led: bool, luck: Random) -> Iterator[str | None]:
    """One student's steps. None is being shown the answer."""
    for _ in range(3 if question.earns_mark and not led else 1):
        yield (entry := entry_for(question, luck))
        if not led and question.judge(entry).right:
            return
    if not question.is_experiment:
        yield None


def fill(folder: Path, keys: list[AnswerKey], students: int) -> None:
    luck = Random(1)
    with Database(folder) as database, database.writing():
        room = School(database).room()
        seats = [ClassStore(database).add_seat(room.id, f"Otter {n}", str(n)).id for n in range(students)]
        for seat in seats:
            name = " ".join("".join(luck.choices("aeinorstlké", k=7)).title() for _ in range(2))
            Markbook(room).give_real_name(seat, name)
        for key in keys:
            lesson, led = Coursework(room).use(key), int(key.lesson) % 2 == 1
            steps = (
                (question.id, seat, entry, not led)
                for question in key.questions
                for seat in luck.sample(seats, students)
                for entry in entries_for(question, led, luck)
            )
            CourseworkStore(database).add_steps(lesson.id, steps)


def gradebook(folder: Path) -> list[list[object]]:
    with Database(folder) as database:
        return Markbook(School(database).room()).gradebook(WORDS)


def marked(folder: Path, write: Callable[[Rows], bytes]) -> float:
    start = time.process_time()
    write(gradebook(folder))
    return time.process_time() - start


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


def in_a_new_process(task: Callable[..., float], *arguments: object) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(task, *arguments).result()


def main(students: int = STUDENTS) -> None:
    keys = [read_document(files.path_of(lesson)).key for lesson in LESSONS]
    with tempfile.TemporaryDirectory() as name:
        fill(folder := Path(name), keys, students)
        cells = gradebook(folder)
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
            steps = connection.execute("SELECT lesson_id, question, entry FROM class_work").fetchall()
        numbers = {(key.number, each.id) for key in keys for each in key.questions if each.has_slips}
        typed = {step for step in steps if step[:2] in numbers}  # the lessons were stored in order
        print(
            f"{students:,} students, {len(steps):,} steps, {len(typed):,} different typed numbers,", end=" "
        )
        print(f"{len(cells) * len(cells[0]):,} cells")
        for title, ours, plain in (("CSV", to_csv, plain_csv), ("workbook", to_xlsx, plain_xlsx)):
            pairs = [
                (in_a_new_process(marked, folder, ours), in_a_new_process(baseline, folder, plain, cells))
                for _ in range(ROUNDS)
            ]
            seconds, least = map(statistics.median, zip(*pairs, strict=True))
            print(f"{title:<9}{seconds:6.2f} s   baseline{least:6.2f} s   ratio{seconds / least:5.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
