import asyncio
import json
import re
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from roulette.cli import main
from tests.harness import Server, wait_until
from tests.kernels import connection_file
from tests.lessons.reading import write_notebook
from tests.scripted_page import ScriptedPage

pytest_plugins = ["tests.store.people"]

# All that the kernel publishes from here on trails its replies by 5 s, as it does for a busy server.
LATE_OUTPUT = """
from roulette.lessons import Lesson
lesson = Lesson(title="Late")
if kernel := getattr(__import__("IPython").get_ipython(), "kernel", None):
    publisher = kernel.iopub_thread
    publish, loop = publisher._really_send, publisher.io_loop
    publisher._really_send = lambda *parts, **how: loop.call_later(5, lambda: publish(*parts, **how))
__import__("ipywidgets").Label("Late")
"""


def fetch(url):
    try:
        with build_opener(ProxyHandler({})).open(url, timeout=120) as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def widgets_page_of(server):
    """The only page of a served lesson that has a kernel."""
    block = re.search(r'r-widget-block" data-block="([\w-]+)', fetch(server.url)[1])[1]
    return fetch(f"{server.url}?view=widget&block={block}")[1]


def refused(*arguments):
    ended = CliRunner().invoke(
        main, ["--no-login", "--no-browser", *map(str, arguments)], catch_exceptions=False
    )
    assert ended.exit_code != 0
    return ended.stderr


def test_a_busy_port_and_a_bad_table_end_cleanly():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in refused("--port", port)
    assert "There is no table 'monaco'" in refused("--port", 0, "--table", "monaco")


@pytest.mark.slow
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


@pytest.mark.slow
def test_behind_a_proxy_one_address_cannot_keep_another_out_or_take_a_logins_place(serve, database, login):
    server = serve("--max-visitors", 3, data=database.path.parent)

    def page_from(address):
        return ScriptedPage(server.url, headers={"X-Forwarded-For": address})

    async def scenario():
        student = await page_from("2001:db8::1").open()
        body = f"_xsrf={student.cookies['_xsrf']}&ticket={login.new_ticket()}"
        assert (await student.fetch("login-cookie", method="POST", body=body)).code == 204
        first, second = [await page_from(f"2001:db8::{number}").open() for number in (2, 3)]
        refusal = await page_from("2001:db8::4").fetch()
        assert (refusal.code, refusal.headers["Refresh"]) == (503, "20")
        other = await page_from("192.0.2.7").open()
        alive = [await page.fetch(f"alive/{page.kernel_id}") for page in (student, first, second, other)]
        assert [answer.code for answer in alive] == [204, 410, 204, 204]
        assert len(server.kernels()) == 3

    asyncio.run(scenario())


@pytest.mark.slow
def test_a_cell_whose_output_comes_late_is_on_the_page(serve, tmp_path):
    server = serve("lessons", write_notebook(tmp_path / "late.ipynb", LATE_OUTPUT))
    assert "widget-view" in widgets_page_of(server)


@pytest.mark.slow
def test_a_page_says_so_if_a_cells_output_never_comes(serve, tmp_path):
    notebook = write_notebook(tmp_path / "late.ipynb", LATE_OUTPUT)
    server = serve("lessons", notebook, constants={"roulette.server.internals.OUTPUT_SECONDS": 2})
    page = widgets_page_of(server)
    assert "Reload the page to try again." in page and "widget-view" not in page


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="ZeroMQ has no socket files there")
def test_kernels_take_no_port_that_was_chosen_for_them_beforehand(serve):
    server = serve("--no-login")
    assert "widget-view" in fetch(server.url)[1]
    (kernel,) = server.kernels()
    connection = json.loads(Path(connection_file(kernel)).read_text())
    assert Path(f"{connection['ip']}-{connection['shell_port']}").is_socket()


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [0.02, 0.08])
def test_ctrl_c_during_a_pages_goodbye_ends_quietly(serve, seconds):
    server = serve("--no-login")
    page = asyncio.run(ScriptedPage(server.url).load())
    (kernel,) = server.kernels()
    connection_folder = Path(connection_file(kernel)).parent
    kernel.suspend()  # so that the goodbye is still waiting for it
    with ThreadPoolExecutor() as pool:
        goodbye = pool.submit(
            asyncio.run, page.fetch(f"voila/api/shutdown/{page.kernel_id}", method="POST", body="")
        )
        time.sleep(seconds)
        assert not goodbye.done()
        assert server.stop() == 0
    assert not kernel.is_running()
    assert not connection_folder.exists()


@pytest.mark.slow
def test_an_idle_websocket_outlasts_the_pings_and_a_dropped_one_loses_its_kernel(serve):
    seconds = {
        "launcher.PING_EVERY_SECONDS": 1,
        "launcher.REAP_EVERY_SECONDS": 0.2,
        "visitors.GRACE_SECONDS": 3,
    }
    server = serve(
        "--no-login", constants={f"roulette.server.{name}": value for name, value in seconds.items()}
    )

    async def listen():
        page = await ScriptedPage(server.url).open()
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(asyncio.shield(page.closed()), 5)
        assert server.kernels()
        page.drop()

    asyncio.run(listen())
    wait_until(lambda: not server.kernels())


@pytest.mark.slow
def test_abandoned_loads_stay_within_the_limit_and_free_their_places(serve):
    server, most = serve("--no-login", "--max-visitors", 2), 0
    request = f"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: kernel_owner={'a' * 32}\r\n\r\n".encode()
    for _ in range(6):
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.sendall(request)
            assert b" 200 " in connection.recv(100)
        most = max(most, len(server.kernels()))
    assert 1 <= most <= 2
    wait_until(lambda: not server.kernels())
    assert server.output.splitlines()[1:] == []


@pytest.mark.slow
def test_a_system_with_few_sockets_turns_visitors_away_and_keeps_serving(serve):
    server = serve("--no-login", "--max-visitors", 60, constants={"roulette.server.capacity._MOST_FILES": 70})
    server.printed("This system can hold 2 pages at once")
    with ExitStack() as stack:
        crowd = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 4)) for _ in range(60)
        ]
        assert crowd[-1].recv(1) == b""
        crowd[0].sendall(b"GET /alive/x HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert b" 404 " in crowd[0].recv(100)
        crowd[1].settimeout(30)
        assert crowd[1].recv(1) == b""  # an idle connection is not kept
    assert [fetch(server.url)[0] for _ in range(3)] == [200, 200, 503]


@pytest.mark.slow
def test_a_low_limit_on_open_files_is_raised():
    resource = pytest.importorskip("resource")
    limits = (40, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    command = [sys.executable, "-m", "roulette", "--no-login", "--no-browser", "--port", 0]
    with Server(command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, limits)) as server:
        assert ["widget-view" in fetch(server.url)[1] for _ in range(5)] == [True] * 5
