"""The server's event loop: its clock, and on Windows how it watches its sockets."""

import asyncio
import math
import selectors
import sys
import time
from typing import Any

import zmq
from tornado.ioloop import IOLoop

LONGEST_WAIT_SECONDS = 0.25  # on Windows, Ctrl-C is noticed only when a wait ends
_ZEROMQ_EVENTS = {selectors.EVENT_READ: zmq.POLLIN, selectors.EVENT_WRITE: zmq.POLLOUT}


def steady_loop() -> IOLoop:
    """The event loop, on a steady clock.

    Tornado times pings and periodic calls by the wall clock, so setting that back would stall them.
    """
    if sys.platform == "win32":
        asyncio.set_event_loop(asyncio.SelectorEventLoop(ZeroMQSelector()))
    loop = IOLoop.current()
    loop.time = time.monotonic  # type: ignore[method-assign]
    return loop


class ZeroMQSelector(selectors.SelectSelector):
    """Watches plain sockets through ZeroMQ, which Jupyter needs anyway.

    Tornado and Jupyter need a selector, and on Windows Python's only one is `select`, compiled for 512
    sockets. ZeroMQ makes the same system call, compiled for 16,384.
    """

    def __init__(self) -> None:
        super().__init__()
        self._poller = zmq.Poller()

    def register(self, fileobj: Any, events: int, data: Any = None) -> selectors.SelectorKey:
        key = super().register(fileobj, events, data)
        self._poller.register(key.fd, sum(theirs for ours, theirs in _ZEROMQ_EVENTS.items() if events & ours))
        return key

    def unregister(self, fileobj: Any) -> selectors.SelectorKey:
        key = super().unregister(fileobj)
        self._poller.unregister(key.fd)
        return key

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        seconds = LONGEST_WAIT_SECONDS if timeout is None else min(max(timeout, 0), LONGEST_WAIT_SECONDS)
        ready = []
        for number, happened in self._poller.poll(math.ceil(seconds * 1000)):
            key = self.get_key(number)
            events = sum(ours for ours, theirs in _ZEROMQ_EVENTS.items() if happened & (theirs | zmq.POLLERR))
            ready.append((key, events & key.events))  # after an error, reading or writing will name it
        return ready
