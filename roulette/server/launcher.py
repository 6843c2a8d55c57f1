"""Serves a notebook with Voilà's parts. docs/architecture.md gives the reason for each setting."""

import asyncio
import logging
import os
import re
import signal
import socket
import sys
import threading
import webbrowser
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
from tornado.ioloop import PeriodicCallback
from tornado.web import Application, RedirectHandler

from roulette.server import capacity, handlers, kernel_routes
from roulette.server.event_loop import steady_loop
from roulette.server.hooks import ServerHooks
from roulette.server.internals import VoilaParts, voila_parts
from roulette.server.listening import LimitedServer, Misdirected, bind
from roulette.server.options import ServerOptions
from roulette.server.scripts import PLOTLY_ROUTE, FrontEnd, script_routes
from roulette.server.visitors import Visitors
from roulette.settings import Settings
from roulette.text.markup import Markup
from roulette.text.words import Words
from roulette.ui.kit.assets import palette, script

REAP_EVERY_SECONDS = 5
PING_EVERY_SECONDS = 10


def serve(
    notebook: Path, settings: Settings, options: ServerOptions, hooks: ServerHooks | None = None
) -> None:
    """Serves one notebook until Ctrl-C."""
    words = settings.words
    sockets = bind(options)
    capacity.raise_open_file_limit()
    plotly_url = options.base_url + PLOTLY_ROUTE.lstrip("/")
    settings = msgspec.structs.replace(settings, plotly_url=plotly_url)
    os.environ.update(settings.to_environment())
    # A pool of maths threads in each of thirty kernels would only cost memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.getLogger("tornado").setLevel(logging.ERROR)  # a phone that drops out is no news
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)  # addresses may hold secrets
    abort_signal = files("roulette.ui.kit").joinpath("abort_signal.js").read_text(encoding="utf-8")
    resources = {
        "words_in": partial(Words, settings.neutral),
        "language_script": Markup(script(__file__, "pages/language")),
        "abort_signal": Markup(abort_signal),
        "palette": Markup(palette()),
        "advice": words("Reload the page to try again."),
    }
    with voila_parts(notebook, options.base_url, handlers.PAGES, resources) as voila:
        server = _Server(voila, options, hooks or ServerHooks(), settings)
        steady_loop().run_sync(lambda: server.run(sockets))
    print(words("Stopped."), flush=True)


class _Server:
    def __init__(
        self, voila: VoilaParts, options: ServerOptions, hooks: ServerHooks, settings: Settings
    ) -> None:
        self._voila, self._options, self._hooks = voila, options, hooks
        self._kernel_settings, self._words = settings, settings.words
        self._most_pages = min(hooks.most_kernels or options.max_visitors, capacity.most_kernel_pages())
        self._visitors = Visitors(voila.kernel_manager, self._most_pages, hooks.kernel_modules)

    async def run(self, sockets: list[socket.socket]) -> None:
        loop, stopping = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):  # a KeyboardInterrupt could land in any page's task
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
        loop.set_exception_handler(self._report_briefly)
        await self._visitors.start_spare()
        front_end = FrontEnd(self._voila.front_end_pieces())
        application = Application(self._routes(front_end), front_end=front_end, **self._settings())
        http = LimitedServer(application, lambda: capacity.most_connections(len(self._voila.kernel_manager)))
        http.add_sockets(sockets)
        reaper = PeriodicCallback(self._visitors.reap, REAP_EVERY_SECONDS * 1000)
        reaper.start()
        try:
            self._open(sockets[0].getsockname())
            await stopping.wait()
        finally:
            loop.set_exception_handler(None)
            logging.disable()  # pages cut short now are no news
            http.stop()
            reaper.stop()
            self._hooks.close()
            await self._visitors.close()
            await _cancel_other_tasks()

    def _settings(self) -> dict[str, Any]:
        return self._voila.app.settings | {
            "allow_origin": self._options.public_origin,  # for a proxy that changes the Host header
            "compress_response": True,
            "ws_ping_interval": PING_EVERY_SECONDS * 1000,
            "ws_ping_timeout": 3 * PING_EVERY_SECONDS * 1000,  # checked only at the next ping
            "xsrf_cookie_kwargs": {"path": self._options.base_url},
            "hooks": self._hooks,
            "kernel_settings": self._kernel_settings,
            "options": self._options,
            "visitors": self._visitors,
            "words": self._words,
        }

    def _routes(self, front_end: FrontEnd) -> list[Any]:
        routes = [
            *self._hooks.routes(),
            *script_routes(front_end),
            *kernel_routes.ROUTES,
            *self._voila.routes,
            ("/", handlers.PageHandler, self._voila.page_arguments),
        ]
        # A tile's proxy takes the base off. Asked to keep it, it would garble a user's name such as Zoë.
        base = "" if self._options.tile else re.escape(self._options.base_url.rstrip("/"))
        return [
            (Misdirected(self._options), handlers.MisdirectedHandler),
            *((base + pattern, *rest) for pattern, *rest in routes),
            (f"(?:{base}|/)", RedirectHandler, {"url": self._options.base_url, "permanent": False}),
            (".*", handlers.MissingHandler),
        ]

    def _open(self, address: str | tuple[str, int]) -> None:
        options, words = self._options, self._words
        url = options.base_url if isinstance(address, str) else options.url(address[1])
        print(words("Roulette is at {url} (Ctrl-C stops it)", url=url), flush=True)
        if options.public_url:
            print(words("Through the proxy it is at {url}", url=options.public_url), flush=True)
        if self._most_pages < (self._hooks.most_kernels or options.max_visitors):
            most = self._most_pages
            print(
                words.plural(
                    "This system can hold {count} page.", "This system can hold {count} pages at once.", most
                ),
                flush=True,
            )
        first_page = self._hooks.open(url, self._visitors)
        if self._options.open_browser:
            threading.Thread(target=webbrowser.open, args=(first_page,), daemon=True).start()

    def _report_briefly(self, _: asyncio.AbstractEventLoop, fault: dict[str, Any]) -> None:
        cause = fault.get("exception") or fault["message"]
        print(self._words("A page failed: {cause}", cause=cause), file=sys.stderr, flush=True)


async def _cancel_other_tasks() -> None:
    if others := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in others:
            task.cancel()
        await asyncio.wait(others, timeout=1)  # one of Voilà's can miss its cancellation for 10 s
