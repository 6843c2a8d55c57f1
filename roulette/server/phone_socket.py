"""The students' websockets, and who gets a place. Nothing here waits for the database."""

import asyncio
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError

from roulette.classroom.own_pace.phone import ACT_SLOWLY, DRAW_SLOWLY
from roulette.classroom.phone.large_parts import packed_part
from roulette.classroom.phone.page import MAX_MESSAGE_BYTES, packed_scripts
from roulette.classroom.phone.session import PhoneSession
from roulette.classroom.phone.sync import PhoneSync
from roulette.classroom.phone.view import PhoneMove
from roulette.classroom.room import least_missed
from roulette.lessons.student_copy import Reply
from roulette.server.phone_connection import OwnPageSocket, PhoneConnection, Transport
from roulette.server.phone_explorers import PhoneExplorers
from roulette.server.phone_polling import Polling
from roulette.server.web import students_words, write_packed
from roulette.server.worker import Worker
from roulette.store.throttle import digest
from roulette.text.words import Words

POLL_SECONDS = 0.08  # for the teacher's changes, which come from another process
BEAT_SECONDS = 3  # link.js takes a longer silence for a lost connection
PING_SECONDS = 30
PATIENCE_SECONDS = 15  # then a page that has not joined gives up its place, if a newcomer needs it
JOIN_SECONDS = 180  # then it does so in any case
FULL_RETRY_SECONDS = 10


def send_packed(page: RequestHandler, content_type: str, packed: bytes, caching: str = "no-store") -> None:
    """The connection then closes, so that a phone holds one socket and not seven."""
    page.set_header("Connection", "close")
    write_packed(page, content_type, packed, caching)


class PhoneScriptHandler(RequestHandler):
    def get(self, kind: str) -> None:
        if kind not in packed_scripts():
            raise HTTPError(404)
        send_packed(self, "text/javascript", packed_scripts()[kind])


class LargePartHandler(RequestHandler):
    def get(self, digest_of_part: str) -> None:
        if not (packed := packed_part(digest_of_part)):
            raise HTTPError(404)
        send_packed(self, "text/plain", packed, "private, max-age=31536000, immutable")


class PhoneProbeHandler(RequestHandler):
    def get(self) -> None:
        self.set_header("Connection", "close")
        self.set_status(204)


