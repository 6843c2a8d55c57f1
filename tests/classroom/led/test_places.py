"""The class stays on its slide while the teacher edits the notebook."""

import json
import os
import random
from itertools import count
from pathlib import Path

import pytest

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.slides import slides_of
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.document import Document
from roulette.lessons.notebooks.building import build_document
from roulette.store.class_led import Bookmark
from tests.classroom.dice import CELLS, LedClass, dice_lesson, write_notebook
from tests.classroom.screens import control, open_page, wording

START, INTRODUCTION, PREDICTION, EXERCISE, WRITING, POOL, AFTERWARDS, REVIEW = CELLS
TIMES = count(1)
NEW = "# New\n\nA late thought."


def save(lesson, cells):
    """Each is a cell's source, or else its id and its source. A cell keeps its id, as in Jupyter."""
    pairs = [cell if isinstance(cell, tuple) else (cell, cell) for cell in cells]
    path = write_notebook(Path(lesson.path), [source for _, source in pairs])
    notebook = json.loads(path.read_text())
    for cell, (cell_id, _) in zip(notebook["cells"], pairs, strict=True):
        cell["id"] = cell_id
    path.write_text(json.dumps(notebook))
    os.utime(path, (next(TIMES),) * 2)


def place_after_edits(before, place, after):
    """Each slide is its id and its words."""
    old, new = (
        slides_of(Document("", "", tuple(Prose(id=name, markdown=said) for name, said in slides)))
        for slides in (before, after)
    )
    return new.place(old.bookmark(place))


@pytest.mark.parametrize(
    ("cells", "shown"),
    [
        ([START, NEW, *CELLS[1:]], "So seven wins"),
        ([START, *CELLS[2:]], "So seven wins"),
        ([START, AFTERWARDS, *CELLS[1:6], REVIEW], "So seven wins"),
        ([*CELLS[:6], NEW, (AFTERWARDS, AFTERWARDS.replace("seven", "7")), REVIEW], "So 7 wins"),
        ([START, NEW, *CELLS[1:6], "# Q\n\nBy Jupiter!", REVIEW], "By Jupiter"),
        ([START, NEW, *CELLS[1:6], REVIEW, "# End\n\nThat is all."], "How did we do?"),
    ],
    ids=["inserted", "deleted", "moved", "reworded", "rewritten", "itself deleted"],
)
@pytest.mark.slow
def test_every_screen_keeps_its_slide_through_an_edit(tmp_path, cells, shown):
    save(lesson := dice_lesson(tmp_path), CELLS)
    scene = LedClass(tmp_path, lesson)
    scene.press(*["Next"] * 5)
    save(lesson, cells)
    scene.follow_saves()
    for page in (scene.teacher, scene.projector, open_page(tmp_path, "teacher", lesson=lesson)):
        assert shown in wording(page)
    place = control(scene.teacher, "Slide").value
    scene.press("Next")
    assert control(scene.teacher, "Slide").value == place + 1


def test_an_open_question_keeps_its_slide_and_its_answers(tmp_path):
    save(lesson := dice_lesson(tmp_path), CELLS)
    scene = LedClass(tmp_path, lesson)
    scene.press("Next", "Next", "Ask the class")
    scene.answer("1/36")
    save(lesson, [START, NEW, "lesson.exercise('One six?', Fraction(1, 6))", *CELLS[1:]])
    scene.follow_saves()
    assert FrontOfClass(scene.room).place == 4
    assert "Two sixes?" in wording(scene.projector) and "1 of 3 have answered" in wording(scene.projector)


def test_a_bookmark_of_format_2_opens_at_its_question_or_else_at_its_number(tmp_path):
    slides = slides_of(build_document(Path(dice_lesson(tmp_path).path)))
    prediction, exercise = (question.id for question in slides.document.key.questions[:2])
    stored = [(5, ""), (99, ""), (4, exercise), (1, prediction), (7, prediction), (3, "edited out")]
    assert [slides.place(Bookmark(*each)) for each in stored] == [5, 6, 2, 1, 6, 3]


def test_a_question_that_is_reworded_while_it_is_open_keeps_its_round_and_its_answers(tmp_path):
    save(lesson := dice_lesson(tmp_path), CELLS)
    scene = LedClass(tmp_path, lesson)
    scene.press("Next", "Next", "Ask the class")
    scene.answer("1/36")
    save(lesson, [*CELLS[:3], (EXERCISE, EXERCISE.replace("Two sixes?", "A double six?")), *CELLS[4:]])
    scene.follow_saves()
    assert "A double six?" in wording(scene.projector) and "1 of 3 have answered" in wording(scene.projector)
    assert "Your answer is in" in scene.phones[0].wording and "A double six?" in scene.phones[1].wording


def test_another_question_in_its_cell_is_unasked_and_takes_no_answer_meant_for_the_old_one(tmp_path):
    save(lesson := dice_lesson(tmp_path), CELLS)
    scene = LedClass(tmp_path, lesson)
    scene.press("Next", "Next", "Ask the class")
    scene.answer("1/36")
    on_its_way = scene.phones[1].look().move("reply", answer="1/36")
    save(lesson, [*CELLS[:3], (EXERCISE, "lesson.exercise('One six?', Fraction(1, 6))"), *CELLS[4:]])
    scene.follow_saves()
    assert FrontOfClass(scene.room).open is None and "Two sixes" not in scene.public()
    scene.press("Ask the class")
    assert "Too late" in scene.phones[1].look(on_its_way).refusal
    assert "0 of 3 have answered" in wording(scene.projector)


def test_a_slide_is_found_after_any_insertions_deletions_moves_and_rewordings():
    luck = random.Random(0)
    for _ in range(300):
        before = [(str(number), f"Slide {number}") for number in range(luck.randint(1, 12))]
        place, after = luck.randrange(len(before)), list(before)
        for edit in range(luck.randint(1, 5)):
            name, said = after.pop(luck.randrange(len(after)))
            kept = (
                [(name, said + "!" * luck.randint(0, 1))] if name == str(place) or luck.random() < 0.6 else []
            )
            for slide in [*kept, *[(f"new {edit}", f"Slide {place}?")] * luck.randint(0, 1)]:
                after.insert(luck.randint(0, len(after)), slide)
        assert after[place_after_edits(before, place, after)][0] == str(place)


def test_of_two_slides_that_are_alike_the_class_keeps_its_own():
    before = list(zip("abcd", ["Play", "Game", "Play again", "Game"], strict=True))
    assert [place_after_edits(before, place, [("e", "New"), *before]) for place in (1, 3)] == [2, 4]


def test_a_slide_whose_cell_has_a_new_id_is_found_by_its_words():
    assert (
        place_after_edits([("a", "Dice"), ("b", "Coins")], 1, [("b", "Urns"), ("c", "Dice"), ("d", "Coins")])
        == 2
    )
