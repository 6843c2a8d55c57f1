"""The two large scripts of a Voilà page. Each is packed once for everybody, and browsers keep it."""

import asyncio
import gzip
import hashlib
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tornado.web import RequestHandler

from roulette.server.web import write_packed
from roulette.ui.charts.library import packed_plotly

PLOTLY_ROUTE = f"/static/plotly-{version('plotly')}.js"
_GZIP_LEVEL = 6  # the default, 9, takes far longer for little gain


class FrontEnd:
    """The pieces of Voilà's front end, as one script whose address changes whenever they do.

    Voilà would fetch them in some seventy requests and several rounds. It skips those that are already on the
    page, and still fetches any other that it needs.
    """

    def __init__(self, pieces: Sequence[Path]) -> None:
        self.source = b"\n;".join(piece.read_bytes() for piece in pieces)
        self.route = f"/static/front-end-{hashlib.sha256(self.source).hexdigest()[:12]}.js"


def script_routes(front_end: FrontEnd) -> list[tuple[Any, ...]]:
    """Called on the event loop. The packing starts now, on other threads."""
    loop = asyncio.get_running_loop()
    packings = {
        front_end.route: loop.run_in_executor(None, gzip.compress, front_end.source, _GZIP_LEVEL),
        PLOTLY_ROUTE: loop.run_in_executor(None, packed_plotly),
    }
    return [(re.escape(route), _ScriptHandler, {"packing": packing}) for route, packing in packings.items()]


class _ScriptHandler(RequestHandler):
    def initialize(self, packing: asyncio.Future[bytes]) -> None:
        self._packing = packing

    async def get(self) -> None:
        packed = await asyncio.shield(self._packing)
        write_packed(self, "text/javascript", packed, "public, max-age=31536000, immutable")

    def compute_etag(self) -> None:
        """None, since the address names the content. Tornado would hash it for every visitor."""
