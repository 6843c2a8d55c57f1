"""--base-url and --public-url, and what a handler makes of a proxy."""

from unittest.mock import Mock

import pytest
from tornado.httputil import HTTPHeaders, HTTPServerRequest, RequestStartLine
from tornado.web import Application, RequestHandler

from roulette.cli import main
from roulette.cli.options import read_serving_options
from roulette.errors import RouletteError
from roulette.server import capacity, tile, web
from roulette.server.listening import Misdirected
from roulette.server.options import ServerOptions


def options(*flags):
    return read_serving_options(main.make_context("roulette", list(flags)).params)[1]


def handler(server, peer="127.0.0.1", host="localhost", **headers):
    headers = HTTPHeaders({"Host": host} | {name.replace("_", "-"): value for name, value in headers.items()})
    start = RequestStartLine("GET", "/", "HTTP/1.1")
    request = HTTPServerRequest(start_line=start, headers=headers, connection=Mock())
    request.remote_ip = peer
    return RequestHandler(Application(options=server), request)


@pytest.mark.parametrize(
    ("flags", "base", "public"),
    [
        ("", "/", None),
        ("--base-url maths", "/maths/", None),
        ("--base-url //a//b", "/a/b/", None),
        ("--base-url /user/zoë@school.org/", "/user/zo%C3%AB@school.org/", None),
        ("--base-url /a%20b/{c}", "/a%20b/%7Bc%7D/", None),
        ("--public-url https://Hub.example:443/a/B", "/a/B/", "https://hub.example/a/B/"),
        ("--public-url http://hub.example:8000 --base-url /a", "/a/", "http://hub.example:8000/a/"),
    ],
)
def test_the_flags_are_tidied(flags, base, public):
    read = options(*flags.split())
    assert (read.base_url, read.public_url) == (base, public)
    assert read.url(1) == f"http://127.0.0.1:1{base}"
    assert read.shared_urls(1) == ([public] if public else [])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--base-url https://hub.example/a", "must be a path"),
        ("--base-url /a/../b", "must be a path"),
        ("--base-url /a?b", "must be a path"),
        ("--public-url hub.example", "must be an address"),
        ("--public-url https://hub.example/a --base-url /b", "must keep the path"),
    ],
)
def test_a_flag_that_could_not_work_is_refused(flags, cause):
    with pytest.raises(RouletteError, match=cause):
        options(*flags.split())


def test_only_a_proxy_on_this_machine_is_believed():
    server = ServerOptions(base_url="/a/")
    proxy = {
        "host": "hub.example",
        "X_Forwarded_For": "made up, 192.0.2.7",
        "X_Forwarded_Proto": "https,http",
    }
    near, far = handler(server, **proxy), handler(server, "192.0.2.1", **proxy)
    assert (web.visitor_address(near), web.public_url(near)) == ("192.0.2.7", "https://hub.example/a/")
    assert (web.visitor_address(far), web.public_url(far)) == ("192.0.2.1", None)
    for page, secure in ((near, True), (far, False)):
        page.set_cookie = Mock()
        web.set_cookie(page, "name", "value")
        assert (
            page.set_cookie.call_args.kwargs.items()
            >= {"path": "/a/", "httponly": True, "secure": secure}.items()
        )


@pytest.mark.parametrize(
    ("address", "counted_as"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2::", "2001:db8:1:2::/64"),
        ("2001:DB8:1:2:ffff:ffff:ffff:ffff", "2001:db8:1:2::/64"),
        ("2001:db8:1:3::1", "2001:db8:1:3::/64"),
        ("fe80::1%eth0", "fe80::/64"),
    ],
)
def test_an_ipv6_network_counts_as_one_address(address, counted_as):
    direct, proxied = handler(ServerOptions(), address), handler(ServerOptions(), X_Forwarded_For=address)
    assert web.visitor_address(direct) == web.visitor_address(proxied) == counted_as


@pytest.mark.parametrize(
    ("forwarded", "counted_as"),
    [
        ("192.0.2.7:50123", "192.0.2.7"),
        ("[2001:db8::1]:50123", "2001:db8::/64"),
        ("[2001:db8::1]", "2001:db8::/64"),
        ("unknown", "unknown"),
    ],
)
def test_a_proxys_spelling_makes_no_new_address(forwarded, counted_as):
    assert web.visitor_address(handler(ServerOptions(), X_Forwarded_For=forwarded)) == counted_as


def served(server, **request):
    return Misdirected(server).match(handler(server, **request).request) is None


def test_a_public_address_is_the_only_other_name_and_a_network_server_has_any():
    public = options("--public-url", "https://hub.example")
    assert served(public, host="hub.example") and served(public, host="127.0.0.1:8866")
    assert not served(public, host="elsewhere.example", X_Forwarded_For="192.0.2.7")
    assert not served(ServerOptions(), host="localhost.elsewhere.example")
    assert served(ServerOptions("0.0.0.0"), host="teachers-laptop.local")


def test_a_tile_answers_only_to_its_own_key(monkeypatch):
    own, other = tile.server_process(), tile.server_process()
    monkeypatch.setenv(tile.KEY_VARIABLE, own["environment"][tile.KEY_VARIABLE])
    assert served(options(), host="hub.example", **own["request_headers_override"])
    assert not served(options(), **other["request_headers_override"])
    assert not served(options())


def test_an_administrators_flags_reach_the_tile(monkeypatch):
    monkeypatch.setenv(tile.FLAGS_VARIABLE, "--neutral --table european")
    process = tile.server_process()
    assert "--neutral --table european" in " ".join(process["command"])
    assert process["launcher_entry"]["title"] == "Spinner"


def test_where_the_system_has_few_sockets_the_default_fits_them(monkeypatch):
    monkeypatch.setattr(capacity, "sockets_allowed", lambda: 512)
    pages = capacity.default_kernel_pages()
    assert pages == ServerOptions().max_visitors == 36
    assert pages * 12 + capacity.spare_sockets(pages) < 512
    assert capacity.most_connections(pages) >= pages * 7
