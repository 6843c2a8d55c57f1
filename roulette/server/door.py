"""`Door`: what a command adds to the server. The plain one lets everybody in."""

from typing import Any

from tornado.web import RequestHandler

from roulette.server.visitors import Admission, Visitors


class Door:
    def routes(self) -> list[tuple[Any, ...]]:
        """Tornado routes, which are tried before Voilà's."""
        return []

    def open(self, url: str, visitors: Visitors) -> str:
        """Called on the event loop once the server listens. Returns the address for the user's browser."""
        return url

    async def admit(self, page: RequestHandler, visitors: Visitors) -> Admission | None:
        """Decides on a page before it has a kernel. None means that the door has answered it itself.

        A `RouletteError` is shown to the visitor.
        """
        return Admission()

    def close(self) -> None:
        """Called when the server stops."""
