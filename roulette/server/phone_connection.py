"""`PhoneConnection`: one student's open page, and its limits. They are the same whatever carries it."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from typing import ClassVar, Protocol
from urllib.parse import urlsplit

import msgspec
from tornado.web import RequestHandler
from tornado.websocket import WebSocketHandler

from roulette.classroom.phone import parts
from roulette.classroom.phone.session import MAX_CHOICE, PhoneSession
from roulette.classroom.phone.view import PhoneMove
from roulette.server.web import visitor_address
from roulette.store.throttle import digest
from roulette.text.markup import Markup, tag
from roulette.text.words import Words

DEVICE_COOKIE = "roulette_device"
MOVES_A_SECOND, MOVES_IN_A_BURST = 10, 40
MAX_UNSENT_BYTES = 256 * 1024


def device_of(page: RequestHandler) -> str | None:
    device = page.get_cookie(DEVICE_COOKIE) or ""
    return device if re.fullmatch("[0-9a-f]{32}", device) else None


def page_of(request: RequestHandler) -> str:
    """The random name that one load of the student's page gives itself."""
    return request.get_query_argument("page", "")[:60]


def is_own_origin(request: RequestHandler, origin: str) -> bool:
    """Whether a request comes from our own page.

    Another site's page must not make moves with a student's cookie.
    """
    public: str = request.settings["options"].public_origin
    try:
        host = urlsplit(origin).netloc.lower()
    except ValueError:
        return False
    return host == request.request.headers.get("Host") or bool(public and origin == public)


def _as_json(value: object) -> str:
    """`Markup` as a plain `str`, since msgspec encodes no subclass. A `Message` must be worded first."""
    if not isinstance(value, Markup):
        raise TypeError(f"A {type(value).__name__} cannot be sent to a phone.")
    return str(value)


class OwnPageSocket(WebSocketHandler):
    """A websocket that only our own pages may open. A subclass gives its limit, and how often it pings."""

    most_bytes: ClassVar[int]
    ping_seconds: ClassVar[float]

    @property
    def max_message_size(self) -> int:
        return self.most_bytes

    @property
    def ping_interval(self) -> float:
        return self.ping_seconds

    def check_origin(self, origin: str) -> bool:
        return is_own_origin(self, origin)


class Transport(Protocol):
    """A websocket, or the plain requests that stand in for one."""

    unsent_bytes: int

    def send(self, news: bytes) -> None:
        """Sends news to the phone, without waiting."""

    def close(self) -> None: ...


class PhoneConnection:
    def __init__(
        self,
        request: RequestHandler,
        transport: Transport,
        words: Words,
        take: Callable[["PhoneConnection", PhoneMove], Awaitable[None]],
        leave: Callable[["PhoneConnection"], None],
    ) -> None:
        device = device_of(request) or ""
        code = re.sub("[^A-Za-z]", "", request.get_query_argument("code", ""))[:10]
        chosen = request.get_query_argument("chosen", "")[:MAX_CHOICE]
        self.session = PhoneSession(
            device, digest(device), visitor_address(request), code, chosen, words=words
        )
        self.page = page_of(request)
        self.slow_move: asyncio.Task[None] | None = None  # its last, on a game or an explorer
        self._transport, self._words, self._take, self._leave = transport, words, take, leave
        self._allowance = float(MOVES_IN_A_BURST)
        self.last_seated = self.last_sent = self._last_heard = time.monotonic()

    async def receive(self, message: str | bytes) -> None:
        """Takes a phone's message.

        A transport hands over no more meanwhile, so a phone has one move waiting, and one slow move.
        """
        now = time.monotonic()
        earned, self._last_heard = (now - self._last_heard) * MOVES_A_SECOND, now
        self._allowance = min(self._allowance + earned, MOVES_IN_A_BURST)
        try:
            move = msgspec.json.decode(message, type=PhoneMove)
        except (ValueError, RecursionError):
            move = None
        if self._allowance < 1:
            self._refuse(move, self._words("Too many taps at once. That one did not count."))
            return await asyncio.sleep(1)
        self._allowance -= 1
        if not move:
            return self._refuse(move, self._words("That could not be read, so it did not count."))
        return await self._take(self, move)

    def tell(self, news: object) -> None:
        """Sends news, without waiting.

        A phone that has stopped reading is dropped, and catches up when it is back.
        """
        self.last_sent = time.monotonic()
        if self._transport.unsent_bytes > MAX_UNSENT_BYTES:
            self.close()
        else:
            self._transport.send(msgspec.json.encode(news, enc_hook=_as_json))

    def end(self, title: str, said: str, retry_seconds: float = 0) -> None:
        """Closes it with a notice. The page connects again only if it is given `retry_seconds`."""
        again = tag("a", self._words("Open it again"), href="")
        self.tell({"ended": parts.notice(title, said, again), "retry": retry_seconds})
        self.close()

    def close(self) -> None:
        self._leave(self)
        self._transport.close()

    def _refuse(self, move: PhoneMove | None, refusal: str) -> None:
        self.tell({"answered": move.number if move else 0, "refusal": refusal})
