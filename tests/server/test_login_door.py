import asyncio
import re
from types import SimpleNamespace

import msgspec
import pytest
from click.testing import CliRunner

from roulette.cli import main
from roulette.server.login_door import LoginDoor
from roulette.server.options import ServerOptions
from roulette.settings import Settings
from roulette.store.arrival import ARRIVAL_VARIABLE, Arrival
from roulette.store.logins import redeem

pytest_plugins = ["tests.store.people"]


@pytest.fixture
def door(database):
    """A door is only told the host: nothing here listens."""
    doors = []

    def build(host="127.0.0.1"):
        doors.append(LoginDoor(Settings(data=str(database.path.parent)), ServerOptions(host)))
        doors[-1].open("", None)
        return doors[-1]

    yield build
    for built in doors:
        built.close()


def admit(door, cookie="", **headers):
    request = SimpleNamespace(headers=headers, remote_ip="peer")
    page = SimpleNamespace(request=request, get_cookie=lambda name, default: cookie)
    return msgspec.json.decode(
        asyncio.run(door.admit(page, None)).environment[ARRIVAL_VARIABLE], type=Arrival
    )


def test_loopback_needs_no_invite(door, capsys):
    assert admit(door()) == Arrival(address="peer")
    assert "Invite" not in capsys.readouterr().out


def test_beyond_loopback_the_invite_is_printed_and_headers_are_not_believed(door, capsys):
    open_door = door("0.0.0.0")
    (code,) = re.findall(r"Invite code for new accounts: (\S+)", capsys.readouterr().out)
    assert admit(open_door, **{"X-Forwarded-For": "made up"}) == Arrival(invite=code, address="peer")


def test_through_a_proxy_loopback_needs_the_invite_too(door, capsys):
    arrival = admit(door(), **{"X-Forwarded-For": "made up, seen by the proxy"})
    assert arrival.invite in capsys.readouterr().out
    assert arrival.address == "seen by the proxy"


def test_only_a_live_token_is_a_login(door, database, login):
    token = redeem(database, login.new_ticket())
    assert admit(door(), token) == Arrival(login=login.id, address="peer")
    assert admit(door(), "planted").login is None
    login.end()
    assert admit(door(), token).login is None


def test_a_damaged_file_stops_the_dashboard_at_start_up(tmp_path):
    (tmp_path / "roulette.db").write_text("not a database")
    result = CliRunner().invoke(main, ["--data", str(tmp_path), "--no-browser", "--port", "0"])
    assert result.exit_code == 1
    assert "is damaged" in result.output
