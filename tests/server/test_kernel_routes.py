"""The guards between a browser and its kernel, on a real server."""

import asyncio
import json

import pytest
from jupyter_server.services.kernels.connection.base import serialize_binary_message
from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketClosedError

from tests.scripted_page import ScriptedPage

V1 = ["v1.kernel.websocket.jupyter.org"]
POST = {"method": "POST", "body": ""}
HEADER = {"msg_id": "1", "msg_type": "comm_msg", "session": "s", "version": "5.3"}
OLD_BINARY = serialize_binary_message(
    {
        "header": HEADER,
        "parent_header": {},
        "metadata": {},
        "content": {"comm_id": "x", "data": {}},
        "buffers": [b"1"],
    }
)


@pytest.fixture
def url(shared_server):
    return shared_server("--no-login", "--table", "european", "--base-url", "/maths/").url


async def close_code(socket):
    while await asyncio.wait_for(socket.read_message(), 60) is not None:
        pass
    return socket.close_code


async def alive(page):
    return (await page.fetch(f"alive/{page.kernel_id}")).code == 204


@pytest.mark.slow
def test_a_kernel_answers_only_to_the_browser_that_loaded_its_page(url):
    async def scenario():
        owner = await ScriptedPage(url).open()
        kernel, goodbye = f"api/kernels/{owner.kernel_id}", f"voila/api/shutdown/{owner.kernel_id}"
        for cookies in ({}, {"kernel_owner": "0" * 32, "_xsrf": owner.cookies["_xsrf"]}):
            stranger = ScriptedPage(url, cookies)
            with pytest.raises(HTTPClientError, match="403"):
                await stranger.connect(owner.kernel_id)
            assert (await stranger.fetch(kernel)).code == 403
            assert (await stranger.fetch(kernel, method="DELETE")).code == 405
            assert (await stranger.fetch(goodbye, **POST)).code == 403
        assert json.loads((await owner.fetch(kernel)).body)["id"] == owner.kernel_id
        assert owner.cookies["kernel_owner"] not in str(owner.received)
        assert await alive(owner)
        assert [(await owner.fetch(goodbye, **POST)).code for _ in range(2)] == [204, 204]
        assert not await alive(owner)

    asyncio.run(scenario())


def test_a_server_on_loopback_answers_to_no_other_name(url):
    async def status(path, **headers):
        return (await ScriptedPage(url, headers=headers).fetch(path)).code

    async def scenario():
        for path in ("", "alive/x", "voila/static/voila.js", "api/kernels/x/channels", "nothing"):
            assert await status(path, Host="elsewhere.example") == 403
        for host in ("localhost:1", "127.0.0.1", "[::1]:8866"):
            assert await status("alive/x", Host=host) == 404
        assert await status("alive/x", Host="maths.example.org", **{"X-Forwarded-For": "192.0.2.1"}) == 404

    asyncio.run(scenario())


def test_every_route_is_under_the_base_url(url):
    async def scenario():
        root = ScriptedPage(url.removesuffix("maths/"))
        for path in ("?view=a", "maths?view=a"):
            assert (await root.fetch(path)).headers["Location"] == "/maths/?view=a"
        assert (await root.fetch("maths/voila/static/voila.js")).headers["Content-Type"] == "text/javascript"
        for path in ("voila/static/voila.js", "mathsx/", "maths/maths/"):
            answer = await root.fetch(path)
            assert (answer.code, b'href="/maths/"' in answer.body) == (404, True)

    asyncio.run(scenario())


@pytest.mark.slow
def test_a_frame_that_cannot_be_read_closes_its_socket_and_nothing_else(url):
    async def scenario():
        page = await ScriptedPage(url).load()
        for protocols, frame, code in [
            (V1, OLD_BINARY, 1003),
            (V1, b"\xff" * 16, 1003),
            (V1, "text", 1003),
            (None, b"\x7f\xff\xff\xff", 1003),
            (None, "{}", 1003),
        ]:
            socket = await page.connect(page.kernel_id, subprotocols=protocols)
            socket.write_message(frame, binary=isinstance(frame, bytes))
            assert await close_code(socket) == code
        socket = await page.connect(page.kernel_id)
        socket.write_message(OLD_BINARY, binary=True)  # in its own framing it is a message like any other
        while "comm_msg" not in await asyncio.wait_for(socket.read_message(), 60):
            pass
        socket.write_message("x" * 2_000_001).add_done_callback(lambda sent: sent.exception())
        assert await close_code(socket) in (1009, None)  # the reset may overtake the code
        assert await alive(page)

    asyncio.run(scenario())


@pytest.mark.slow
def test_a_message_of_exactly_2_mb_reaches_the_kernel(url):
    async def scenario():
        page = await ScriptedPage(url).load()
        socket = await page.connect(page.kernel_id)
        header = HEADER | {"msg_type": "comm_info_request"}
        request = json.dumps({"header": header, "parent_header": {}, "metadata": {}, "content": {}})
        await socket.write_message(request[:-1].ljust(1_999_999) + "}")
        while "comm_info_reply" not in await asyncio.wait_for(socket.read_message(), 60):
            pass
        assert await alive(page)

    asyncio.run(scenario())


LONG = "x" * 1_000_000
FLOODS = {
    "channels": lambda n: ("comm_open", {"comm_id": f"{n}", "target_name": "jupyter.widget.control"}),
    "widgets": lambda n: (
        "comm_open",
        {"comm_id": f"{n}", "target_name": "jupyter.widget", "data": {"state": LONG}},
    ),
    "values": lambda n: (
        "comm_msg",
        {"comm_id": f"{n}", "data": {"method": "update", "state": {"value": LONG}}},
    ),
    "messages": lambda n: ("no_such_request", {}),
}


@pytest.mark.slow
@pytest.mark.parametrize("flood", FLOODS)
def test_a_page_that_sends_too_much_loses_its_kernel(url, flood):
    async def scenario():
        page = await ScriptedPage(url).open()
        with pytest.raises(WebSocketClosedError):
            for number in range(100_000):
                await page.send(*FLOODS[flood](number), {"version": "1.0.0"})
                await asyncio.sleep(0)
        assert await page.closed() == 1008
        assert not await alive(page)

    asyncio.run(scenario())


@pytest.mark.slow
def test_a_kernel_keeps_only_its_newest_sockets(url):
    async def scenario():
        first = await ScriptedPage(url).open()
        others = [await ScriptedPage(url, first.cookies).connect(first.kernel_id) for _ in range(3)]
        await first.closed()
        assert all(socket.close_code is None for socket in others)
        assert await alive(first)

    asyncio.run(scenario())
