"""A class through the real server's HTTP and websockets."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
from click.testing import CliRunner
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect

from roulette import Rules
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.activity import PLAY
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.phone.page import MAX_MESSAGE_BYTES
from roulette.cli import main
from roulette.server import capacity, launcher
from roulette.server.class_hooks import ClassHooks
from roulette.server.options import ServerOptions
from roulette.store.chosen_address import ChosenAddress
from roulette.store.database import Database
from roulette.text.words import Words
from tests.classroom.pupils import in_play, launch, school_in
from tests.classroom.scripted_phone import ScriptedPhone
from tests.scripted_page import ScriptedPage

pytest_plugins = ["tests.classroom.interfaces"]

SOCKET = "roulette.server.phone_socket"


@pytest.fixture
def server(shared_server):
    """With a new, empty class."""
    server = shared_server("class", constants={f"{SOCKET}.BEAT_SECONDS": 0.1})
    server.room = school_in(server.data).new_class()
    server.code = server.room.record.code
    return server


async def betting(server, count=1):
    phones = await asyncio.gather(*(ScriptedPhone(server.url).join(server.code) for _ in range(count)))
    seats = [seat.id for seat in server.room.seats()]
    wheel = in_play(launch(OneWheel, server.room, Rules.load("american")), seats)
    for phone in phones:
        await phone.until(lambda phone=phone: phone.shown["turn"])
    return wheel, *phones


def teacher_path(server):
    return server.printed(r"teacher\?key=\S+")[0]


def code_of(server):
    return server.printed(r"class code (\w+)")[1]


@pytest.mark.slow
def test_only_the_link_makes_a_teacher_and_its_secret_stays_out_of_pages(serve):
    server = serve("class")
    link, code = teacher_path(server), code_of(server)

    async def scenario():
        stranger, teacher = ScriptedPage(server.url, {"roulette_teacher": "guess"}), ScriptedPage(server.url)
        for path in ("?view=teacher", "teacher", "teacher?key=", "teacher?key=%C3%A9", f"teacher?key={code}"):
            assert (await stranger.fetch(path)).code == 403
        assert not server.kernels()
        answer = await teacher.fetch(link)
        assert (answer.code, answer.headers["Location"]) == (302, "/?view=teacher")
        assert "HttpOnly" in answer.headers["Set-Cookie"]
        for page, path in ((teacher, "?view=teacher"), (stranger, f"?view=projector&code={code.lower()}")):
            await page.open(path)
            assert page.shows(code)
            for secret in (link.split("=")[1], teacher.cookies["roulette_teacher"]):
                assert secret not in str(page.received)
        assert teacher.find(_model_name="ButtonModel")
        assert not stranger.find(_model_name="ButtonModel")

    asyncio.run(scenario())


@pytest.mark.slow
def test_the_projectors_code_shares_the_limit_on_wrong_codes(server):
    async def scenario():
        phone = ScriptedPhone(server.url)
        for _ in range(5):
            assert (await phone.fetch("?view=projector&code=<b>AAAA")).code == 403
        assert b"Too many" in (await phone.fetch(f"?view=projector&code={server.code}")).body
        await phone.open()
        assert "Too many" in await phone.send("join", code=server.code)
        assert server.code not in str(phone.shown) + (await phone.fetch()).body.decode()
        assert (await ScriptedPhone(server.url).join(server.code)).shown["nickname"]

    asyncio.run(scenario())


def test_a_students_messages_move_only_their_own_seat_and_count_once(server):
    async def scenario():
        wheel, first = await betting(server)
        own, other = server.room.seats()[0].id, server.room.join("another device").id
        wheel.predict(other, 5)
        first.tap("bet", again=True, spot="red", amount=1)
        await first.send("bet", spot="17", amount=1)
        assert wheel.slip(own, 1).stakes == first.chips == {"red": 1, "17": 1}

        again = await ScriptedPhone(server.url, first.cookies).open()
        assert len(again.chips) == 2
        await first.until(lambda: "another tab" in first.ended and not first.connected)

        wheel.spin(1)
        await again.until(lambda: again.shown["turn"] == "2")
        again.shown["turn"] = "1"
        assert "Too late" in await again.send("bet", spot="black", amount=1)
        again.shown["turn"] = "2"
        assert await again.send("bet", spot="odd", amount=1, seat=other, role="teacher") == ""
        assert [slip.seat_id for slip in wheel.slips(2)] == [own]
        assert (wheel.round().number, wheel.store.latest(server.room.id).phase) == (2, PLAY)
        assert not server.kernels()

    asyncio.run(scenario())


def test_bad_large_and_rapid_messages_are_refused_and_cost_others_nothing(server):
    async def scenario():
        _, rude, polite = await betting(server, 2)
        for count, text in enumerate(
            ("7", "{", "[" * 4000, '{"page":"a","number":0,"name":"bet"}', b"\xff"), 1
        ):
            await rude.socket.write_message(text, binary=isinstance(text, bytes))
            await rude.until(lambda count=count: len(rude.refusals) == count)
        assert all("could not be read" in refusal for refusal in rude.refusals)
        for _ in range(200):
            await rude.socket.write_message("{}")
        await rude.until(lambda: any("Too many taps" in refusal for refusal in rude.refusals))
        assert await polite.send("bet", spot="red", amount=1) == ""
        await polite.socket.write_message(json.dumps("x" * MAX_MESSAGE_BYTES))
        await polite.until(lambda: not polite.connected)
        assert (await polite.connect()).chips == {"red": 1}

    asyncio.run(scenario())


def test_a_socket_needs_the_cookie_and_our_own_page(server):
    async def scenario():
        phone = await ScriptedPhone(server.url).connect()
        assert "Cookies are off" in phone.ended
        await phone.fetch()
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(
                phone.request(f"ws{server.url[4:]}phone/socket", Origin="http://other.test")
            )

    asyncio.run(scenario())


def test_a_locked_database_leaves_the_server_answering(server):
    async def scenario():
        _, phone = await betting(server)
        with closing(sqlite3.connect(server.room.database.path)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            phone.tap("bet", spot="red", amount=1)
            watcher = asyncio.create_task(ScriptedPhone(server.url).fetch("?view=projector&code=AAAAA"))
            heard = phone.received
            await phone.until(lambda: phone.received > heard + 1)
            assert (await ScriptedPhone(server.url).fetch()).code == 200
            assert phone.unanswered and not watcher.done()
        await phone.until(lambda: phone.chips == {"red": 1})
        assert (await watcher).code == 403

    asyncio.run(scenario())


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit on another process")
def test_the_console_alone_is_told_while_the_server_cannot_save_a_students_move(serve):
    server = serve("class", constants={"roulette.store.health.FAULT_SECONDS": 0})
    process, unlimited = psutil.Process(server.process.pid), psutil.RLIM_INFINITY

    async def warning(page, kernel_id):
        return (await page.fetch(f"alive/{kernel_id}")).body.decode()

    async def until_the_warning(console, is_shown):
        async with asyncio.timeout(60):
            while bool(await warning(console, console.kernel_id)) != is_shown:
                await asyncio.sleep(0.2)

    async def scenario():
        console, stranger = ScriptedPage(server.url), ScriptedPage(server.url)
        await console.fetch(teacher_path(server))
        await console.open("?view=teacher")
        phone = await ScriptedPhone(server.url).open()
        process.rlimit(psutil.RLIMIT_FSIZE, (1, unlimited))  # a quota, on a disk with room
        assert "could not be saved" in await phone.send("join", code=code_of(server))
        await until_the_warning(console, is_shown=True)
        await asyncio.sleep(1.5)  # with no more moves, it is the trial writes that fail
        assert "full or failing" in await warning(console, console.kernel_id)
        assert await warning(stranger, console.kernel_id) == ""
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
        await until_the_warning(console, is_shown=False)
        assert await phone.send("join", code=code_of(server)) == ""

    asyncio.run(scenario())


@pytest.mark.slow
def test_a_phone_that_stops_reading_is_dropped_and_delays_nobody(serve):
    constants = {
        "roulette.server.phone_connection.MOVES_IN_A_BURST": 10**6,
        "roulette.classroom.phone.attendance.AWAY_SECONDS": 2,
    }
    server = serve("class", constants=constants)
    server.room, server.code = school_in(server.data).room(), code_of(server)

    async def scenario():
        wheel, stalled, lively = await betting(server, 2)
        stalled._listener.cancel()
        for number in range(2, 1500):  # each new amount brings 10 kB of hints
            move = {"page": "p", "number": number, "name": "draft", "activity": wheel.id}
            await stalled.socket.write_message(json.dumps(move | {"fields": {"amount": str(1 + number % 2)}}))
        for _ in range(20):
            assert await lively.send("bet", spot="red", amount=1) == ""
        async with asyncio.timeout(120):
            while all(seat.present for seat in server.room.seats()):
                await asyncio.sleep(0.5)
        assert lively.chips == {"red": 20}

    asyncio.run(scenario())


@pytest.mark.slow
def test_a_crowd_comes_back_from_a_kill_with_every_bet_that_was_acknowledged(serve):
    server = serve("class")
    server.room, server.code = school_in(server.data).room(), code_of(server)

    async def scenario():
        _, *phones = await betting(server, 100)
        for phone in phones:
            for spot in ("red", "red", "17"):
                phone.tap("bet", spot=spot, amount=1)
        await phones[50].until(lambda: phones[50].chips)
        server.kill()
        await asyncio.gather(*(phone.until(lambda phone=phone: not phone.connected) for phone in phones))
        serve("class", port=server.port).printed("Students join")
        await asyncio.gather(*(phone.connect() for phone in phones))
        for phone in phones:
            await phone.until(lambda phone=phone: not phone.unanswered)
            assert phone.chips == {"red": 2, "17": 1}

    asyncio.run(scenario())


@pytest.mark.slow
def test_places_go_to_seated_students_then_to_newcomers_and_never_to_the_teachers_cost(serve):
    server = serve("class", "--max-visitors", 2, constants={f"{SOCKET}.PATIENCE_SECONDS": 4})
    code = code_of(server)

    async def scenario():
        seated = await ScriptedPhone(server.url).join(code)
        seated.socket.close()
        await seated.until(lambda: not seated.connected)
        idle, typing = [await ScriptedPhone(server.url).open() for _ in range(2)]
        newcomer = ScriptedPhone(server.url)
        refusal = await newcomer.fetch()
        assert (refusal.code, b"full" in refusal.body) == (503, True)
        assert "full" in (await newcomer.connect()).ended
        assert (await seated.open()).shown["nickname"]
        await idle.until(lambda: "place was given up" in idle.ended)
        await asyncio.sleep(4)
        assert (await newcomer.join(code)).shown["nickname"]
        await typing.until(lambda: "place was given up" in typing.ended)
        assert (await ScriptedPhone(server.url).fetch()).code == 503
        teacher = ScriptedPage(server.url)
        await teacher.fetch(teacher_path(server))
        assert (await teacher.open("?view=teacher")).shows(code)

    asyncio.run(scenario())


@pytest.mark.slow
@pytest.mark.parametrize(("sockets", "places"), [(512, 334), (10_240, 2000)], ids=["few sockets", "as usual"])
def test_every_place_for_a_phone_can_be_used_and_the_next_phone_is_told(serve, sockets, places):
    capacity.raise_open_file_limit()
    server = serve("class", constants={"roulette.server.capacity._MOST_FILES": sockets})
    code = code_of(server)

    async def scenario():
        phones = []
        while left := places - len(phones):
            phones += await asyncio.gather(
                *(ScriptedPhone(server.url).join(code) for _ in range(min(left, 50)))
            )
        assert all(phone.connected and phone.shown["nickname"] for phone in phones)
        book = Markbook(room := school_in(server.data).room())
        with room.changing():  # or a full class would give the newcomer a seat that is unused
            for seat in room.seats():
                book.give_real_name(seat.id, f"Student {seat.number}")
        async with asyncio.timeout(60):  # the server looks for unused seats only now and then
            while (refusal := await ScriptedPhone(server.url).fetch()).code == 200:
                await asyncio.sleep(0.5)
        assert (refusal.code, b"full" in refusal.body) == (503, True)

    asyncio.run(scenario())


@pytest.mark.slow
def test_in_the_end_an_unjoined_page_is_closed_but_one_whose_class_just_ended_is_not(serve):
    server = serve("class", constants={f"{SOCKET}.JOIN_SECONDS": 4})

    async def scenario():
        seated = await ScriptedPhone(server.url).join(code_of(server))
        idle = await ScriptedPhone(server.url).open()
        await idle.until(lambda: "closed" in idle.ended)
        school_in(server.data).new_class()
        await seated.until(lambda: "has ended" in seated.shown["html"])
        await asyncio.sleep(0.5)
        assert seated.connected

    asyncio.run(scenario())


@pytest.mark.slow
def test_a_second_class_on_the_same_folder_is_refused_and_the_first_goes_on(server):
    flags = [
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--no-browser",
        "--demo-students",
        "3",
        "--data",
        server.data,
    ]
    second = subprocess.run(
        [sys.executable, "-m", "roulette", "class", *flags], capture_output=True, text=True, timeout=60
    )
    assert second.returncode != 0
    assert "A class is already running" in second.stderr
    assert school_in(server.data).open_class().code == server.code


def test_where_the_system_has_few_sockets_the_limit_follows(tmp_path, monkeypatch):
    monkeypatch.setattr(capacity, "sockets_allowed", lambda: 512)
    hooks = ClassHooks(Database(tmp_path), ServerOptions(max_visitors=2000), Words())
    assert 300 < hooks.places < 512 - 6 * capacity.SOCKETS_PER_KERNEL_PAGE
    assert f"sockets for {hooks.places} students" in hooks.announcement("BCDFG", "the link")


def test_by_default_it_listens_on_the_local_network_and_says_where(tmp_path, monkeypatch, interfaces):
    served = []
    monkeypatch.setattr(launcher, "serve", lambda *arguments: served.extend(arguments))
    assert CliRunner().invoke(main, ["class", "--data", tmp_path]).exit_code == 0
    *_, options, hooks = served
    assert (options.host, options.max_visitors) == ("0.0.0.0", 2000)
    interfaces["lo"] = "127.0.0.1"
    assert "on no network" in hooks.announcement("BCDFG", "the link")
    interfaces.update(docker0="172.17.0.1", unplugged="10.0.0.9", wlan0="192.168.1.20")
    said = hooks.announcement("BCDFG", "the link")
    assert "Listening on the local network" in said
    assert "join at http://192.168.1.20:8866/ with the class code BCDFG" in said
    assert "172.17.0.1" in said
    assert "10.0.0.9" not in said
    ChosenAddress(Database(tmp_path)).save("172.17.0.1", "docker0")
    assert "join at http://172.17.0.1:8866/" in hooks.announcement("BCDFG", "the link")


@pytest.mark.parametrize("command", [["--no-login"], ["class"], ["lessons", "1"]])
@pytest.mark.parametrize(("flags", "host"), [([], "127.0.0.1"), (["--host", "192.0.2.7"], "192.0.2.7")])
@pytest.mark.slow
def test_behind_a_proxy_every_command_listens_on_loopback_unless_told(
    tmp_path, monkeypatch, command, flags, host
):
    hosts = []

    def note_the_host(options):
        hosts.append(options.host)
        sys.exit()

    monkeypatch.setattr(launcher, "bind", note_the_host)
    proxy = ["--public-url", "https://maths.example.org/", "--data", tmp_path]
    CliRunner().invoke(main, [*command, *proxy, *flags], catch_exceptions=False)
    assert hosts == [host]


def test_a_given_host_is_the_address_that_students_get(tmp_path, interfaces):
    interfaces["wlan0"] = "192.168.1.20"
    hooks = ClassHooks(Database(tmp_path), ServerOptions("10.1.2.3", 9000), Words())
    said = hooks.announcement("BCDFG", "the link")
    assert "join at http://10.1.2.3:9000/" in said and "192.168" not in said
