"""The first screen: log in, or create an account."""

from collections.abc import Callable
from typing import Literal

import msgspec
import traitlets
from anywidget import AnyWidget

from roulette.store.accounts import MIN_PASSWORD, Accounts
from roulette.store.arrival import COOKIE_ROUTE, Arrival
from roulette.store.database import Database
from roulette.store.invites import check_invite
from roulette.store.logins import Login
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.assets import script


class LoginForm(AnyWidget):
    """The form for a name and a password.

    It sends them in one message, since a `Password` widget would hold the password in its state.
    """

    _esm = script(__file__, "login")
    texts = traitlets.Dict().tag(sync=True)
    needs_invite = traitlets.Bool().tag(sync=True)


class _Submission(msgspec.Struct):
    action: Literal["log in", "create", "enter"]
    name: str = ""
    password: str = ""
    invite: str = ""


class LoginScreen(kit.Box):
    def __init__(
        self, words: Words, database: Database, arrival: Arrival, enter: Callable[[Login], None]
    ) -> None:
        self._words, self._database, self._arrival, self._enter = words, database, arrival, enter
        self._login: Login | None = None
        self.alert = kit.Alert()
        texts = {
            "name": words("Name"),
            "password": words("Password"),
            "show": words("Show"),
            "hide": words("Hide"),
            "invite": words("Invite code"),
            "inviteHint": words("Only for a new account"),
            "logIn": words("Log in"),
            "create": words("Create account"),
        }
        self.form = LoginForm(
            texts=texts, needs_invite=bool(arrival.invite), _dom_classes=("r-login", "r-autofocus")
        )
        self.form.on_msg(self._receive)
        hint = words(
            "New here? Choose a name and a password of {least} characters or more.", least=MIN_PASSWORD
        )
        super().__init__(
            kit.heading(words("Welcome")),
            kit.paragraph(self._words("No real money is used here. Every game is kept under your name.")),
            self.form,
            self.alert,
            kit.paragraph(hint, "r-muted"),
            classes="r-column r-card r-narrow r-welcome",
        )

    def _receive(self, _: object, content: object, __: object) -> None:
        try:
            message = msgspec.convert(content, _Submission)
        except msgspec.ValidationError:
            return
        if message.action == "enter":  # the browser has its cookie
            login, self._login = self._login, None
            if login:
                self._enter(login)
            return
        reply = {}
        with self.alert.catching(self._words):
            self._login = self._prove(message)
            reply = {"ticket": self._login.new_ticket(), "route": COOKIE_ROUTE}
        self.form.send(reply)

    def _prove(self, message: _Submission) -> Login:
        accounts = Accounts(self._database)
        if message.action == "log in":
            return accounts.log_in(message.name, message.password)
        if self._arrival.invite:
            check_invite(self._database, self._arrival.invite, message.invite, self._arrival.address)
        return accounts.create(message.name, message.password)
