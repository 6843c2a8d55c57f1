"""The bank's questions are drawn while a class runs, so each screen must put them in its own wording.

The made-up language shows a screen that does not, whichever version is drawn.
"""

import html
import re

from bs4 import BeautifulSoup

from roulette.classroom.coursework import Coursework
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.sitting import Sitting
from roulette.classroom.roster.one_student import OneStudent
from roulette.classroom.roster.student_file import student_file
from roulette.lessons.bank.generator import find_generator
from roulette.lessons.carriers.widget import BlockWidget
from roulette.play.streams import stream
from roulette.settings import Settings
from roulette.store.database import Database
from roulette.text.words import Words
from tests.classroom.dice import CELLS, LedClass, write_notebook
from tests.classroom.marks.console import marks_tab, said
from tests.classroom.pupils import Handset, class_of
from tests.classroom.screens import control, open_page, press, tree, wording
from tests.text.pseudo import english_words

NAMES = ("ruin/timid-or-bold", "long-run/expected-count")  # a choice, and numbers with slips


def wrong_entry(question):
    """With the made-up language's decimal mark, since a student's entry is shown as it was typed."""
    return question.demo_entry(False, stream("wrong"), Words()).replace(".", "·")


def exported(room, seat):
    page = BeautifulSoup(student_file(OneStudent.with_seat(room, seat), Words())[1], "html.parser")
    return page.body.get_text(" ")


def english_in(views, room):
    text = re.sub(r"\b[A-Z0-9]{3,}\b", "", html.unescape(" ".join(views)))  # personal codes
    return english_words(text, "Student", "http", "host", "ipynb", room.record.code)


def led_views(scene):
    words = scene.teacher.words
    control(scene.teacher, words("Private view")).value = True
    for _ in control(scene.teacher, words("Slide")).options:
        scene.teacher.look()
        if any(getattr(each, "description", "") == words("Ask the class") for each in tree(scene.teacher)):
            scene.press("Ask the class")
            scene.answer(*[wrong_entry(FrontOfClass(scene.room).open.question)] * 3)
            for step in ("Close the question", "Show the spread", "Reveal the answer"):
                scene.press(step)
                yield from map(wording, (scene.teacher, scene.projector, scene.phones[0]))
        scene.press("Next")


def test_in_a_led_lesson_its_marks_and_a_students_file(tmp_path, pseudo_locale):
    cells = [CELLS[0].replace("Dice", "Δ"), *(f"lesson.draw({name!r})" for name in NAMES)]
    library = LessonLibrary(Database(tmp_path), Settings())
    library.start(str(write_notebook(tmp_path / "ω.ipynb", cells)))
    scene = LedClass(tmp_path, library.named)
    views, console = list(led_views(scene)), marks_tab(tmp_path)
    assert len(views) == 3 * 3 * 3
    questions = Coursework(scene.room).lesson(library.named.name).key.questions
    for opened in ("", *(question.id for question in questions), f"seat {scene.seats[0]}"):
        console._built[console.words("Marks")].turn_to()._open(opened)
        views.append(said(console))
    assert english_in([*views, exported(scene.room, scene.seats[0])], scene.room) == []


def test_in_a_quiz(tmp_path, pseudo_locale):
    (room, seats), words = class_of(tmp_path, 2), Words()
    console = open_page(tmp_path, "teacher")
    press(console, "Quick question", "Quizzes", "Preview")
    control(console, words("Show the answers")).value = True
    views = [wording(console)]
    quiz = Quizzes(room).add("Ω", [QuizQuestion.from_bank(find_generator(name), words) for name in NAMES])
    quiz.open_at_front()
    phone = Handset(tmp_path).press(words("Start the quiz"))
    for label, part in quiz.parts.items():
        phone.block(label).send("answer", answer=wrong_entry(Sitting(quiz, seats[0]).question(part)))
    press(console, "Live")
    views += map(wording, (phone, console, open_page(tmp_path, "projector")))
    press(console, "Close the quiz", "Yes, close it", "Release the feedback", "Yes, release it")
    press(console, "Mark the quiz")
    sheet = [each for each in tree(console) if isinstance(each, BlockWidget)][-1]
    for name, value in (*(("open part", label) for label in quiz.parts), ("open student", seats[0])):
        views.append(wording(console))
        sheet._act({"block": "overview", "name": name, "fields": {"value": str(value)}})
    views += [wording(console), phone.wording, exported(room, seats[0])]
    assert english_in(views, room) == []
