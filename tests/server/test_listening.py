import socket
import sys

import pytest

from roulette.errors import RouletteError
from roulette.server import listening
from roulette.server.options import ServerOptions


def test_on_windows_a_class_does_not_share_the_dashboards_port(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    # Windows allows this bind, where Linux and Wine refuse it.
    monkeypatch.setattr(listening.netutil, "bind_sockets", lambda *_, **__: ["bound"])
    with socket.create_server(("127.0.0.1", 0)) as dashboard:
        options = ServerOptions(host="0.0.0.0", port=dashboard.getsockname()[1])
        with pytest.raises(RouletteError, match=f"Port {options.port} is busy"):
            listening.bind(options)
    assert listening.bind(options) == ["bound"]
