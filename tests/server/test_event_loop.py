"""Windows' way to watch sockets, on this system's. tests/windows/ serves a crowd with it."""

import asyncio
import socket
from contextlib import ExitStack, closing
from selectors import EVENT_READ, EVENT_WRITE

from roulette.server.event_loop import ZeroMQSelector


def ready(selector):
    return {key.data: events for key, events in selector.select(0)}


def test_it_reports_only_what_is_both_wanted_and_ready():
    with ExitStack() as stack:
        near, far = map(stack.enter_context, socket.socketpair())
        selector = stack.enter_context(ZeroMQSelector())
        selector.register(near, EVENT_READ, "near")
        assert ready(selector) == {}
        selector.modify(near, EVENT_READ | EVENT_WRITE, "near")
        assert ready(selector) == {"near": EVENT_WRITE}
        far.send(b"spin")
        assert ready(selector) == {"near": EVENT_READ | EVENT_WRITE}
        selector.unregister(near)
        selector.register(far, EVENT_READ, "far")
        assert ready(selector) == {}
        near.close()  # with a message unread, which is an error for the other end
        assert ready(selector) == {"far": EVENT_READ}


def test_a_wait_with_no_limit_ends_so_that_ctrl_c_is_noticed():
    with ZeroMQSelector() as selector, socket.create_server(("127.0.0.1", 0)) as idle:
        selector.register(idle, EVENT_READ)
        assert selector.select() == []


def test_a_loop_carries_more_than_a_sockets_buffer_holds():
    async def carry(message):
        near, far = socket.socketpair()
        reader, unused = await asyncio.open_connection(sock=near)
        _, writer = await asyncio.open_connection(sock=far)
        writer.write(message)
        writer.close()
        with closing(unused):
            return await reader.read()

    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(ZeroMQSelector())) as runner:
        assert runner.run(carry(message := bytes(range(256)) * 10_000)) == message
