"""What any handler needs in order to work under a base URL and behind a proxy."""

import gzip
import re
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler

from roulette.languages import words_for_browser
from roulette.server.options import ServerOptions, is_loopback
from roulette.text.catalogues import ENGLISH
from roulette.text.words import Words

LANGUAGE_COOKIE = "roulette-language"
_PROXY_HEADERS = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Forwarded")
_ADDRESS_WITH_PORT = re.compile(r"^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$")  # as some proxies write it


def path_to(page: RequestHandler, route: str = "") -> str:
    """For a link or a redirect: `route` under the base URL."""
    return _options(page).base_url + route.lstrip("/")


def students_words(request: RequestHandler, teachers: Words) -> Words:
    """By the menu's cookie, or else by the browser. A page's connection says what the page is in.

    Some browsers send no Accept-Language for a websocket, and another tab may have changed the cookie.
    """
    of_page = request.get_query_argument("language", None)
    if of_page is None:
        accepted = request.request.headers.get("Accept-Language", "")
        words = words_for_browser(teachers, accepted, request.get_cookie(LANGUAGE_COOKIE) or "")
    else:
        words = words_for_browser(Words(teachers.neutral, ENGLISH), of_page) if of_page else teachers
    return teachers if words.language_in_force == teachers.language_in_force else words


def write_packed(page: RequestHandler, content_type: str, packed: bytes, caching: str) -> None:
    """Sends gzipped text as it is, or unpacked for a client that cannot take it."""
    page.set_header("Content-Type", f"{content_type}; charset=utf-8")
    page.set_header("Cache-Control", caching)
    if takes_gzip := "gzip" in page.request.headers.get("Accept-Encoding", ""):
        page.set_header("Content-Encoding", "gzip")
    page.write(packed if takes_gzip else gzip.decompress(packed))


def set_cookie(page: RequestHandler, name: str, value: str, days: int | None = None) -> None:
    """A cookie that no script can read, for this server's path alone."""
    secure = page.request.headers.get("Origin", "").startswith("https:") or _scheme(page) == "https"
    page.set_cookie(
        name, value, expires_days=days, path=path_to(page), httponly=True, samesite="Lax", secure=secure
    )


def is_proxied(request: HTTPServerRequest) -> bool:
    """Only a proxy on this machine is believed: anyone else can write these headers."""
    return is_loopback(request.remote_ip or "") and any(name in request.headers for name in _PROXY_HEADERS)


def visitor_address(page: RequestHandler) -> str:
    """What limits are counted by: where the request came from, as the nearest proxy saw it if there is one.

    One IPv6 device may take any address in its /64, so that whole network counts as one address.
    """
    given = _forwarded(page, "For", -1)[:60] or page.request.remote_ip or ""
    try:
        address = ip_address(_ADDRESS_WITH_PORT.sub(r"\1\2", given))
    except ValueError:  # a proxy may say "unknown"
        return given
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)


def public_url(page: RequestHandler) -> str | None:
    """The front page's address beyond a proxy: the flag's, or else the one that this request came by."""
    options = _options(page)
    if options.public_url or not is_proxied(page.request):
        return options.public_url
    return f"{_scheme(page)}://{page.request.host}{options.base_url}"


def _scheme(page: RequestHandler) -> str:
    if not is_proxied(page.request):
        return "http"
    secure = _forwarded(page, "Proto", 0) == "https" or urlsplit(_options(page).public_url).scheme == "https"
    return "https" if secure else "http"


def _forwarded(page: RequestHandler, what: str, place: int) -> str:
    header = page.request.headers.get(f"X-Forwarded-{what}", "") if is_proxied(page.request) else ""
    return header.split(",")[place].strip()


def _options(page: RequestHandler) -> ServerOptions:
    options: ServerOptions = page.settings["options"]
    return options
