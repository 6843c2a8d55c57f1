"""An answer with two fields, of the kind that tests/lessons/new_kind/ defines, in a real browser."""

import json

import msgspec
from playwright.sync_api import expect

from roulette.lessons import Lesson
from roulette.lessons.carriers import page as plain_page
from roulette.lessons.carriers.page_session import PageSession
from roulette.lessons.carriers.scripts import with_blocks
from roulette.lessons.kinds import question_from
from tests.lessons.new_kind.conftest import _with_the_new_kind  # noqa: F401

ADDRESS = "http://127.0.0.1/totals"  # answered by the test, with no server


def test_hand_in_takes_the_whole_answer_when_only_one_field_was_edited(visit):
    lesson = Lesson(title="Totals")
    lesson.ask(question_from({"kind": "interval", "text": "The total of two dice?", "low": 2, "high": 12}))
    lesson.review()
    script = with_blocks(plain_page.__file__, "page") + "runLessonPage(() => (request) => answer(request));"
    markup = plain_page.lesson_page(lesson.document, script, plotly_url="")
    session, page = PageSession(lesson.document), visit("about:blank")
    page.expose_function("answer", lambda request: json.loads(msgspec.json.encode(session.answer(request))))
    page.route("**/*", lambda route: route.fulfill(body=str(markup), content_type="text/html"))
    page.goto(ADDRESS)
    page.get_by_label("Lower end").fill("2")
    page.get_by_label("Upper end").fill("11")
    page.keyboard.press("Enter")
    expect(page.get_by_text("2 to 11? Not yet.")).to_be_visible()
    page.get_by_label("Upper end").fill("12")
    page.reload()
    expect(page.get_by_text("2 to 11? Not yet.")).to_be_visible()
    page.get_by_label("Your name").fill("Ada")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Hand in").click()
    (answer,) = json.loads(saved.value.path().read_text("utf-8"))["work"].values()
    assert answer["entries"] == ["2 to 11", "2 to 12"]
