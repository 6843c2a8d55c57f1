"""Where the server listens, how many connections it takes, and which requests it turns away unread."""

import errno
import secrets
import socket
import sys
from collections.abc import Callable
from typing import Any

from tornado import netutil
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerRequest
from tornado.iostream import IOStream
from tornado.routing import Matcher

from roulette.errors import RouletteError
from roulette.server.options import EVERY_INTERFACE, LOOPBACK, ServerOptions, is_loopback
from roulette.server.tile import KEY_HEADER
from roulette.server.web import is_proxied
from roulette.text.messages import message

IDLE_SECONDS = 5  # a browser would hold six connections open for minutes
_PROBE_SECONDS = 0.1  # Windows takes seconds to say that nobody is listening


def bind(options: ServerOptions) -> list[socket.socket]:
    host, port = options.host, options.port
    try:
        if options.tile and options.tile.socket:
            return [netutil.bind_unix_socket(options.tile.socket)]
        if sys.platform == "win32" and port and host in (LOOPBACK, *EVERY_INTERFACE) and _is_answered(port):
            raise OSError(errno.EADDRINUSE, "")
        return netutil.bind_sockets(port, host, backlog=4096)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, 10048):  # the second is Windows' number for it
            refusal = message("Port {port} is busy. Choose another with --port.", port=port)
        else:
            refusal = message(
                "Cannot listen on {host}, port {port}: {cause}.", host=host, port=port, cause=error.strerror
            )
    except UnicodeError:
        refusal = message("Cannot listen on {host}: it is not an address.", host=host)
    raise RouletteError(refusal)


def _is_answered(port: int) -> bool:
    """Windows gives one port to both a dashboard on loopback and a class on every interface.

    The teacher's link would then open the dashboard.
    """
    with socket.socket() as probe:
        probe.settimeout(_PROBE_SECONDS)
        return probe.connect_ex((LOOPBACK, port)) == 0


class LimitedServer(HTTPServer):
    """Hangs up on a connection for which there is no room."""

    def initialize(self, application: Any, most_connections: Callable[[], int]) -> None:  # type: ignore[override]
        super().initialize(application, max_body_size=100_000, idle_connection_timeout=IDLE_SECONDS)
        self._most_connections = most_connections
        self._streams: list[IOStream] = []

    def handle_stream(self, stream: IOStream, address: Any) -> None:
        self._streams = [other for other in self._streams if not other.closed()]
        if len(self._streams) >= self._most_connections():
            stream.close()
        else:
            self._streams.append(stream)
            super().handle_stream(stream, address)


class Misdirected(Matcher):
    """Matches a request that must not be served, whatever its path."""

    def __init__(self, options: ServerOptions) -> None:
        self._options = options

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if self._is_ours(request) else {}

    def _is_ours(self, request: HTTPServerRequest) -> bool:
        options = self._options
        if options.tile:
            return secrets.compare_digest(
                request.headers.get(KEY_HEADER, "").encode(), options.tile.key.encode()
            )
        # A web site can point its own name at 127.0.0.1, and then its scripts may talk to this server.
        name = request.host_name.strip("[]")
        if not options.loopback or is_loopback(name):
            return True
        # A script can claim to be a proxy too, but never on a websocket, so it cannot reach a kernel.
        return name == options.public_host if options.public_url else is_proxied(request)
