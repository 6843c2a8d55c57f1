"""The websocket of a page that `roulette lessons` serves. pages/lesson_socket.js is its other end."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from roulette.lessons.blocks.block import unknown_action
from roulette.lessons.carriers.page import may_take_long
from roulette.lessons.carriers.page_session import MOST_BYTES, PageReply, PageSession
from roulette.lessons.document import Document
from roulette.lessons.student_copy import StudentCopy
from roulette.server.phone_connection import is_own_origin
from roulette.server.served_lesson import ServedLesson

MAX_MESSAGE_BYTES = MOST_BYTES + 1000  # a request, and its envelope
MOST_WAITING = 4  # a page has one quick request on its way at a time, and one slow
PING_SECONDS = 20
UNREADABLE, TOO_MUCH, FULL, OUTDATED = 1003, 1008, 4000, 4001  # reasons for closing


class Envelope(msgspec.Struct, frozen=True):
    number: int  # a request that is sent again, after a lost connection, has the same one
    request: dict[str, Any]

    @property
    def block(self) -> object:
        action = self.request.get("action")
        return self.request.get("show") or (isinstance(action, dict) and action.get("block"))


class _OwnSpins(PageSession):
    """The page redraws its explorers and games as it connects, so each visitor can have their own."""

    state_of = StudentCopy.state_of


class _Queue:
    """One page's requests of one speed. They take turns with other pages' on `thread`."""

    def __init__(self, session: PageSession, thread: ThreadPoolExecutor) -> None:
        self._session, self._thread, self._turn = session, thread, asyncio.Lock()
        self._last: tuple[int | None, bytes] = None, b""

    async def answer(self, sent: Envelope) -> bytes:
        async with self._turn:
            if self._last[0] != sent.number:  # or a reply that was lost would spin the wheel twice
                reply = await asyncio.get_running_loop().run_in_executor(self._thread, self._reply, sent)
                self._last = sent.number, reply
            return self._last[1]

    def _reply(self, sent: Envelope) -> bytes:
        try:
            return msgspec.json.encode({"number": sent.number, "reply": self._session.answer(sent.request)})
        except Exception as fault:  # the page would otherwise wait for ever
            words = self._session.document.words
            print(words("A page failed: {cause}", cause=fault), file=sys.stderr, flush=True)
            reply = PageReply(refusal=words.of(unknown_action()))
            return msgspec.json.encode({"number": sent.number, "reply": reply})


class Visit:
    """One load of the page. It outlasts its websocket, so that a phone which has slept keeps its game."""

    def __init__(self, document: Document, number: int, quick: ThreadPoolExecutor, slow: ThreadPoolExecutor):
        self._quick = _Queue(_OwnSpins(document, f"{number}/quick"), quick)
        self._slow = _Queue(_OwnSpins(document, f"{number}/slow"), slow)
        self._slow_blocks = [block.id for block in document.blocks if may_take_long(block)]
        self.socket: LessonSocket | None = None
        self.waiting: set[asyncio.Task[None]] = set()

    async def answer(self, sent: Envelope) -> bytes:
        return await (self._slow if sent.block in self._slow_blocks else self._quick).answer(sent)


class Visits:
    """Up to `most` visits. Those whose websockets have gone give way to newcomers, the oldest first."""

    def __init__(self, lesson: ServedLesson, most: int) -> None:
        self._lesson, self._most, self._numbers = lesson, most, count()
        self._visits: dict[str, Visit] = {}  # by the random name that each page gives itself
        self._threads = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def connect(self, socket: "LessonSocket", name: str, edition: str) -> Visit | None:
        """None if the socket has been turned away."""
        if visit := self._visits.pop(name, None):
            if visit.socket:
                visit.socket.close()
            socket.write_message({"new": False})
        elif edition != self._lesson.edition.name:
            return socket.close(OUTDATED)
        elif not self._make_room():
            return socket.close(FULL)
        else:
            visit = Visit(self._lesson.edition.document, next(self._numbers), *self._threads)
            socket.write_message({"new": True})
        self._visits[name], visit.socket = visit, socket
        return visit

    def close(self) -> None:
        for thread in self._threads:
            thread.shutdown(wait=False, cancel_futures=True)

    def _make_room(self) -> bool:
        if len(self._visits) >= self._most:
            self._visits.pop(next((name for name, each in self._visits.items() if not each.socket), ""), None)
        return len(self._visits) < self._most


class LessonSocket(WebSocketHandler):
    _visit: Visit | None = None

    def initialize(self, visits: Visits) -> None:
        self._visits = visits

    @property
    def max_message_size(self) -> int:
        return MAX_MESSAGE_BYTES

    @property
    def ping_interval(self) -> float:
        return PING_SECONDS

    def check_origin(self, origin: str) -> bool:
        return is_own_origin(self, origin)

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        name, edition = self.get_query_argument("page", "")[:60], self.get_query_argument("edition", "")
        if name:
            self._visit = self._visits.connect(self, name, edition)
        else:
            self.close(UNREADABLE)

    def on_message(self, message: str | bytes) -> None:
        if not (visit := self._visit):
            return None
        try:
            sent = msgspec.json.decode(message, type=Envelope)
        except (ValueError, RecursionError):
            return self.close(UNREADABLE)
        if len(visit.waiting) >= MOST_WAITING:
            return self.close(TOO_MUCH)
        answering = asyncio.create_task(self._answer(visit, sent))
        visit.waiting.add(answering)
        return answering.add_done_callback(visit.waiting.discard)

    def on_close(self) -> None:
        if self._visit and self._visit.socket is self:
            self._visit.socket = None

    async def _answer(self, visit: Visit, sent: Envelope) -> None:
        reply = await visit.answer(sent)
        with suppress(WebSocketClosedError):
            await self.write_message(reply)
