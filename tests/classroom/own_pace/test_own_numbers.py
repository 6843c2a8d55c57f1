"""Questions of the bank in a class: one version for the room, and each student's own."""

from pathlib import Path

import pytest

from roulette.classroom.coursework import Coursework
from roulette.classroom.led.demo import answer_as_demo_students
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.marks.one_mark import mark_of
from roulette.classroom.own_pace.demo import work_as_demo_students
from roulette.text.words import Words
from tests.classroom.dice import CELLS, LedClass, dice_lesson, squeezed, write_notebook
from tests.classroom.pupils import Handset
from tests.lessons.bank.toy import blue_in, draws_in

pytestmark = pytest.mark.usefixtures("toy_bank")
OPEN = "Open at their own pace"


def begun(folder, **more):
    lesson = dice_lesson(folder)
    write_notebook(Path(lesson.path), [CELLS[0], "lesson.draw('toy/urn')", "lesson.draw('toy/largest')"])
    return LedClass(folder, lesson, **more)


def page_of(scene, device="device 0"):
    """On a server that has just started."""
    return Handset(scene.room.database.path.parent, device).open_lesson()


def mark(scene, student=0):
    return mark_of(scene.room, Coursework(scene.room).lesson("title: Dice"), scene.seats[student])[0]


def texts(page):
    return [question.text for question in page.questions]


def test_each_seat_has_its_own_numbers_on_any_device_and_is_sent_no_seed(tmp_path):
    scene = begun(tmp_path, way=OPEN)
    page = page_of(scene)
    assert texts(page) != texts(page_of(scene, "device 1")) and "Name or id" not in page.wording
    page.questions[0].answer("0.05"), page.questions[0].press("Try another")
    scene.room.move_seat(scene.seats[0], "another phone")
    assert texts(page_of(scene, "another phone")) == texts(page)
    (entry,) = (
        Coursework(scene.room)
        .lesson("title: Dice")
        .key.questions[0]
        .entries_of(next(iter(page.session.blocks.copy.attempts.values())))
    )
    assert scene.room.seeds().room not in page.received and entry.seed not in page.received


def test_a_seat_cannot_choose_other_numbers_by_a_name(tmp_path):
    card = page_of(begun(tmp_path, way=OPEN)).questions[0]
    before = card.text
    assert (
        card.send("choose numbers", student="Ada") == f"{before} That could not be read, so it did not count."
    )


def test_a_reveal_lasts_through_a_restart_and_endless_tries_fill_no_disk(tmp_path):
    scene = begun(tmp_path, way=OPEN)
    card = page_of(scene).questions[0]
    for _ in range(22):
        card.answer("0.05"), card.press("Show me how"), card.press("Try another")
    card.answer("0.05"), card.press("Show me how")
    with scene.room.database.reading() as connection:
        assert connection.execute("SELECT count(*) FROM class_work").fetchone()[0] <= 20 + 3 * 2
    card = page_of(scene).questions[0]
    assert "can no longer earn" in card.answer(f"{blue_in(card.text)}/100") and mark(scene) == 0
    card.answer(f"{blue_in(card.press('Try another'))}/100")
    assert mark(scene) == 1


def test_the_room_shares_one_version_whose_reveal_bars_nobody(tmp_path):
    scene = begun(tmp_path)
    scene.press("Ask the class")
    (blue,) = {
        blue_in(text) for text in (squeezed(scene.projector), *(each.wording for each in scene.phones))
    }
    scene.answer(f"{blue}/100", "0.05")
    assert "Working" not in scene.public()
    scene.press("Close the question", "Show the spread", "Reveal the answer")
    assert f"Working {blue}/100" in squeezed(scene.projector) and "You were right" in scene.phones[0].wording

    scene.press("Next", "Ask the class")
    scene.answer("1", str(draws_in(scene.phones[1].wording) * 0.05))
    scene.press("Close the question", "Reveal the answer")
    assert "follows from your own" in scene.phones[1].wording and "Not this time" in scene.phones[0].wording
    assert [mark(scene, student) for student in range(3)] == [1, 1, 0]

    FrontOfClass(scene.room).lead(Coursework(scene.room).lesson("title: Dice").key, own_pace=True)
    assert "Correct." in page_of(scene).questions[0].text
    card = page_of(scene, "device 2").questions[0]
    assert blue_in(card.text) != blue
    card.answer(f"{blue_in(card.text)}/100")
    assert mark(scene, 2) == 1


@pytest.mark.parametrize("way", ["Lead from the front", OPEN])
def test_demo_students_answer_their_versions_and_some_are_right(tmp_path, way):
    scene = begun(tmp_path, way=way)
    scene.room.seat_demo_students(24)
    if way != OPEN:
        scene.press("Ask the class")
    for _ in range(8):
        (work_as_demo_students if way == OPEN else answer_as_demo_students)(scene.room, Words())
    lesson = Coursework(scene.room).lesson("title: Dice")
    first = lesson.key.questions[0]
    everybody = Coursework(scene.room).attempts(lesson, first.id).values()
    assert {first.assess(own[first.id]).verdicts[0].right for own in everybody} == {True, False}
    versions = {first.entries_of(own[first.id])[0].seed for own in everybody}
    assert len(versions) == (len(everybody) if way == OPEN else 1)


def test_a_crowd_that_opens_the_lesson_is_drawn_a_few_at_a_step(tmp_path, monkeypatch):
    monkeypatch.setattr("roulette.classroom.phone.drawing_time.SECONDS_A_STEP", 1e-9)
    scene = begun(tmp_path, way=OPEN)
    first, choice = Handset(tmp_path), page_of(scene).session.chosen
    students = [first, *(Handset(tmp_path, f"device {at}", sync=first.sync) for at in (1, 2))]
    sessions = [each.session for each in students]
    first.sync.step(sessions, [(each.session, each.move("choose", what=choice)) for each in students])
    assert ["One moment" in each.shown["html"] for each in sessions] == [False, True, True]
    first.sync.step(sessions), first.sync.step(sessions)
    assert all(each.blocks and "One moment" not in each.shown["html"] for each in sessions)
