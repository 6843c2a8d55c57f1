"""A relay on loopback that fails as Wi-Fi does: silently, with whatever was on its way lost."""

import socket
import threading
from contextlib import suppress


class FlakyNetwork:
    """`websockets` are "carried", or else "refused" or left "hanging" while other requests get through."""

    def __init__(self, server_port, websockets="carried"):
        self._server_port, self._websockets = server_port, websockets
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self.down = False
        threading.Thread(target=self._accept, daemon=True).start()

    def restore(self):
        """The old connections are found dead, and new ones work."""
        dead, self._sockets = self._sockets, []
        for connection in dead:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
            connection.close()
        self.down = False

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._server_port))
                self._sockets += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._relay, args=pair, daemon=True).start()

    def _relay(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._websockets != "carried" and b"upgrade: websocket" in data.lower():
                    if self._websockets == "refused":
                        source.shutdown(socket.SHUT_RDWR)
                elif not self.down:
                    target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.restore()
        self._listener.close()
