"""A student's phone without a browser: the real page's HTTP and websocket, as phone.js uses them."""

import asyncio
import json
import re
import time
import uuid
from contextlib import suppress
from http.cookies import SimpleCookie

from tornado.escape import url_escape
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import WebSocketClosedError, websocket_connect

PATIENCE = {"connect_timeout": 120, "request_timeout": 120}
_BLOCK = re.compile(r'(?s)data-block="([^"]*)"[^>]*>(.*?)</section>(?=<section class="r-block |<div|$)')


class ScriptedPhone:
    """`shown` has the parts of its screen. Phones that share `cookies` are one browser."""

    def __init__(self, url, cookies=None, language="en"):
        self.language = language
        self.url, self.cookies = url, {} if cookies is None else cookies
        self.shown, self.unanswered, self.refusals = {}, [], []
        self.ended, self.connected, self.received = "", False, 0
        self.slow_move, self.views, self.bytes_received = None, {}, 0  # `views` has a lesson's blocks, by id
        self._page, self._count, self._changed = uuid.uuid4().hex, 0, asyncio.Event()

    def request(self, url, **headers):
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return HTTPRequest(url, headers={"Accept-Language": self.language} | headers, **PATIENCE)

    async def fetch(self, path="", body=None, **headers):
        """With a `body` it is a POST."""
        client, request = AsyncHTTPClient(force_instance=True), self.request(self.url + path, **headers)
        request.method, request.body = "GET" if body is None else "POST", body
        try:
            response = await client.fetch(request, raise_error=False)
        finally:
            client.close()
        for header in response.headers.get_list("Set-Cookie"):
            self.cookies.update({name: morsel.value for name, morsel in SimpleCookie(header).items()})
        return response

    async def open(self):
        (await self.fetch()).rethrow()
        return await self.connect()

    async def connect(self):
        """Returns once the screen is current. A move that had no answer goes again."""
        self.socket = await self._new_socket()
        self.connected, self._current = True, False
        self._listener = asyncio.create_task(self._listen(self.socket))
        self._send_next()
        self._transmit(self.slow_move)
        await self.until(lambda: self._current or not self.connected)
        return self

    async def join(self, code):
        await self.open()
        await self.send("join", code=code)
        return self

    def tap(self, name, again=False, action=None, **fields):
        """With `again`, the move goes twice, as one does whose answer was lost."""
        idle = not self.unanswered
        self.unanswered += [self._move(name, action, fields)] * (1 + again)
        if idle:
            self._send_next()

    async def open_lesson(self):
        """The first that the phone offers."""
        await self.until(lambda: self.shown["choices"])
        await self.send("choose", what=re.search(r"lesson \d+", self.shown["choices"])[0])
        await self.until(lambda: self.shown["lesson"], seconds=180)  # a whole hall may be waiting
        return self

    async def act(self, block, name="", **fields):
        """An action on a block, or with no `name` a request to draw it. Returns the refusal, if any."""
        lesson, action = self.shown["lesson"], {"block": block, "name": name, "fields": fields}
        if name and block not in lesson["slow"]:
            return await self.send("act", action=action, **lesson["fields"])
        before = len(self.refusals)
        self.slow_move = self._move("act slowly" if name else "draw slowly", action, lesson["fields"])
        self._transmit(self.slow_move)
        await self.until(lambda: not self.slow_move)
        return "".join(self.refusals[before:])

    async def send(self, name, **fields):
        """Returns the refusal, if any."""
        before = len(self.refusals)
        self.tap(name, **fields)
        await self.until(lambda: not self.unanswered)
        return "".join(self.refusals[before:])

    @property
    def chips(self):
        return {spot: amount for spot, _, amount, *_ in self.shown.get("data.chips", ())}

    async def until(self, condition, seconds=60):
        """Returns the time at which it was found to hold."""
        async with asyncio.timeout(seconds):
            while not condition():
                self._changed.clear()
                await self._changed.wait()
        return time.time()

    @property
    def chosen(self):
        return f"chosen={url_escape(self.shown.get('chosen', ''))}"

    def _move(self, name, action, fields):
        self._count += 1
        where = {"activity": self.shown["activity"], "turn": self.shown["turn"], "action": action}
        fields = {field: str(value) for field, value in fields.items()}
        return {"page": self._page, "number": self._count, "name": name, "fields": fields, **where}

    async def _new_socket(self):
        return await websocket_connect(self.request(f"ws{self.url[4:]}phone/socket?{self.chosen}"))

    def _send_next(self):
        self._transmit(self.unanswered and self.unanswered[0])

    def _transmit(self, move):
        if move and self.connected:
            with suppress(WebSocketClosedError):
                writing = self.socket.write_message(json.dumps(move, ensure_ascii=False))
                writing.add_done_callback(lambda done: done.cancelled() or done.exception())

    async def _listen(self, socket):
        while (frame := await socket.read_message()) is not None:
            news = json.loads(frame)
            self.received += 1
            self.bytes_received += len(frame)
            self.shown |= news.get("parts", {})
            if "lesson" in news.get("parts", {}):
                self.views = dict(_BLOCK.findall((self.shown["lesson"] or {}).get("html", "")))
            self.views |= news.get("reply", {}).get("views", {})
            self._current |= "parts" in news
            self.ended = news.get("ended", self.ended)
            if "answered" in news:
                self.refusals += filter(None, [news["refusal"]])
                if self.slow_move and news["answered"] == self.slow_move["number"]:
                    self.slow_move = None
                else:
                    del self.unanswered[:1]
                    self._send_next()
            self._changed.set()
        self.connected = False
        self._changed.set()


class PollingPhone(ScriptedPhone):
    """One that cannot open a websocket."""

    async def _new_socket(self):
        socket = _PlainRequests(self)
        await socket.ask()
        return socket


class _PlainRequests:
    """They stand in for a websocket, as in transports.js."""

    def __init__(self, phone):
        self.query, self.had = f"page={uuid.uuid4().hex}&{phone.chosen}", 0
        self._phone, self._news, self._closed = phone, [], False

    async def ask(self):
        if answer := await self._post(f"phone/news?{self.query}&had={self.had}", ""):
            self.had += 1
            self._news += map(json.dumps, json.loads(answer.body))

    async def read_message(self):
        if not self._news and not self._closed:
            await self.ask()
        return self._news.pop(0) if self._news else None

    def write_message(self, text, binary=False):
        return asyncio.ensure_future(self._post(f"phone/move?{self.query}", text))

    def close(self):
        self._closed = True

    async def _post(self, path, body):
        with suppress(HTTPClientError, OSError):
            if (answer := await self._phone.fetch(path, body)).code < 300:
                return answer
        return self.close()