class PhoneSocket(OwnPageSocket):
    """The usual `Transport`."""

    most_bytes, ping_seconds = MAX_MESSAGE_BYTES, PING_SECONDS
    _phone: PhoneConnection | None = None

    def initialize(self, phones: "Phones") -> None:
        self._phones, self.unsent_bytes = phones, 0

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self._phone = self._phones.connect(self, self)

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no more from this phone meanwhile."""
        if self._phone:
            await self._phone.receive(message)

    def on_close(self) -> None:
        if self._phone:
            self._phone.close()

    def send(self, news: bytes) -> None:
        def sent(writing: "asyncio.Future[None]") -> None:
            self.unsent_bytes -= len(news)
            if not writing.cancelled():
                writing.exception()  # `on_close` deals with it

        with suppress(WebSocketClosedError):
            self.write_message(news).add_done_callback(sent)
            self.unsent_bytes += len(news)


class Phones:
    """Every connected phone. `PhoneSync` works on its own thread, one step at a time."""

    def __init__(self, sync: PhoneSync, teachers: Words, places: int) -> None:
        self._teachers, self._sync, self._places = teachers, sync, places
        self._phones: dict[bytes, PhoneConnection] = {}  # by device, oldest first
        self._moves: list[tuple[PhoneSession, PhoneMove]] = []
        self._worker = Worker()
        self._explorers = PhoneExplorers(self._worker)
        self._stirred, self._answered = asyncio.Event(), asyncio.Event()

    @property
    def connected(self) -> int:
        return len(self._phones)

    def routes(self) -> list[tuple[Any, ...]]:
        return [
            ("/phone/socket", PhoneSocket, {"phones": self}),
            *Polling(self.connect).routes(),
            ("/phone/alive", PhoneProbeHandler),
            (r"/phone/script/([\w-]+)", PhoneScriptHandler),
            (r"/phone/part/(\w+)", LargePartHandler),
        ]

    def has_place_for(self, device: str) -> bool:
        key = digest(device)
        return key in self._phones or len(self._phones) < self._places or bool(self._in_the_way(key))

    def connect(self, request: RequestHandler, transport: Transport) -> PhoneConnection:
        """A page that cannot be given a place is told why, and its connection comes back closed."""
        words = students_words(request, self._teachers)
        phone = PhoneConnection(request, transport, words, self._take, self._leave)
        if not phone.session.device:
            said = words("Your seat is kept in a cookie. Allow them for this page.")
            phone.end(words("Cookies are off"), said)
        elif self._make_room_for(phone):
            self._phones[phone.session.digest] = phone
            self._stirred.set()
        else:
            self._turn_away(phone)
        return phone

    async def run(self) -> None:
        loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(1)
        beating = asyncio.create_task(self._beat())
        try:
            while True:
                poll = loop.call_later(POLL_SECONDS, self._stirred.set)
                await self._stirred.wait()
                poll.cancel()
                if self._moves:
                    await asyncio.sleep(0.005)  # lets moves that came together be taken together
                self._stirred.clear()
                phones = {phone.session: phone for phone in self._phones.values()}
                moves, answered = self._moves, self._answered
                self._moves, self._answered = [], asyncio.Event()
                news = await loop.run_in_executor(thread, self._sync.step, list(phones), moves)
                for session in news.keys() & phones.keys():
                    phones[session].tell(news[session])
                answered.set()
                if any(session.waits_to_be_drawn for session in phones):
                    self._stirred.set()
        finally:
            beating.cancel()
            self._worker.close()
            thread.submit(self._sync.close)
            thread.shutdown(wait=False)

    async def _take(self, phone: PhoneConnection, move: PhoneMove) -> None:
        if not self._is_connected(phone):
            return
        if move.name in (ACT_SLOWLY, DRAW_SLOWLY):
            if phone.slow_move:
                await phone.slow_move
            phone.slow_move = asyncio.create_task(self._take_slowly(phone, move))
        else:
            self._moves.append((phone.session, move))
            self._stirred.set()
            await self._answered.wait()

    async def _take_slowly(self, phone: PhoneConnection, move: PhoneMove) -> None:
        """The phone's other moves do not wait for it."""
        while not phone.session.shown and self._is_connected(phone):  # it has only just connected
            await self._answered.wait()
        words = phone.session.words
        try:
            if quiz := phone.session.quiz:
                reply = await self._explorers.simulate(quiz, move, words)
            else:
                reply = await self._explorers.reply(phone.session.blocks, move, words)
        except Exception:
            traceback.print_exc()
            reply = Reply(refusal=words("That did not work. Try again, or tell your teacher."))
        if self._is_connected(phone):
            phone.tell({"answered": move.number, "refusal": reply.refusal, "reply": reply})

    def _is_connected(self, phone: PhoneConnection) -> bool:
        return self._phones.get(phone.session.digest) is phone

    def _leave(self, phone: PhoneConnection) -> None:
        if self._is_connected(phone):
            del self._phones[phone.session.digest]

    async def _beat(self) -> None:
        """Goes on while `PhoneSync` waits for the database."""
        while True:
            await asyncio.sleep(0.25)
            now, seated = time.monotonic(), self._sync.seated
            for key, phone in list(self._phones.items()):
                if key in seated:
                    phone.last_seated = now
                if now - phone.last_seated > JOIN_SECONDS:
                    self._dismiss(phone)
                elif now - phone.last_sent >= BEAT_SECONDS:
                    phone.tell({})

    def _make_room_for(self, phone: PhoneConnection) -> bool:
        key = phone.session.digest
        if older := self._phones.get(key):
            if phone.page and phone.page == older.page:
                older.close()  # a websocket that the page gave up on can arrive late. The page will try again
            else:
                words = older.session.words
                older.end(words("This page was closed"), words("Your seat is open in another tab."))
        if len(self._phones) >= self._places and (idle := self._in_the_way(key)):
            (self._turn_away if idle.session.digest in self._sync.seated else self._dismiss)(idle)
        return len(self._phones) < self._places

    def _in_the_way(self, key: bytes) -> PhoneConnection | None:
        """The page with least need of its place. A student who has a seat comes before any who has none.

        A spare seat, which the class would give to a newcomer, does not hold on to its place either.
        """
        seated, spare = self._sync.seated, self._sync.spare
        comes_first, long_ago = key in seated and key not in spare, time.monotonic() - PATIENCE_SECONDS
        for other, phone in self._phones.items():
            if other not in seated and (comes_first or phone.last_seated < long_ago):
                return phone
        return least_missed([phone for other, phone in self._phones.items() if other in spare])

    def _dismiss(self, phone: PhoneConnection) -> None:
        words = phone.session.words
        phone.end(words("This page was closed"), words("It had not joined, so its place was given up."))

    def _turn_away(self, phone: PhoneConnection) -> None:
        words = phone.session.words
        said = words("Every place is taken. This page will keep trying.")
        phone.end(words("The room is full"), said, FULL_RETRY_SECONDS)
