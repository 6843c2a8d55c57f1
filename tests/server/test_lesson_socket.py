"""The websocket of `roulette lessons`, through the real server."""

import asyncio
import json
import re

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from roulette.server.lesson_socket import FULL, MAX_MESSAGE_BYTES, OUTDATED, UNREADABLE
from tests.lessons.reading import write_notebook
from tests.scripted_page import ScriptedPage

pytestmark = pytest.mark.slow

CELLS = (
    'from roulette.lessons import Lesson\nlesson = Lesson(title="Dice")',
    'lesson.exercise("Sides?", 6, working="Count them.", id="sides")',
    'lesson.explore("long run")',
)
CHECK = {"action": {"block": "sides", "name": "answer", "fields": {"answer": "6"}}}


class Lesson:
    """A served lesson with places for two pages."""

    def __init__(self, server):
        self.url = server.url
        self.html = asyncio.run(ScriptedPage(server.url).fetch()).body.decode()
        self.explorer = re.search(r'r-explorer-block" data-block="([\w-]+)', self.html)[1]
        self.edition = re.search(r'"edition": "(\w+)"', self.html)[1]

    async def connect(self, page, edition=None, **headers):
        """The socket, and the first that it heard."""
        address = f"ws{self.url[4:]}lesson/socket?page={page}&edition={edition or self.edition}"
        socket = await websocket_connect(HTTPRequest(address, headers=headers))
        return socket, await heard(socket)


@pytest.fixture
def lesson(serve, tmp_path):
    return Lesson(serve("lessons", write_notebook(tmp_path / "dice.ipynb", *CELLS), "--max-visitors", 2))


async def heard(socket):
    """The next message, or the reason for closing."""
    message = await asyncio.wait_for(socket.read_message(), 60)
    return socket.close_code if message is None else json.loads(message)


def send(socket, number, request, slow=False):
    socket.write_message(json.dumps({"number": number, "request": request, "slow": slow}))


def test_a_check_overtakes_an_explorer_and_a_request_sent_again_counts_once(lesson):
    async def scenario():
        ann, _ = await lesson.connect("ann")
        again = {"action": {"block": lesson.explorer, "name": "again"}}
        send(ann, 1, again, slow=True)  # it waits for the worker to start
        send(ann, 2, CHECK)
        checked, explored = await heard(ann), await heard(ann)
        assert "Count them." in checked["reply"]["views"]["sides"] and "Count them." not in lesson.html

        back, greeting = await lesson.connect("ann")
        send(back, 1, again, slow=True)
        assert greeting == {"new": False} and await heard(back) == explored

        bob, _ = await lesson.connect("bob")
        send(bob, 1, again, slow=True)
        assert (await heard(bob))["reply"]["views"] != explored["reply"]["views"]  # he has his own spins

    asyncio.run(scenario())


def test_who_is_turned_away(lesson):
    async def scenario():
        with pytest.raises(HTTPClientError, match="403"):
            await lesson.connect("ann", Origin="http://localhost:1")
        assert (await lesson.connect("ann", edition="earlier"))[1] == OUTDATED
        (ann, _), (bob, _) = await lesson.connect("ann"), await lesson.connect("bob")
        assert (await lesson.connect("cy"))[1] == FULL

        for number, request in enumerate([{"action": 1}, {"show": "gone"}, {"saved": [1]}]):
            send(ann, number, request)
            assert (await heard(ann))["reply"]["refusal"]
        longest = json.dumps({"number": 9, "request": CHECK}).ljust(MAX_MESSAGE_BYTES)
        ann.write_message(longest)
        assert (await heard(ann))["number"] == 9
        ann.write_message(f"{longest} ")
        assert await heard(ann) in (1009, None)  # too big. The hang-up can overtake its reason
        bob.write_message("[")
        assert await heard(bob) == UNREADABLE
        assert (await lesson.connect("cy"))[1] == {"new": True}

        refused = await ScriptedPage(lesson.url).fetch("?view=widget&block=sides")
        assert b"no longer in the lesson" in refused.body

    asyncio.run(scenario())
