"""A kernel that is started ahead of time knows nothing of any visitor, and never serves two."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from roulette.store.arrival import ARRIVAL_VARIABLE
from tests.harness import wait_until
from tests.kernels import kernel_id, kernel_processes, spare_kernel
from tests.scripted_page import ScriptedPage

pytest_plugins = ["tests.store.people"]
pytestmark = pytest.mark.slow
AT_ONCE = {"roulette.server.visitors.SPARE_AFTER_SECONDS": 0}


def load(server, path=""):
    return asyncio.run(ScriptedPage(server.url).load(path))


def test_a_spare_is_handed_to_one_visitor_and_the_next_knows_nothing_of_them(serve, database, login):
    server = serve(data=database.path.parent, constants=AT_ONCE)
    first = wait_until(lambda: spare_kernel(server))
    blank = first.environ()

    async def scenario():
        stranger = ScriptedPage(server.url, headers={"X-Forwarded-For": "192.0.2.7"})
        with pytest.raises(Exception, match="404"):
            await stranger.connect(kernel_id(first))
        await stranger.open("?first-visitors-query")
        assert stranger.kernel_id == kernel_id(first)
        # The kernel was told that this visitor needs an invite code, and the visitor was not told the code.
        invite = server.printed(r"Invite code for new accounts: (\S+)")[1]
        assert "Invite code" in str(stranger.widgets)
        assert invite not in stranger.html + str(stranger.received)

        body = f"_xsrf={stranger.cookies['_xsrf']}&ticket={login.new_ticket()}"
        assert (await stranger.fetch("login-cookie", method="POST", body=body)).code == 204
        for cookies in (stranger.cookies, {}):
            spare = await asyncio.to_thread(wait_until, lambda: spare_kernel(server))
            assert spare.environ() == blank
            page = await ScriptedPage(server.url, cookies).open()
            assert page.kernel_id == kernel_id(spare)
            assert (login.name in str(page.widgets)) == (cookies is stranger.cookies)

    assert ARRIVAL_VARIABLE not in blank
    asyncio.run(scenario())


def test_visitors_who_come_together_have_a_kernel_each_and_a_used_one_ends(serve):
    server = serve("--no-login", constants=AT_ONCE)
    spare = wait_until(lambda: spare_kernel(server))
    spares_id = kernel_id(spare)
    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(load, [server] * 3))
    assert len({page.kernel_id for page in pages}) == 3
    (taker,) = (page for page in pages if page.kernel_id == spares_id)
    asyncio.run(taker.fetch(f"voila/api/shutdown/{spares_id}", method="POST", body=""))
    wait_until(lambda: not spare.is_running())
    kernels = wait_until(lambda: len(found := kernel_processes(server)) == 3 and found)
    assert server.stop() == 0
    assert not any(kernel.is_running() for kernel in kernels)


def test_a_spare_that_has_died_is_not_handed_out_and_is_replaced(serve):
    server = serve("--no-login", constants=AT_ONCE)
    spare = wait_until(lambda: spare_kernel(server))
    dead_id = kernel_id(spare)
    spare.kill()
    wait_until(lambda: not spare_kernel(server))
    page = load(server)
    assert page.kernel_id != dead_id and "widget-view" in page.html
    assert kernel_id(wait_until(lambda: spare_kernel(server))) != page.kernel_id
    assert server.output.splitlines()[1:] == []


def test_a_kernel_that_cannot_be_told_of_its_visitor_runs_no_cell(serve):
    server = serve("--no-login", constants={"roulette.server.visitors.VISIT_VARIABLE": "no=such name"})
    html = asyncio.run(ScriptedPage(server.url).fetch()).body.decode()
    assert "widget-view" not in html and 'id="jupyter-config-data"' not in html
    wait_until(lambda: not server.kernels())
