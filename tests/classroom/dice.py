"""A teacher's own small lesson, and a class that takes it with no browser."""

import json

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonFile
from tests.classroom.pupils import Handset, class_of
from tests.classroom.screens import contents, control, open_page, press, wording

CELLS = [
    "from fractions import Fraction\nfrom roulette.lessons import Lesson\nlesson = Lesson(title='Dice')",
    "# Dice\n\nA die has six faces.",
    "lesson.predict('Which is likelier?', ['Seven', 'Twelve'], 'Seven', because='Count the ways.')",
    "lesson.exercise('Two sixes?', Fraction(1, 36), working='Multiply them.',"
    " slips={Fraction(1, 3): 'You have added.'})",
    "lesson.write('Why is that?', model='They are *independent*.')",
    "lesson.pool('Ten on red.', 'european', 'red', 10)",
    "# Afterwards\n\nSo seven wins.",
    "lesson.review()",
]


def write_notebook(path, sources=CELLS):
    cells = [{"cell_type": "markdown" if text[0] == "#" else "code", "source": text} for text in sources]
    path.write_text(json.dumps({"cells": cells}))
    return path


def dice_lesson(folder):
    return LessonFile("title: Dice", "Dice", "", str(write_notebook(folder / "dice.ipynb")), None)


class LedClass:
    """Three students, and a teacher who has begun a lesson."""

    def __init__(self, folder, lesson, neutral=False, way="Lead from the front"):
        self.room, self.seats = class_of(folder, 3)
        self.teacher = open_page(folder, "teacher", neutral, lesson=lesson)
        self.projector = open_page(folder, "projector", neutral, lesson=lesson, class_id=self.room.id)
        self.phones = [Handset(folder, f"device {number}", neutral) for number in range(3)]
        self.press(way)

    def press(self, *names):
        press(self.teacher, *names)

    def answer(self, *entries):
        for phone, entry in zip(self.phones, entries, strict=False):
            assert phone.look().send("reply", answer=entry) == ""

    def follow_saves(self):
        """As the server does every second."""
        self.teacher.library.follow_saves(self.room, FrontOfClass(self.room).lessons_in_use())

    def public(self):
        return " ".join(map(contents, (self.projector, *self.phones)))


def squeezed(page):
    return " ".join(wording(page).split())


def ask_quickly(scene, form, text, options="", right=""):
    scene.teacher.turn_to("Quick question")
    tab = scene.teacher._built["Quick question"]
    control(tab, form).click()
    control(tab, "Your question").value, control(tab, "Options, one on each line").value = text, options
    control(tab, "The right option" if options else "The right number, if there is one").value = right
    control(tab, "Ask the class").click()
    return scene.teacher.alert.text
