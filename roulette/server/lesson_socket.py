"""The websocket of a page that `roulette lessons` serves. pages/lesson_socket.js is its other end."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count

import msgspec
from tornado.websocket import WebSocketClosedError

from roulette.lessons.blocks.block import unknown_action
from roulette.lessons.carriers.page_session import MOST_BYTES, PageSession, SlowPart
from roulette.lessons.document import Document
from roulette.lessons.student_copy import ActionMessage, Reply
from roulette.play.streams import fresh_seed
from roulette.server.phone_connection import OwnPageSocket, page_of
from roulette.server.served_lesson import ServedLesson
from roulette.server.slow_blocks import SlowBlocks, SlowStates
from roulette.server.web import students_words
from roulette.server.worker import Worker
from roulette.text.words import Words

MAX_MESSAGE_BYTES = MOST_BYTES + 1000  # a request, and its envelope
MOST_WAITING = 4  # a page has one quick request on its way at a time, and one slow
SIMULATIONS = 32  # of each explorer, so that a classroom's all differ and a hall's are drawn only once
PING_SECONDS = 20
UNREADABLE, TOO_MUCH, FULL, OUTDATED = 1003, 1008, 4000, 4001  # reasons for closing
_RUN_SEED = fresh_seed()


class Request(msgspec.Struct, frozen=True):
    """A `PageRequest`, read far enough to tell which block it is for."""

    action: ActionMessage | None = None
    show: str = ""
    slow_part: SlowPart | None = None


class Envelope(msgspec.Struct, frozen=True):
    number: int  # a request that is sent again, after a lost connection, has the same one
    request: dict[str, object]
    slow: bool = False  # which of the page's two queues it came from


class Visit:
    """One load of the page. It outlasts its websocket, so that a phone which has slept keeps its game."""

    def __init__(
        self, document: Document, number: int, thread: ThreadPoolExecutor, worker: Worker, slow: SlowBlocks
    ) -> None:
        self.socket: LessonSocket | None = None
        self.waiting: set[asyncio.Task[None]] = set()
        self._document, self._thread, self._worker, self._slow = document, thread, worker, slow
        self._slow_blocks = {block.id: block for block in document.blocks if block.slow}
        self._session = PageSession(document, str(number))
        seeds = (f"{document.seed}/{number}/{draw}" for draw in count())
        shared = f"{_RUN_SEED if document.seed is None else document.seed}/{number % SIMULATIONS}"
        self._states = SlowStates(shared, fresh_seed if document.seed is None else seeds.__next__)
        self._slow_turn = asyncio.Lock()
        self._latest: dict[bool, tuple[int, asyncio.Task[Reply]]] = {}  # by queue

    async def answer(self, sent: Envelope) -> Reply:
        """A request that comes again is not carried out again, which would spin the wheel twice."""
        if sent.slow not in self._latest or self._latest[sent.slow][0] != sent.number:
            self._latest[sent.slow] = sent.number, asyncio.create_task(self._carry_out(sent.request))
        return await self._latest[sent.slow][1]

    async def _carry_out(self, sent: object) -> Reply:
        words = self._document.words
        try:
            request = msgspec.convert(sent, Request)
            if block := self._slow_blocks.get(request.action.block if request.action else request.show):
                async with self._slow_turn:
                    return await self._slow.reply(self._states, block, words, request.action)
            if request.slow_part:
                return await self._worker.run(partial(_in_new_session, self._document, sent), SlowPart)
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._session.answer, sent)
        except msgspec.ValidationError:
            pass
        except Exception as fault:  # the page would otherwise wait for ever
            print(words("A page failed: {cause}", cause=fault), file=sys.stderr, flush=True)
        return Reply(refusal=words.of(unknown_action()))


def _in_new_session(document: Document, sent: object) -> Reply:
    return PageSession(document).answer(sent)


class Visits:
    """Up to `most` visits. Those whose websockets have gone give way to newcomers, the oldest first.

    Questions are marked on a thread. Whatever simulates runs in another process, so it delays no Check.
    """

    def __init__(self, lesson: ServedLesson, most: int) -> None:
        self._lesson, self._most, self._numbers = lesson, most, count()
        self._visits: dict[str, Visit] = {}  # by the random name that each page gives itself
        self._thread, self._worker = ThreadPoolExecutor(1), Worker()
        self._slow = SlowBlocks(self._worker)

    def connect(self, socket: "LessonSocket", name: str, edition: str, words: Words) -> Visit | None:
        """None if the socket has been turned away."""
        visit = self._visits.pop(name, None)
        outdated = edition != self._lesson.edition.name
        if not visit and (outdated or not self._make_room()):
            socket.close(OUTDATED if outdated else FULL)
            return None
        socket.write_message({"new": not visit})
        if not visit:
            document = self._lesson.edition.document.in_language(words.language)
            visit = Visit(document, next(self._numbers), self._thread, self._worker, self._slow)
        if visit.socket:
            visit.socket.close()
        self._visits[name], visit.socket = visit, socket
        return visit

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._worker.close()

    def _make_room(self) -> bool:
        if len(self._visits) >= self._most:
            self._visits.pop(next((name for name, each in self._visits.items() if not each.socket), ""), None)
        return len(self._visits) < self._most


class LessonSocket(OwnPageSocket):
    most_bytes, ping_seconds = MAX_MESSAGE_BYTES, PING_SECONDS
    _visit: Visit | None = None

    def initialize(self, visits: Visits) -> None:
        self._visits = visits

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        name, edition = page_of(self), self.get_query_argument("edition", "")
        if name:
            self._visit = self._visits.connect(
                self, name, edition, students_words(self, self.settings["words"])
            )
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
            await self.write_message(msgspec.json.encode({"number": sent.number, "reply": reply}))
