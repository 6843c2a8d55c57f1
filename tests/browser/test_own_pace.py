"""A whole lesson, and Play, on a student's plain page. The teacher's moves are made in the database."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.settings import Settings
from roulette.text.words import Words
from tests.browser.checks import button
from tests.browser.classes import SMALL_PHONE, check, join, press, shows
from tests.classroom.pupils import school_in
from tests.harness import wait_until

NO_WEBSOCKET = "window.WebSocket = class { constructor() { throw new Error(); } };"
FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name).join(' ')"


@pytest.fixture
def server(shared_server):
    server = shared_server("class", "--base-url", "/maths/")
    server.printed("class code")  # it has begun its own class, which the next line ends
    server.room = school_in(server.data).new_class()
    server.library = LessonLibrary(server.room.database, Settings())
    return server


def seated(server, visit, **options):
    phone = visit(server.url, SMALL_PHONE, **options)
    join(phone, server.room.record.code)
    shows(phone, "You are in")
    return phone


def test_a_student_works_through_a_lesson_and_keeps_their_place_and_their_typing(server, visit):
    room, phone = server.room, seated(server, visit)
    FrontOfClass(room).lead(server.library.read("2").key, own_pace=True)
    press(phone, "Open the lesson")
    shows(phone, "Your prediction")
    assert "plotly" not in phone.evaluate(FETCHED)

    explorer = phone.locator(".r-explorer-block", has_text="Resize the wheel")
    explorer.scroll_into_view_if_needed()
    explorer.get_by_role("slider").evaluate(
        """async (slider) => {
            for (let move = 0; move <= 120; move++) {
                slider.value = move % 120 ? move % 40 : slider.max;
                slider.dispatchEvent(new Event("input", { bubbles: true }));
                await new Promise(requestAnimationFrame);
            }
        }"""
    )
    expect(explorer.locator("dd").first).to_have_text("62")
    expect(phone.locator(".r-alert:not(:empty)")).to_have_count(0)
    explorer.locator("r-plot").first.scroll_into_view_if_needed()
    explorer.locator(".js-plotly-plot").first.wait_for()

    checked, typed = (phone.locator(".r-drawn-block").nth(place) for place in (4, 9))
    checked.get_by_label("Your answer").fill("7777")
    press(checked, "Check")
    expect(checked).to_contain_text("7? Not yet")
    press(checked, "Simulate it")
    expect(checked).to_contain_text("You said 7777; in 10,000 tries the average was")
    checked.locator("r-plot").scroll_into_view_if_needed()
    checked.locator(".js-plotly-plot").wait_for()
    typed.get_by_label("Your answer").fill("12/")
    top = typed.bounding_box()["y"]

    def is_as_it_was():
        expect(checked).to_contain_text("7? Not yet")
        expect(explorer.locator("dd").first).to_have_text("62")
        expect(typed.get_by_label("Your answer")).to_have_value("12/")
        typed.wait_for()
        wait_until(lambda: abs(typed.bounding_box()["y"] - top) < 2)

    FrontOfClass(room).ask_quickly(QuickQuestion(ReplyForm.WRITING, "Who is stuck?"), Words())
    expect(typed).to_be_hidden()
    FrontOfClass(room).end_quick_question()
    is_as_it_was()
    phone.reload()
    is_as_it_was()
    check(phone)
    FrontOfClass(room).close_lesson("2")
    expect(phone.get_by_role("alert")).to_contain_text("Your teacher has closed the lesson")


def test_a_slide_is_on_the_phone_and_play_puts_its_game_there_even_without_a_websocket(server, visit):
    room, phone, lesson = (
        server.room,
        seated(server, visit, init_script=NO_WEBSOCKET),
        server.library.read("2"),
    )
    long_slide = Prose(
        id="long", markdown=f"# Look\n\n<p title='{'x' * 400_000}'>A large slide.</p>", trusted=True
    )
    lesson = replace(lesson, lesson="title: Mine", blocks=(long_slide, *lesson.blocks))
    server.library.keep(lesson)
    FrontOfClass(room).lead(lesson.key)
    expect(phone.locator(":focus")).to_have_accessible_description("Look A large slide.")
    place = [slide.block.kind for slide in FrontOfClass(room).slides.all].index("game")
    FrontOfClass(room).turn_to(place)
    press(phone, "Play", "Bet on 17")
    expect(button(phone, "Spin")).to_be_enabled()
    press(phone, "Stop playing")
    FrontOfClass(room).turn_to(place, playing=True)
    press(phone, "Spin")
    expect(phone.locator(".r-game-block").get_by_role("status")).to_contain_text(
        re.compile(r"\d+ (red|black|green)")
    )
    check(phone)
    FrontOfClass(room).turn_to(place + 1)
    expect(phone.locator(".r-game-block")).to_have_count(0)
