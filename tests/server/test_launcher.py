import asyncio
import json
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from tornado.websocket import websocket_connect

from roulette.server import visitors as visitors_module
from roulette.server.launcher import PING_EVERY_SECONDS
from roulette.server.visitors import Admission, Visitors
from tests.harness import Server, wait_until


def fetch(url):
    try:
        with build_opener(ProxyHandler({})).open(url, timeout=120) as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def refused(*arguments):
    command = [sys.executable, "-m", "roulette", "--no-login", "--no-browser", *map(str, arguments)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert ended.returncode != 0
    assert "Traceback" not in ended.stderr
    return ended.stderr


def test_a_busy_port_and_a_bad_table_end_cleanly():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in refused("--port", port)
    assert "There is no table 'monaco'" in refused("--port", 0, "--table", "monaco")


def test_visitors_past_the_limit_get_no_kernel_and_ctrl_c_ends_the_rest(serve, tmp_path):
    server = serve("--no-login", "--max-visitors", 2)
    with ThreadPoolExecutor() as pool:
        answers = sorted(pool.map(fetch, [server.url] * 5))
    assert [status for status, _ in answers] == [200, 200, 503, 503, 503]
    assert "full" in answers[-1][1]
    kernels = server.kernels()
    assert len(kernels) == 2

    page = answers[0][1]
    assert not re.search(r"""(src|href)=["']?(https?:)?//""", page)
    config = json.loads(re.search(r'id="jupyter-config-data"[^>]*>(.*?)</script>', page, re.DOTALL)[1])
    assert fetch(f"{server.url}alive/{config['kernelId']}")[0] == 204
    for path in ("alive/other", "app.ipynb", "voila/files/app.ipynb", "api/kernels", "voila/api/contents/"):
        assert fetch(server.url + path)[0] == 404

    assert server.stop() == 0
    assert not any(kernel.is_running() for kernel in kernels)
    assert not (tmp_path / "data").exists()


class Kernels(dict):
    """Stands in for Jupyter's kernel manager."""

    def __init__(self):
        self._kernel_connections = {}

    async def start_kernel(self, kernel_id, env):
        self[kernel_id] = env

    async def shutdown_kernel(self, kernel_id, now):
        del self[kernel_id]

    def get_kernel(self, _):
        return self

    async def is_alive(self):
        return True


@pytest.mark.parametrize(("grace", "left"), [(60, 2), (0, 1)])
def test_a_kernel_outlives_its_websocket_only_by_the_grace(monkeypatch, grace, left):
    monkeypatch.setattr(visitors_module, "GRACE_SECONDS", grace)
    kernels = Kernels()
    visitors = Visitors(kernels, most=2)

    async def two_pages_one_connected():
        for number in range(2):
            visit = visitors.enter(Admission())
            visit.kernel_id = f"kernel {number}"
            await visitors.start_kernel(visit, {})
            await visitors.loaded(visit)
        kernels._kernel_connections["kernel 0"] = 1
        await asyncio.sleep(0.02)
        await visitors.reap()

    asyncio.run(two_pages_one_connected())
    assert list(kernels) == ["kernel 0", "kernel 1"][:left]
    assert visitors.full == (left == 2)


def test_a_crowd_starts_in_turn_and_the_teacher_does_not_queue(monkeypatch):
    monkeypatch.setattr(visitors_module, "STARTS_AT_ONCE", 2)
    kernels = Kernels()
    visitors = Visitors(kernels, most=10)

    async def four_students_then_the_teacher():
        visits = [visitors.enter(Admission(reserved=number == 4)) for number in range(5)]
        starts = [asyncio.create_task(visitors.start_kernel(visit, {})) for visit in visits]
        for loaded, started in ((4, {0, 1, 4}), (1, {0, 1, 2, 4}), (0, {0, 1, 2, 3, 4})):
            await asyncio.sleep(0)
            await visitors.loaded(visits[loaded])
            await asyncio.sleep(0)
            assert {number for number, start in enumerate(starts) if start.done()} == started

    asyncio.run(four_students_then_the_teacher())


@pytest.mark.skipif(sys.platform == "win32", reason="ZeroMQ has no socket files there")
def test_kernels_take_no_port_that_was_chosen_for_them_beforehand(serve):
    server = serve("--no-login")
    assert "widget-view" in fetch(server.url)[1]
    (kernel,) = server.kernels()
    connection = json.loads(Path(kernel.cmdline()[-1]).read_text())
    assert Path(f"{connection['ip']}-{connection['shell_port']}").is_socket()


@pytest.mark.parametrize("seconds", [0, 0.3, 2.5])
def test_ctrl_c_while_a_crowd_queues_ends_quietly_and_leaves_no_kernel(serve, seconds):
    server = serve("--no-login")
    with ThreadPoolExecutor(20) as pool:
        for _ in range(20):
            pool.submit(fetch, server.url)
        kernels = wait_until(server.kernels)
        time.sleep(seconds)
        kernels += server.kernels()
        assert server.stop() == 0
    assert not any(kernel.is_running() for kernel in kernels)
    server.printed("Stopped")
    assert server.output.splitlines()[1:] == ["Stopped."]


@pytest.mark.parametrize("seconds", [0.02, 0.08])
def test_ctrl_c_during_a_pages_goodbye_ends_quietly(serve, seconds):
    server = serve("--no-login")
    kernel_id = re.search(r'"kernelId": "([^"]+)"', fetch(server.url)[1])[1]
    (kernel,) = server.kernels()
    connection_folder = Path(kernel.cmdline()[-1]).parent
    kernel.suspend()  # so that the goodbye is still waiting for it
    token = {"Cookie": "_xsrf=abcd", "X-XSRFToken": "abcd"}
    with ThreadPoolExecutor() as pool:
        goodbye = pool.submit(fetch, Request(f"{server.url}voila/api/shutdown/{kernel_id}", b"", token))
        time.sleep(seconds)
        assert not goodbye.done()
        assert server.stop() == 0
    assert not kernel.is_running()
    assert not connection_folder.exists()


def test_an_idle_websocket_outlasts_the_pings(serve):
    server = serve("--no-login")
    kernel = re.search(r'"kernelId": "([^"]+)"', fetch(server.url)[1])[1]

    async def listen():
        connection = await websocket_connect(f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels")
        while await connection.read_message() is not None:
            pass

    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(listen(), 2.5 * PING_EVERY_SECONDS))


def test_a_low_limit_on_open_files_is_raised():
    resource = pytest.importorskip("resource")
    limits = (40, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    command = [sys.executable, "-m", "roulette", "--no-login", "--no-browser", "--port", 0]
    with Server(command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, limits)) as server:
        assert ["widget-view" in fetch(server.url)[1] for _ in range(5)] == [True] * 5
