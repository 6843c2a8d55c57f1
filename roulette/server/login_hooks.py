"""The dashboard's hooks: the login cookie, and the invite code for visitors from other machines."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tornado.web import RequestHandler

from roulette.server.hooks import ServerHooks
from roulette.server.kernel_routes import BROWSER_COOKIE
from roulette.server.options import ServerOptions
from roulette.server.visitors import Admission, Visitors
from roulette.server.web import is_proxied, set_cookie, visitor_address
from roulette.settings import Settings
from roulette.store.arrival import COOKIE_ROUTE, Arrival
from roulette.store.database import PAGE_BUSY_SECONDS, Database, StorageError
from roulette.store.invites import new_invite
from roulette.store.logins import LoggedOut, login_of, redeem
from roulette.store.throttle import digest
from roulette.text.messages import message


class LoginHooks(ServerHooks):
    kernel_modules = ("roulette.ui.app", "roulette.ui.accounts.lobby")

    def __init__(self, settings: Settings, options: ServerOptions) -> None:
        # Two connections, so that pages still load while a login waits to write.
        self.database = Database(settings.data, busy_seconds=PAGE_BUSY_SECONDS)
        self.database.check()
        self._reader = Database(settings.data, busy_seconds=PAGE_BUSY_SECONDS)
        # And threads of its own, so that logins that wait take none from the pages.
        self.writers = ThreadPoolExecutor(thread_name_prefix="login")
        # Browsers share cookies between ports, so two servers' databases need two names.
        self.cookie = f"roulette-{digest(str(self.database.path)).hex()[:8]}"
        self._tile = bool(options.tile)
        self._shared = bool(options.public_url) or not options.loopback
        self._words = settings.words
        self._plain_http = self._shared and not (
            options.loopback and options.public_origin.startswith("https:")
        )
        self._invite: str | None = None

    def routes(self) -> list[tuple[Any, ...]]:
        return [("/" + COOKIE_ROUTE.lstrip("/"), CookieHandler, {"hooks": self})]

    def open(self, url: str, visitors: Visitors) -> str:
        self._say(message("Accounts and games are kept in {path}", path=self.database.path))
        if self._shared:
            self._announced_invite()
        if self._plain_http:
            self._say(message("Plain HTTP is for a network that you trust. On any other, put TLS in front."))
        return url

    async def admit(self, page: RequestHandler, visitors: Visitors) -> Admission:
        # Through a proxy, a server on loopback is as open as any other. A tile has one user.
        open_to_others = (self._shared or is_proxied(page.request)) and not self._tile
        token = page.get_cookie(self.cookie)
        arrival = Arrival(
            login=await asyncio.to_thread(login_of, self._reader, token) if token else None,
            invite=self._announced_invite() if open_to_others else None,
            address=visitor_address(page),
        )
        if not arrival.login:
            return Admission(arrival.to_environment(), outline="bar")
        return Admission(arrival.to_environment(), login=token, outline="table")

    def close(self) -> None:
        self.writers.shutdown(cancel_futures=True)
        self.database.close()
        self._reader.close()

    def _announced_invite(self) -> str:
        if self._invite is None:
            self._invite = new_invite()
            self._say(message("Invite code for new accounts: {code}", code=self._invite))
        return self._invite

    def _say(self, text: str) -> None:
        print(self._words.of(text), flush=True)


class CookieHandler(RequestHandler):
    """Swaps the ticket of a page that has just logged in for a cookie that no script can read."""

    def initialize(self, hooks: LoginHooks) -> None:
        self._hooks = hooks

    async def post(self) -> None:
        self.check_xsrf_cookie()  # Voilà does not turn this on for the whole application
        hooks, ticket = self._hooks, self.get_body_argument("ticket", "")
        try:
            token = await asyncio.get_running_loop().run_in_executor(
                hooks.writers, redeem, hooks.database, ticket, self.get_cookie(hooks.cookie, "")
            )
        except (LoggedOut, StorageError) as error:
            return self.set_status(403 if isinstance(error, LoggedOut) else 503)
        set_cookie(self, hooks.cookie, token)
        self.settings["visitors"].note_login(self.get_cookie(BROWSER_COOKIE, ""), token)
        self.set_status(204)
