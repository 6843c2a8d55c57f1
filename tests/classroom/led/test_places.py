"""The class stays on its slide while the teacher edits the notebook."""

import os
import random
from pathlib import Path

import pytest

from roulette.classroom.led.deck import Deck
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.led.places import place_after_edits
from roulette.store.class_led import Bookmark
from roulette.text.words import Words
from tests.classroom.dice import CELLS, LedClass, dice_lesson, write_notebook
from tests.classroom.screens import control, open_page, wording

START, INTRODUCTION, PREDICTION, EXERCISE, WRITING, POOL, AFTERWARDS, REVIEW = CELLS
NEW = "# New\n\nA late thought."


def save(lesson, cells):
    os.utime(write_notebook(Path(lesson.path), cells), (1, 1))


@pytest.mark.parametrize(
    ("cells", "shown"),
    [
        ([START, NEW, *CELLS[1:]], "So seven wins"),
        ([START, *CELLS[2:]], "So seven wins"),
        ([START, AFTERWARDS, *CELLS[1:6], REVIEW], "So seven wins"),
        ([*CELLS[:6], NEW, AFTERWARDS.replace("seven", "7"), REVIEW], "So 7 wins"),
        ([START, NEW, *CELLS[1:6], "# Q\n\nBy Jupiter!", REVIEW], "By Jupiter"),
        ([START, NEW, *CELLS[1:6], REVIEW, "# End\n\nThat is all."], "How did we do?"),
    ],
    ids=["inserted", "deleted", "moved", "reworded", "rewritten", "itself deleted"],
)
def test_every_screen_keeps_its_slide_through_an_edit(tmp_path, cells, shown):
    lesson = dice_lesson(tmp_path)
    scene = LedClass(tmp_path, lesson)
    scene.press(*["Next"] * 5)
    save(lesson, cells)
    scene.teacher.redraw(), scene.projector.redraw()
    for page in (scene.teacher, scene.projector, open_page(tmp_path, "teacher", lesson=lesson)):
        assert shown in wording(page)
    place = control(scene.teacher, "Slide").value
    scene.press("Next")
    assert control(scene.teacher, "Slide").value == place + 1


def test_an_open_question_keeps_its_slide_and_its_answers(tmp_path):
    lesson = dice_lesson(tmp_path)
    scene = LedClass(tmp_path, lesson)
    scene.press("Next", "Next", "Ask the class")
    scene.answer("1/36")
    save(lesson, [START, NEW, "lesson.exercise('One six?', Fraction(1, 6))", *CELLS[1:]])
    scene.press("Lead from the front")
    scene.projector.redraw()
    assert Lectern(scene.room).bookmark.slide == 4
    assert "Two sixes?" in wording(scene.projector) and "1 of 3 have answered" in wording(scene.projector)


def test_a_bookmark_of_format_2_opens_at_its_question_or_else_at_its_number(tmp_path):
    deck = Deck(dice_lesson(tmp_path), Words())
    deck.close()
    prediction, exercise = (question.id for question in deck.key.questions[:2])
    stored = [(5, ""), (99, ""), (4, exercise), (1, prediction), (7, prediction), (3, "edited out")]
    assert [deck.place(Bookmark(*each)) for each in stored] == [5, 6, 2, 1, 6, 3]


def test_a_slide_is_found_after_any_insertions_deletions_and_moves():
    luck = random.Random(0)
    for _ in range(500):
        before = [f"Exercise {number}" for number in range(luck.randint(1, 12))]
        place, after = luck.randrange(len(before)), list(before)
        for edit in range(luck.randint(1, 5)):
            taken = after.pop(luck.randrange(len(after)))
            kept = [taken] if taken == before[place] or luck.random() < 0.6 else []
            for opening in [*kept, *[f"Exercise {place}{'.' * (edit + 1)}"] * luck.randint(0, 1)]:
                after.insert(luck.randint(0, len(after)), opening)
        assert after[place_after_edits(before, place, after)] == before[place]


def test_of_two_slides_that_are_alike_the_class_keeps_its_own():
    before = ["Play", "Game", "Play again", "Game"]
    assert [place_after_edits(before, place, ["New", *before]) for place in (1, 3)] == [2, 4]
