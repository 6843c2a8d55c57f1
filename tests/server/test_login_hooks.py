import asyncio
import re
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import msgspec
import pytest
from click.testing import CliRunner

from roulette.cli import main
from roulette.server.login_hooks import LoginHooks
from roulette.server.options import ServerOptions
from roulette.server.tile import Tile
from roulette.settings import Settings
from roulette.store.arrival import ARRIVAL_VARIABLE, Arrival
from roulette.store.logins import redeem
from tests.scripted_page import ScriptedPage

pytest_plugins = ["tests.store.people"]


@pytest.fixture
def hooks(database):
    """They are only told the host: nothing here listens."""
    made = []

    def build(host="127.0.0.1", **options):
        made.append(LoginHooks(Settings(data=str(database.path.parent)), ServerOptions(host, **options)))
        made[-1].open("", None)
        return made[-1]

    yield build
    for built in made:
        built.close()


def admit(hooks, cookie="", peer="127.0.0.1", **headers):
    request = SimpleNamespace(headers=headers, remote_ip=peer)
    page = SimpleNamespace(request=request, get_cookie=lambda name: cookie)
    return msgspec.json.decode(
        asyncio.run(hooks.admit(page, None)).environment[ARRIVAL_VARIABLE], type=Arrival
    )


def test_loopback_needs_no_invite(hooks, capsys):
    assert admit(hooks()) == Arrival(address="127.0.0.1")
    assert "Invite" not in capsys.readouterr().out


def test_beyond_loopback_the_invite_is_printed_and_headers_are_not_believed(hooks, capsys):
    open_hooks = hooks("0.0.0.0")
    (code,) = re.findall(r"Invite code for new accounts: (\S+)", capsys.readouterr().out)
    assert admit(open_hooks, peer="peer", **{"X-Forwarded-For": "made up"}) == Arrival(
        invite=code, address="peer"
    )


def test_through_a_proxy_loopback_needs_the_invite_too(hooks, capsys):
    arrival = admit(hooks(), **{"X-Forwarded-For": "made up, seen by the proxy"})
    assert arrival.invite in capsys.readouterr().out
    assert arrival.address == "seen by the proxy"


def test_only_a_live_token_is_a_login(hooks, database, login):
    token = redeem(database, login.new_ticket())
    assert admit(hooks(), token) == Arrival(login=login.id, address="127.0.0.1")
    assert admit(hooks(), "planted").login is None
    login.end()
    assert admit(hooks(), token).login is None


def test_a_damaged_file_stops_the_dashboard_at_start_up(tmp_path):
    (tmp_path / "roulette.db").write_text("not a database")
    result = CliRunner().invoke(main, ["--data", str(tmp_path), "--no-browser", "--port", "0"])
    assert result.exit_code == 1
    assert "is damaged" in result.output


def test_a_public_address_needs_the_invite_and_a_tile_does_not(hooks):
    assert admit(hooks(public_url="https://maths.example.org/")).invite
    assert not admit(hooks(tile=Tile("key", "")), **{"X-Forwarded-For": "the hub"}).invite


@pytest.mark.slow
def test_while_logins_wait_for_a_locked_database_pages_still_load(serve, database, login):
    token, ticket = redeem(database, login.new_ticket()), login.new_ticket()
    constants = {"roulette.server.login_hooks.PAGE_BUSY_SECONDS": 100}
    server = serve("--base-url", "/maths", data=database.path.parent, constants=constants)
    cookie = LoginHooks(Settings(data=str(database.path.parent)), ServerOptions()).cookie

    async def scenario(holder):
        page = ScriptedPage(server.url, {"_xsrf": "abcd", cookie: token})
        post = {"method": "POST", "body": f"_xsrf=abcd&ticket={ticket}"}
        logins = [asyncio.create_task(page.fetch("login-cookie", **post)) for _ in range(40)]
        assert (await page.fetch("alive/x")).code == 404
        await ScriptedPage(server.url, {cookie: "an old token"}).load()
        assert not any(login.done() for login in logins)
        holder.rollback()
        answers = sorted(await asyncio.gather(*logins), key=lambda answer: answer.code)
        assert [answer.code for answer in answers] == [204] + [403] * 39
        assert "Path=/maths/" in answers[0].headers["Set-Cookie"]

    with closing(sqlite3.connect(database.path)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        asyncio.run(scenario(holder))
