"""The routes that we add to Voilà's, or put in place of them."""

import asyncio
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import msgspec
from tornado.web import HTTPError, RequestHandler

from roulette.errors import RouletteError
from roulette.languages import offered_languages
from roulette.server.internals import NotebookHandler
from roulette.server.kernel_routes import visitor_of
from roulette.server.scripts import PLOTLY_ROUTE
from roulette.server.visitors import KernelPage, Visitors
from roulette.server.web import path_to
from roulette.settings import LanguageOffer, Settings
from roulette.text import templates
from roulette.text.messages import message
from roulette.text.words import Words

PAGES = Path(__file__).with_name("pages")
ROOM_FULL = message("The room is full"), message("Every place is taken. Try again in a minute.")

# Whatever a library tries, the page can ask nothing of another host.
CONTENT_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "connect-src 'self' ws://{host} wss://{host} blob: data:; frame-ancestors 'self'"
)


def send_notice(page: RequestHandler, status: int, title: str, text: str | RouletteError) -> None:
    """Answers with a plain page, which needs no kernel. The title and the text are messages."""
    try:
        words = page.settings["hooks"].words_of(page)
    except HTTPError:  # an address that cannot be read, which may be what the notice is about
        words = page.settings["words"]
    page.set_status(status)
    page.set_header("Cache-Control", "no-store")
    values = {"title": words.of(title), "text": words.of(text), "home": path_to(page)}
    page.finish(templates.page("server/pages/notice.html", words, **values))


class PageHandler(NotebookHandler):
    """Voilà's page, behind the hooks and the limit on visitors."""

    _page: KernelPage | None = None
    _abandoned = False

    async def get(self, path: str | None = None) -> None:
        visitors: Visitors = self.settings["visitors"]
        try:
            admission = await self.settings["hooks"].admit(self, visitors)
        except RouletteError as error:
            self.set_header("Refresh", "5")  # the page carries on once the cause is mended
            return send_notice(self, 503, message("Something is wrong"), error)
        if admission is None or self._abandoned:
            return None
        visitor = visitor_of(self, admission)
        await visitors.make_room(admission, visitor)
        if self._abandoned or not visitors.has_place_for(admission):
            self.set_header("Retry-After", "30")
            self.set_header("Refresh", "20")
            return send_notice(self, 503, *(admission.group.refusal if admission.group else ROOM_FULL))
        words = self.settings["hooks"].words_of(self)
        admission = replace(admission, environment={**self._told_about(words), **admission.environment})
        self.notebook = admission.notebook
        self.for_template = {
            "outline": admission.outline,
            "language": words.language,
            "front_end_url": path_to(self, self.settings["front_end"].route),
            "plotly_url": path_to(self, PLOTLY_ROUTE),
        }
        self.xsrf_token  # noqa: B018  Sets the cookie that a page's own requests repeat.
        self._page = visitors.enter(admission, visitor)
        rendering = asyncio.ensure_future(super().get())
        try:
            # Voilà would wait for ever on a kernel that fails to start. watchdog.js tells the visitor.
            while not rendering.done():
                await asyncio.wait([rendering], timeout=1)
                if await self._kernel_failed():
                    return None
            return rendering.result()  # type: ignore[no-any-return]
        finally:
            rendering.cancel()
            await visitors.loaded(self._page)

    def _told_about(self, words: Words) -> dict[str, str]:
        """The command's settings in the page's language, and what its Language menu would offer."""
        settings: Settings = self.settings["kernel_settings"]
        own = msgspec.structs.replace(settings, language=words.language)
        return own.to_environment() | LanguageOffer(offered_languages(settings.words)).to_environment()

    def on_connection_close(self) -> None:
        """Ends a page that is left while it loads, since it can say no goodbye."""
        self._abandoned = True
        if self._page and self._page.loading:
            self.settings["visitors"].end(self._page, dismiss=False)

    async def _kernel_failed(self) -> bool:
        kernel = self.kernel
        if not (kernel and kernel.done()):
            return False
        return kernel.cancelled() or kernel.exception() is not None or not await kernel.result().is_alive()

    def order_kernel(self, **details: Any) -> str:
        """Returns at once, so that the loading screen and the scripts go out while the kernel queues."""
        assert self._page
        self.kernel = asyncio.create_task(self.settings["visitors"].start_kernel(self._page, **details))
        return self._page.kernel_id

    @property
    def content_security_policy(self) -> str:
        return CONTENT_POLICY.format(
            host=urlsplit(self.settings["options"].public_origin).netloc or self.request.host
        )

    def write_error(self, status_code: int, **_: Any) -> None:
        advice = message("The page could not start. Try again.")
        send_notice(self, status_code, message("Something is wrong"), advice)


class MissingHandler(RequestHandler):
    def get(self) -> None:
        send_notice(self, 404, message("No such page"), message("There is nothing at this address."))


class MisdirectedHandler(RequestHandler):
    def prepare(self) -> None:
        if self.settings["options"].tile:
            advice = message("Open this from its tile in JupyterLab.")
        else:
            advice = message(
                "Use the address that the terminal shows. Behind a proxy, start the server with --public-url."
            )
        send_notice(self, 403, message("Not at this address"), advice)
