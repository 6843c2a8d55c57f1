"""Plain requests in place of a websocket, for a phone that cannot open one.

The page keeps one request open at /phone/news, which is answered as soon as there is any, and posts each move
to /phone/move. After any failure it connects again, as it would with a websocket.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from tornado.web import HTTPError, RequestHandler

from roulette.classroom.phone.page import MAX_MESSAGE_BYTES
from roulette.server.phone_connection import PhoneConnection, Transport, device_of, is_own_origin, page_of

GONE_SECONDS = 10  # for a page to ask for its next news
# The page has one move and one slow move on their way, and may hear of each before its request has ended.
MOST_MOVES_WAITING = 4

Connect = Callable[[RequestHandler, Transport], PhoneConnection]
PageKey = tuple[str | None, str]  # a device, and one load of its page


class _Mailbox:
    """One page's `Transport`. It holds the news until the page asks."""

    def __init__(
        self, request: RequestHandler, connect: Connect, forget: Callable[["_Mailbox"], None]
    ) -> None:
        self.key = _key(request)
        self.unsent_bytes = self.requests = self.moves_waiting = 0
        self.asked = self._closed = False
        self._forget = forget
        self._news: list[bytes] = []
        self._ready, self._one_move = asyncio.Event(), asyncio.Lock()
        self._expect_request()
        self.connection = connect(request, self)

    def send(self, news: bytes) -> None:
        if not self._closed:
            self._news.append(news)
            self.unsent_bytes += len(news)
            self._ready.set()

    def close(self) -> None:
        """What it holds can still be fetched, so that the page learns why it was closed."""
        self._closed = True
        self._ready.set()

    async def next_news(self) -> bytes | None:
        """A JSON array, or None once it is closed and empty. The server's beat keeps the wait short."""
        self.requests += 1
        self._expiry.cancel()
        self.asked = True
        await self._ready.wait()
        self.asked = False
        news, self._news, self.unsent_bytes = self._news, [], 0
        if self._closed:
            self._forget(self)
        else:
            self._ready.clear()
            self._expect_request()
        return b"[%b]" % b",".join(news) if news else None

    async def receive(self, move: bytes) -> None:
        self.moves_waiting += 1
        try:
            async with self._one_move:
                await self.connection.receive(move)
        finally:
            self.moves_waiting -= 1

    def abandon(self) -> None:
        self._expiry.cancel()
        self.connection.close()
        self._forget(self)

    def _expect_request(self) -> None:
        self._expiry = asyncio.get_running_loop().call_later(GONE_SECONDS, self.abandon)


class Polling:
    """The pages that are connected this way."""

    def __init__(self, connect: Connect) -> None:
        self._connect = connect
        self._mailboxes: dict[PageKey, _Mailbox] = {}

    def routes(self) -> list[tuple[Any, ...]]:
        return [
            ("/phone/news", _NewsHandler, {"polling": self}),
            ("/phone/move", _MoveHandler, {"polling": self}),
        ]

    def open(self, request: RequestHandler) -> _Mailbox:
        mailbox = self._mailboxes[_key(request)] = _Mailbox(request, self._connect, self._forget)
        return mailbox

    def find(self, request: RequestHandler) -> _Mailbox:
        if mailbox := self._mailboxes.get(_key(request)):
            return mailbox
        raise HTTPError(410)

    def _forget(self, mailbox: _Mailbox) -> None:
        if self._mailboxes.get(mailbox.key) is mailbox:
            del self._mailboxes[mailbox.key]


def _key(request: RequestHandler) -> PageKey:
    return device_of(request), page_of(request)


class _PollingHandler(RequestHandler):
    def initialize(self, polling: Polling) -> None:
        self._polling = polling

    def check_xsrf_cookie(self) -> None:
        """A browser names the origin of every POST, and `prepare` checks that, as for a websocket."""

    def prepare(self) -> None:
        origin = self.request.headers.get("Origin")
        if origin is not None and not is_own_origin(self, origin):
            raise HTTPError(403)


class _NewsHandler(_PollingHandler):
    _waiting_at: _Mailbox | None = None

    async def post(self) -> None:
        """`had` counts the answers that the page has had, and so 0 connects it."""
        had = self.get_query_argument("had")
        mailbox = self._polling.open(self) if had == "0" else self._polling.find(self)
        # News holds only what has changed, so a page that has missed any must start again.
        if had != str(mailbox.requests) or mailbox.asked:
            mailbox.abandon()
            raise HTTPError(410)
        self._waiting_at = mailbox
        news = await mailbox.next_news()
        self._waiting_at = None
        if not news:
            raise HTTPError(410)
        self.set_header("Content-Type", "application/json")
        self.write(news)

    def on_connection_close(self) -> None:
        if self._waiting_at:
            self._waiting_at.abandon()


class _MoveHandler(_PollingHandler):
    async def post(self) -> None:
        """Its answer comes with the news."""
        mailbox = self._polling.find(self)
        if len(self.request.body) > MAX_MESSAGE_BYTES:
            raise HTTPError(413)
        if mailbox.moves_waiting >= MOST_MOVES_WAITING:
            raise HTTPError(429)
        await mailbox.receive(self.request.body)
        self.set_header("Connection", "close")  # so that a phone holds one socket, as it would otherwise
        self.set_status(204)
