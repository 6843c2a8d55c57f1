"""The routes that lead to a page's kernel. Only the browser that loaded the page may take them."""

import asyncio
import re
import secrets
import time
from typing import Any

from tornado.web import HTTPError, RequestHandler

from roulette.server import allowance
from roulette.server.frames import read_frame
from roulette.server.internals import KernelSocketBase
from roulette.server.visitors import Admission, KernelPage, Visitor
from roulette.server.web import set_cookie, visitor_address

BROWSER_COOKIE = "kernel_owner"
MOST_SOCKETS = 3  # a page needs one, but its last may not yet be known to be dead
UNSENT_BYTES = 100_000_000  # waiting for a page that does not read
_UNREADABLE, _TOO_MUCH = 1003, 1008  # a websocket's reasons for closing


def visitor_of(handler: RequestHandler, admission: Admission) -> Visitor:
    """Sets the browser's cookie now, if it has none."""
    browser = handler.get_cookie(BROWSER_COOKIE, "")
    keeps_cookies = bool(re.fullmatch("[0-9a-f]{32}", browser))
    if not keeps_cookies:
        browser = secrets.token_hex(16)
        set_cookie(handler, BROWSER_COOKIE, browser)
    return Visitor(browser, admission.login or visitor_address(handler), keeps_cookies)


def _is_own(handler: RequestHandler, page: KernelPage) -> bool:
    given = handler.get_cookie(BROWSER_COOKIE, "")
    return secrets.compare_digest(given.encode(), page.visitor.browser.encode())


def _own_page(handler: RequestHandler, kernel_id: str) -> KernelPage:
    page: KernelPage | None = handler.settings["visitors"].find(kernel_id)
    if page is None:
        raise HTTPError(404)
    if not _is_own(handler, page):
        raise HTTPError(403)
    return page


class KernelSocket(KernelSocketBase):
    _page: KernelPage
    _closing = False
    _unsent = 0

    async def get(self, kernel_id: str) -> None:
        self._page = _own_page(self, kernel_id)
        await super().get(kernel_id)  # type: ignore[no-untyped-call]

    async def open(self, kernel_id: str) -> None:
        self._page.last_heard = time.monotonic()
        self._page.sockets.append(self)
        if len(self._page.sockets) > MOST_SOCKETS:
            self._page.sockets.pop(0).close()
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    def on_close(self) -> None:
        if self in self._page.sockets:
            self._page.sockets.remove(self)
        super().on_close()  # type: ignore[no-untyped-call]

    def close(self, code: int | None = None, reason: str | None = None) -> None:
        self._closing = True
        super().close(code, reason)

    @property
    def max_message_size(self) -> int:
        return allowance.MESSAGE_BYTES

    def on_message(self, frame: str | bytes) -> None:
        if self._closing:
            return
        self._page.last_heard = time.monotonic()
        message, size = read_frame(frame, v1=bool(self.selected_subprotocol)), len(frame)
        if not self._page.allowance.spend(size, message.kept_bytes(size) if message else 0, self.kernel_busy):
            self._end_kernel()
        elif message is None or (message.wanted and not self.forward(frame)):
            self.close(_UNREADABLE)

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if self._unsent > UNSENT_BYTES:
            self._end_kernel()
        if self._closing or self.ws_connection is None or self.ws_connection.is_closing():
            return None
        size = len(message)

        def count_as_sent(sending: asyncio.Future[None]) -> None:
            self._unsent -= size
            if not sending.cancelled():
                sending.exception()  # a page that has gone is no fault

        self._unsent += size
        return super().write_message(message, binary).add_done_callback(count_as_sent)

    def _end_kernel(self) -> None:
        """Dropping a message would leave the page's widgets out of step. This way the page reloads."""
        self.close(_TOO_MUCH)
        self.settings["visitors"].end(self._page, dismiss=False)

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()


class KernelModelHandler(RequestHandler):
    """What Jupyter's client asks before it connects."""

    def get(self, kernel_id: str) -> None:
        page = _own_page(self, kernel_id)
        if page.kernel_id not in self.settings["kernel_manager"]:
            raise HTTPError(404)
        self.set_header("Cache-Control", "no-store")
        self.write(self.settings["kernel_manager"].kernel_model(page.kernel_id))


class GoodbyeHandler(RequestHandler):
    """A page that closes may say so twice: at `beforeunload`, which iOS lacks, and at `pagehide`."""

    async def post(self, kernel_id: str) -> None:
        visitors = self.settings["visitors"]
        if visitors.find(kernel_id):
            await visitors.end(_own_page(self, kernel_id), dismiss=False, gently=True)
        self.set_status(204)


class AliveHandler(RequestHandler):
    """Tells a page whether its kernel lives (204), is gone (404) or was closed on purpose (410).

    With a warning for the page, the answer is 200. It comes this way because the kernel itself may be stuck.
    """

    def get(self, kernel_id: str) -> None:
        visitors = self.settings["visitors"]
        page: KernelPage | None = visitors.find(kernel_id)
        self.set_header("Cache-Control", "no-store")
        if kernel_id in visitors.dismissed:
            self.set_status(410)
        elif page and _is_own(self, page) and page.admission.warning and (text := page.admission.warning()):
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.write(text)
        else:
            # Two tabs that open together are each given a cookie. The one whose cookie lost must reload.
            usable = page and (_is_own(self, page) or BROWSER_COOKIE not in self.cookies)
            self.set_status(204 if usable else 404)


ROUTES = [
    (r"/api/kernels/([\w-]+)", KernelModelHandler),
    (r"/api/kernels/([\w-]+)/channels", KernelSocket),
    (r"/voila/api/shutdown/([\w-]+)", GoodbyeHandler),
    (r"/alive/([\w-]+)", AliveHandler),
]
