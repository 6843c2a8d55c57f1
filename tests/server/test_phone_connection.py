"""A phone's guarantees and limits, over a websocket and over plain requests alike."""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import pytest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from roulette import Rules
from roulette.classroom import room as room_module
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.classroom.phone import sync
from roulette.lessons.blocks.explorer import ExplorerBlock
from roulette.lessons.document import Document
from roulette.lessons.questions.written import WrittenQuestion
from roulette.server import phone_connection, phone_polling, phone_socket
from roulette.server.options import ServerOptions
from roulette.server.worker import Worker
from roulette.settings import Settings
from roulette.text.words import Words
from tests.classroom.pupils import in_play, launch, school_in
from tests.classroom.scripted_phone import PollingPhone, ScriptedPhone

either_way = pytest.mark.parametrize("way", [ScriptedPhone, PollingPhone], ids=["websocket", "requests"])


class Hall:
    """The phones' routes on loopback, in this process, so that a test can hold their clock."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.room, self.now, self._browsers = folder, school_in(folder).room(), 0.0, 0
        monkeypatch.setattr(phone_socket, "BEAT_SECONDS", 0)
        monkeypatch.setattr(sync, "CHORES_SECONDS", 0)
        for module in (phone_connection, phone_socket):
            monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.now))

    def run(self, scenario, places=2000):
        async def served():
            async with self._serving(places):
                await scenario()

        asyncio.run(served())

    @asynccontextmanager
    async def _serving(self, places):
        self.sync = sync.PhoneSync(school_in(self.folder), Words())
        self.phones = phone_socket.Phones(self.sync, Words(), places)
        options = ServerOptions(public_url="https://maths.example.org/")
        server = HTTPServer(Application(self.phones.routes(), options=options, xsrf_cookies=True))
        server.add_sockets(sockets := bind_sockets(0, "127.0.0.1"))
        self.url = f"http://127.0.0.1:{sockets[0].getsockname()[1]}/"
        running = asyncio.create_task(self.phones.run())
        try:
            yield
        finally:
            running.cancel()
            server.stop()
            await server.close_all_connections()

    def browser(self, way):
        self._browsers += 1
        return way(self.url, {phone_connection.DEVICE_COOKIE: f"{self._browsers:032x}"})

    async def seated(self, way):
        phone = await self.browser(way).connect()
        assert await phone.send("join", code=self.room.record.code) == ""
        return phone

    async def betting(self, way):
        phone = await self.seated(way)
        self.wheel = in_play(launch(OneWheel, self.room, Rules.load("american")), [self.room.seats()[0].id])
        await phone.until(lambda: phone.shown["turn"])
        return phone

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.01)


@pytest.fixture
def hall(tmp_path, monkeypatch):
    return Hall(tmp_path, monkeypatch)


async def beats(phone, count=2):
    heard = phone.received
    await phone.until(lambda: phone.received >= heard + count)


@either_way
def test_a_move_is_answered_only_once_it_is_stored_and_counts_once(hall, way):
    async def scenario():
        phone = await hall.betting(way)
        with closing(sqlite3.connect(hall.room.database.path)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            phone.tap("bet", again=True, spot="red", amount=1)
            await beats(phone)
            assert (len(phone.unanswered), phone.chips) == (2, {})
        await phone.until(lambda: not phone.unanswered)
        assert hall.wheel.slips(1)[0].stakes == phone.chips == {"red": 1}

    hall.run(scenario)


def test_a_move_whose_answer_was_lost_counts_once_when_it_comes_again_the_other_way(hall):
    async def scenario():
        first = await hall.betting(ScriptedPhone)
        first.tap("bet", spot="red", amount=1)
        second = PollingPhone(hall.url, first.cookies)
        second.unanswered = list(first.unanswered)
        await first.until(lambda: first.chips)
        await second.connect()
        await second.until(lambda: not second.unanswered)
        assert (second.chips, second.refusals) == ({"red": 1}, [])

    hall.run(scenario)


@either_way
@pytest.mark.slow
def test_a_phone_has_a_burst_of_40_moves_and_then_10_a_second(hall, way):
    async def scenario():
        phone = await hall.seated(way)
        for pause, allowed in ((3600, 40), (1, 10)):
            hall.now += pause
            assert [await phone.send("draft") for _ in range(allowed)] == [""] * allowed
            assert "Too many taps" in await phone.send("draft")

    hall.run(scenario)


@either_way
def test_a_move_may_have_16_kb_and_must_be_readable(hall, way):
    async def scenario():
        phone = await hall.betting(way)
        move = {"page": "p", "name": "bet", "activity": hall.wheel.id, "turn": "1"}
        move["fields"] = {"spot": "red", "amount": "1"}
        await phone.socket.write_message("{")
        await phone.until(lambda: "could not be read" in "".join(phone.refusals))
        await phone.socket.write_message(json.dumps(move | {"number": 1}).ljust(16384))
        await phone.until(lambda: phone.chips)
        await phone.socket.write_message(json.dumps(move | {"number": 2}).ljust(16385))
        await phone.until(lambda: not phone.connected)
        assert (await phone.connect()).chips == {"red": 1}

    hall.run(scenario)


@either_way
def test_a_check_waits_for_no_explorer_and_takes_2000_characters_of_any_script(hall, way, monkeypatch):
    writing = WrittenQuestion(id="why", text="Why?")
    lesson = Document("1", "Test", (ExplorerBlock(id="sums", name="stakes", title="Stakes"), writing))
    LessonLibrary(hall.room.database, Settings()).keep(lesson)
    FrontOfClass(hall.room).lead(lesson.key, own_pace=True)

    async def scenario():
        asked, may_finish = asyncio.Event(), asyncio.Event()

        async def held_up(_, job, kind):
            asked.set()
            await may_finish.wait()
            return job()

        monkeypatch.setattr(Worker, "run", held_up)
        phone = await (await hall.seated(way)).open_lesson()
        drawing = asyncio.create_task(phone.act("sums"))
        await asked.wait()
        assert await phone.act("why", "answer", answer="𒀱" * 2000) == ""
        assert "Keep to 2,000" in await phone.act("why", "answer", answer="𒀱" * 2001)
        assert "𒀱" * 2000 in phone.views["why"] and not drawing.done()
        phone.socket.close()
        await phone.until(lambda: not phone.connected)
        await phone.connect()  # the request for the explorer goes again
        may_finish.set()
        await drawing
        assert "r-plot" in phone.views["sums"] and "𒀱" in phone.views["why"]

    hall.run(scenario)


@either_way
def test_a_second_tab_ends_the_first_and_no_cookie_gets_no_place(hall, way):
    async def scenario():
        first = await hall.seated(way)
        assert (await way(hall.url, first.cookies).connect()).shown["nickname"]
        await first.until(lambda: "another tab" in first.ended and not first.connected)
        assert "Cookies are off" in (await way(hall.url).connect()).ended
        assert hall.phones.connected == 1

    hall.run(scenario)


@either_way
def test_an_unjoined_page_has_15_seconds_if_its_place_is_needed_and_else_3_minutes(hall, way):
    async def scenario():
        idle = await hall.browser(way).connect()
        hall.now = 15
        assert "room is full" in (await hall.browser(way).connect()).ended
        hall.now = 16
        newcomer = await hall.browser(way).connect()
        await idle.until(lambda: "place was given up" in idle.ended)
        hall.now += 180
        await beats(newcomer)
        assert not newcomer.ended
        hall.now += 1
        await newcomer.until(lambda: "place was given up" in newcomer.ended)

    hall.run(scenario, places=1)


def test_a_script_that_fills_the_class_and_stays_connected_keeps_nobody_out(hall, monkeypatch):
    monkeypatch.setattr(room_module, "MAX_SEATS", 5)

    async def scenario():
        early = await hall.seated(ScriptedPhone)
        script = [await hall.seated(ScriptedPhone) for _ in range(4)]
        await hall.until(lambda: len(hall.sync.spare) == 5)
        late = await hall.seated(ScriptedPhone)
        await beats(early)
        assert early.shown["nickname"] and late.shown["nickname"]
        assert [phone.connected for phone in script].count(False) == 1

    hall.run(scenario, places=5)


def test_plain_requests_need_our_own_page_and_the_browser_that_connected(hall):
    async def scenario():
        phone = await hall.betting(PollingPhone)
        move = {"page": "p", "number": 1, "name": "bet", "activity": hall.wheel.id, "turn": "1"}
        body = json.dumps(move | {"fields": {"spot": "red", "amount": "1"}})
        path = f"phone/move?{phone.socket.query}"
        for origin in ("http://other.test", "null", "http://127.0.0.1:1", "http://[", ""):
            for route in (path, "phone/news?had=0"):
                assert (await phone.fetch(route, body, Origin=origin)).code == 403
        assert (await phone.fetch("phone/news?had=0")).code == 405
        assert (await hall.browser(PollingPhone).fetch(path, body)).code == 410
        assert hall.wheel.slips(1) == []
        for origin in (hall.url.rstrip("/"), "https://maths.example.org"):
            assert (await phone.fetch(path, body, Origin=origin)).code == 204
        assert hall.wheel.slips(1)[0].stakes == {"red": 1}

    hall.run(scenario)


def test_a_page_that_missed_some_news_or_stopped_asking_must_connect_again(hall, monkeypatch):
    async def scenario():
        phone = hall.browser(PollingPhone)
        codes = [(await phone.fetch(f"phone/news?page=p&had={had}", "")).code for had in (0, 1, 1, 2)]
        assert (codes, hall.phones.connected) == ([200, 200, 410, 410], 0)
        monkeypatch.setattr(phone_polling, "GONE_SECONDS", 0)
        assert "Join the class" in (await phone.fetch("phone/news?page=p&had=0", "")).body.decode()
        await hall.until(lambda: not hall.phones.connected)

    hall.run(scenario)


def test_moves_cannot_pile_up_behind_a_slow_database(hall):
    async def scenario():
        phone = await hall.seated(PollingPhone)
        draft = json.dumps({"page": "p", "number": 1, "name": "draft"})
        with closing(sqlite3.connect(hall.room.database.path)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            posts = [
                asyncio.create_task(phone.fetch(f"phone/move?{phone.socket.query}", draft)) for _ in "1234567"
            ]
            await hall.until(lambda: sum(post.done() for post in posts) == 3)
        assert sorted(answer.code for answer in await asyncio.gather(*posts)) == [204] * 4 + [429] * 3

    hall.run(scenario)


def test_256_kb_may_wait_for_a_phone_that_has_stopped_reading(hall, monkeypatch):
    monkeypatch.setattr(phone_socket, "BEAT_SECONDS", 3)

    async def scenario():
        await hall.browser(PollingPhone).fetch("phone/news?page=p&had=0", "")
        (connection,) = hall.phones._phones.values()
        connection.tell("x" * (256 * 1024 - len('""')))
        connection.tell({})
        assert hall.phones.connected == 1
        connection.tell({})
        assert hall.phones.connected == 0

    hall.run(scenario)
