"""The misconception check from its first day to its table, on the console and a phone."""

import csv

from playwright.sync_api import expect

from roulette.classroom.quizzes import Quizzes
from tests.browser.checks import overflow
from tests.browser.classes import SMALL_PHONE, check, join, press, shows, teacher_link
from tests.classroom.misconceptions.taking import FIRST, sit
from tests.classroom.pupils import class_of


def test_a_class_takes_both_checks_and_the_teacher_sees_what_changed(serve, visit):
    server = serve("class")
    teacher = visit(teacher_link(server), {"width": 1366, "height": 768})
    room, others = class_of(server.data, 5)
    phone = visit(server.url, SMALL_PHONE)
    join(phone, room.record.code)

    def take_it(letters):
        """The phone chooses the misconception in question 1. Returns that question."""
        shows(phone, "12 questions, not marked")
        press(phone, "Start the quiz")
        question = phone.locator('[data-block="1"]')
        question.get_by_label("They have an equal chance.").check()
        expect(question).to_contain_text("Saved.")
        text = question.locator(".r-lead").inner_text()
        press(phone, "Hand in", "Yes, hand in")
        shows(phone, "not marked, and has no feedback")
        for seat in others:
            sit(Quizzes(room).at_front(), seat, letters)
        press(teacher, "See the results")
        return text

    press(teacher, "Make a quiz", "Start the first-day check")
    first = take_it("m" * 12)
    shows(teacher, "6 students finished the first-day check")
    press(teacher, "Quick question", "Start the last-day check", "Yes, start it")
    last = take_it("r" * 12)
    assert {first, last} == {item.text for item in FIRST.forms}
    expect(teacher.get_by_role("row", name=FIRST.belief)).to_contain_text("100%17%−83")
    assert overflow(teacher) == (0, 0)
    check(teacher)
    with teacher.expect_download() as download:
        press(teacher, "Download the table")
    row, *rest = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (row["change, in percentage points"], len(rest)) == ("-83.3", 11)
    press(teacher, FIRST.belief)
    shows(teacher, FIRST.correction)
