"""`ServerHooks`: what a command adds to the server. The plain ones let everybody in."""

from typing import Any

from tornado.web import RequestHandler

from roulette.server.visitors import Admission, Visitors
from roulette.server.web import students_words
from roulette.text.words import Words


class ServerHooks:
    """A handler finds the server's `hooks`, `options` and `words` in its `settings`."""

    most_kernels: int | None = None  # for a command whose --max-visitors counts pages that have no kernel
    kernel_modules: tuple[str, ...] = ()  # what a spare kernel imports. With none, no spare is kept

    def routes(self) -> list[tuple[Any, ...]]:
        """Tornado routes such as "/teacher". They go under the base URL, and are tried before Voilà's."""
        return []

    def open(self, url: str, visitors: Visitors) -> str:
        """Called on the event loop once the server listens. Returns the address for the user's browser."""
        return url

    def words_of(self, page: RequestHandler) -> Words:
        """The wording of a page, its kernel and its notices."""
        return students_words(page, page.settings["words"])

    async def admit(self, page: RequestHandler, visitors: Visitors) -> Admission | None:
        """Decides on a page before it has a kernel. None means that the page has been answered here.

        A `RouletteError` is shown to the visitor.
        """
        return Admission()

    def close(self) -> None:
        """Called when the server stops."""


class TableHooks(ServerHooks):
    """The dashboard with no login, which opens on the table."""

    kernel_modules: tuple[str, ...] = ("roulette.ui.app",)

    async def admit(self, page: RequestHandler, visitors: Visitors) -> Admission:
        return Admission(outline="table")
