"""`Lobby`: the whole page. Each screen is made only once the visitor may see it, and closed after."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from roulette.errors import RouletteError
from roulette.rules.table import Rules
from roulette.store.arrival import Arrival
from roulette.store.database import PAGE_BUSY_SECONDS, Database, StorageError
from roulette.store.logins import LoggedOut, Login
from roulette.ui import kit
from roulette.ui.accounts.disclaimer import DisclaimerScreen
from roulette.ui.accounts.history import HistoryPage
from roulette.ui.accounts.login import LoginScreen
from roulette.ui.accounts.menu import MenuActions, MenuPage
from roulette.ui.accounts.session import UserSession
from roulette.ui.accounts.stored_game import StoredGameScreen
from roulette.ui.context import Context
from roulette.ui.kit.shell import Shell
from roulette.ui.pages import study_pages

WATCH_SECONDS = 3


class Lobby(Shell):
    def __init__(self, context: Context) -> None:
        super().__init__(context, whole_page=True)
        self.offer_languages(context.words, unsaved=".r-lab, .r-fairness")
        self._context, self._words = context, context.words
        self._arrival = Arrival.from_environment() or Arrival()
        self._login: Login | None = None
        self._table: StoredGameScreen | None = None
        self._alert = kit.styled(kit.Alert(), "r-notice")
        self.children = (*self.children[:-1], self._alert, self.body)
        with self._alert.catching(self._words):
            self._database = Database(context.settings.data, busy_seconds=PAGE_BUSY_SECONDS)
            try:
                login = Login.get(self._database, self._arrival.login or 0)
            except LoggedOut:
                self._show_login()
            else:
                self._enter(login)

    def _show_login(self) -> LoginScreen:
        if self._table:
            kit.close_tree(self._table)  # the shell closes only pages that were opened
        self._login = self._table = None
        self.corner.show()
        screen = LoginScreen(self._words, self._database, self._arrival, self._enter)
        self.show_screen(screen)
        return screen

    def _enter(self, login: Login) -> None:
        self._login = login
        self.corner.show(kit.paragraph(login.name, "r-who"))
        session = UserSession(self._context, login, self._report)
        session.guarded(partial(self._welcome, session))()
        self._watch(login)

    def _welcome(self, session: UserSession) -> None:
        if not session.login.accepted_disclaimer:
            self.show_screen(
                DisclaimerScreen(session, partial(self._accept, session), partial(self._log_out, session))
            )
            return
        table = self._show_pages(session)
        if table.catch_up(or_just_ended=True).game:  # a refresh mid-game
            self.turn_to(self._words("Table"))

    def _accept(self, session: UserSession, rules: Rules) -> None:
        session.login.accept_disclaimer()
        self._show_pages(session, rules)

    def _show_pages(self, session: UserSession, rules: Rules | None = None) -> StoredGameScreen:
        history, table_tab = partial(self.turn_to, self._words("History")), self._words("Table")
        table = StoredGameScreen(session, [(self._words("Previous games"), history)], rules)

        def go_to_table(prepare: Callable[[], object]) -> None:
            prepare()
            self.turn_to(table_tab)

        actions = MenuActions(
            partial(go_to_table, table.set_up),
            partial(go_to_table, table.resume),
            history,
            partial(self._log_out, session),
        )
        self.show_pages(
            {
                self._words("Menu"): partial(MenuPage, session, table.spinning, actions),
                table_tab: lambda: table,
                self._words("History"): partial(HistoryPage, session, table.spinning),
                **study_pages(self._context),
            }
        )
        self._table = table
        return table

    def turn_to(self, name: str) -> None:
        self._report(None)
        if self._still_logged_in():
            super().turn_to(name)

    def _log_out(self, session: UserSession) -> None:
        session.login.end()
        self._show_login()

    def _report(self, error: RouletteError | None) -> None:
        alert = self._show_login().alert if isinstance(error, LoggedOut) else self._alert
        alert.text = self._words.of(error) if error else ""

    def _still_logged_in(self) -> bool:
        try:
            with suppress(StorageError):  # whatever next needs the store will say so
                if self._login:
                    self._login.require()
        except LoggedOut as error:
            self._report(error)
        return self._login is not None

    def _watch(self, login: Login) -> None:
        """Clears the page soon after a logout elsewhere, even if nobody touches it."""
        if self._login is login and self._still_logged_in():
            kit.later(WATCH_SECONDS, partial(self._watch, login))
