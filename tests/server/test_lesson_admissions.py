"""Who gets a lesson at their own pace, through the real server."""

import asyncio

import pytest

from roulette.classroom.led.asking import ReplyForm
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.led.quick import QuickQuestion
from roulette.lessons.questions import AnswerKey
from roulette.server import capacity
from roulette.server.class_hooks import ClassHooks
from roulette.server.lesson_admissions import LessonAdmissions
from roulette.server.options import ServerOptions
from roulette.server.visitors import Admission, Visitor, Visitors
from roulette.store.database import Database
from roulette.text.words import Words
from tests.classroom.dice import CELLS, write_notebook
from tests.classroom.pupils import class_of, school_in
from tests.classroom.scripted_phone import ScriptedPhone
from tests.harness import wait_until
from tests.scripted_page import ScriptedPage

LESSON = "?view=lesson"
QUICKLY = {
    "roulette.classroom.own_pace.student.LEAVING_SECONDS": 0.1,
    "roulette.classroom.phone.switchboard.AWAY_SECONDS": 1,
    "roulette.classroom.phone.switchboard.RETURN_SECONDS": 1,
    "roulette.server.launcher.REAP_EVERY_SECONDS": 0.2,
}


async def seated(server, code):
    """A student who has joined, and whose phone has then left the class's page."""
    phone = await ScriptedPhone(server.url).join(code)
    phone.socket.close()
    return ScriptedPage(server.url, phone.cookies)


@pytest.mark.slow
def test_the_lesson_is_for_seated_students_while_it_is_open_and_has_places_of_its_own(serve, tmp_path):
    notebook = write_notebook(tmp_path / "dice.ipynb")
    server = serve("class", "--lesson", notebook, "--max-lesson-pages", 1, constants=QUICKLY)
    code, room = server.printed(r"class code (\w+)")[1], school_in(server.data).room()

    async def scenario():
        ann, bob, stranger = await seated(server, code), await seated(server, code), ScriptedPage(server.url)
        assert (await ann.fetch(LESSON)).headers["Location"] == "/"
        Lectern(room).lead(AnswerKey("title: Dice", "Dice", ()), own_pace=True)
        assert (await stranger.fetch(LESSON)).headers["Location"] == "/" and not server.kernels()

        markup = (await ann.fetch(LESSON)).body.decode()
        await ann.open(LESSON)  # her second page takes the place of her first
        assert "A die has six faces" in markup and ann.shows("Two sixes?")
        for secret in ("Multiply them", "Count the ways", "independent", str(tmp_path)):
            assert secret not in markup + str(ann.received)
        refused = await bob.fetch(LESSON)
        assert refused.code == 503 and b"The lesson is full" in refused.body
        assert b"only 1 at once" in refused.body and refused.headers["Refresh"].endswith("url=/")
        await ScriptedPage(server.url).load(f"?view=projector&code={code}")
        await asyncio.to_thread(wait_until, lambda: [seat.present for seat in room.seats()] == [True, False])

        # Her page ignores the word to leave, and loses its place all the same.
        room.remove(room.seats()[0].id)
        assert (await ann.fetch(LESSON)).headers["Location"] == "/"
        async with asyncio.timeout(60):
            while (answer := await bob.fetch(LESSON)).code == 503:
                await asyncio.sleep(0.2)
        assert b"A die has six faces" in answer.body

    asyncio.run(scenario())


@pytest.mark.slow
def test_a_phone_that_met_a_broken_lesson_gets_it_once_it_is_mended(serve, tmp_path):
    (needed := tmp_path / "sides.txt").write_text("6")
    notebook = write_notebook(tmp_path / "dice.ipynb", [*CELLS, "sides = open('sides.txt').read()"])
    no_wait = {"roulette.classroom.own_pace.notebook.RETRY_SECONDS": 0}
    server = serve("class", "--lesson", notebook, constants=no_wait)
    code, room = server.printed(r"class code (\w+)")[1], school_in(server.data).room()
    needed.unlink()
    Lectern(room).lead(AnswerKey("title: Dice", "Dice", ()), own_pace=True)

    async def scenario():
        ann = await seated(server, code)
        waiting = await ann.fetch(LESSON)
        assert waiting.code == 503 and b"cannot be opened" in waiting.body
        assert waiting.headers["Refresh"].isdecimal()  # so the browser asks for the same address again
        Lectern(room).ask_quickly(QuickQuestion(ReplyForm.WRITING, "Stuck?"), Words())
        assert (await ann.fetch(LESSON)).headers["Location"] == "/"
        Lectern(room).end_quick_question()
        needed.write_text("6")
        assert b"A die has six faces" in (await ann.fetch(LESSON)).body

    asyncio.run(scenario())


def test_forty_have_places_in_the_lesson_and_the_next_has_none(tmp_path):
    """Their pages are still loading, so no kernel need start."""
    room, _ = class_of(tmp_path, 41)
    Lectern(room).lead(AnswerKey("1", "Ours", ()), own_pace=True)
    places = ClassHooks(Database(tmp_path), ServerOptions(max_visitors=2000), Words()).lesson_places
    admissions, visitors = LessonAdmissions(school_in(tmp_path), Words(), None), Visitors((), most=4)

    async def is_let_in(number):
        admission = await admissions.admission(f"device {number}", places)
        return visitors.has_place_for(admission) and bool(visitors.enter(admission, Visitor()))

    assert [asyncio.run(is_let_in(number)) for number in range(41)] == [True] * 40 + [False]
    assert visitors.has_place_for(Admission())  # a projector's


def test_where_the_system_has_few_sockets_the_lessons_places_follow(tmp_path, monkeypatch):
    assert ClassHooks(Database(tmp_path), ServerOptions(max_visitors=2000), Words()).lesson_places == 40
    monkeypatch.setattr(capacity, "sockets_allowed", lambda: 512)
    assert ClassHooks(Database(tmp_path), ServerOptions(max_visitors=2000), Words()).lesson_places == 25
