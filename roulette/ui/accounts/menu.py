"""The menu: play, resume, previous games, log out."""

from collections.abc import Callable
from typing import NamedTuple

from roulette.store.history import PastGame
from roulette.ui import kit
from roulette.ui.accounts.record_page import RecordPage
from roulette.ui.accounts.session import UserSession


class MenuActions(NamedTuple):
    play: Callable[[], object]
    resume: Callable[[], object]
    history: Callable[[], object]
    log_out: Callable[[], object]


class MenuPage(RecordPage):
    def __init__(self, session: UserSession, spinning: Callable[[], bool], actions: MenuActions) -> None:
        super().__init__(session, spinning)
        self._actions = actions

    def show_records(self) -> None:
        session, actions = self._session, self._actions
        count, game = session.history.count(), session.history.open_game()
        words = session.context.words
        play = (
            words("Start afresh. The game in hand then counts as left.")
            if game
            else words("Choose a table and sit down.")
        )
        kept = (
            words.plural(
                "{count} game kept, with every spin.", "{count:,} games kept, with every spin.", count
            )
            if count
            else words("None yet.")
        )
        entries = [
            self._entry(
                words("Resume"), self._standing(game), actions.resume, "r-primary" if game else "r-off"
            ),
            self._entry(words("Play"), play, actions.play, "" if game else "r-primary"),
        ]
        self.show(
            kit.card(
                kit.styled(kit.heading(words("Hello, {name}", name=session.login.name)), "r-autofocus"),
                *(entries if game else reversed(entries)),
                self._entry(words("Previous games"), kept, actions.history),
                self._entry(
                    words("Log out"), words("Your games will be here next time."), actions.log_out, "r-quiet"
                ),
                classes="r-narrow r-menu",
            )
        )

    def _entry(self, text: str, note: str, action: Callable[[], object], classes: str = "") -> kit.Box:
        return kit.row(
            kit.button(text, self._session.guarded(action), classes), kit.paragraph(note, "r-muted r-grow")
        )

    def _standing(self, game: PastGame | None) -> str:
        words = self._session.context.words
        if game is None:
            return words("No game is waiting.")
        values = {"cash": game.rules.money(game.cash), "table": game.rules.title}
        return words.plural(
            "{cash} at the {table} table, after {count} spin.",
            "{cash} at the {table} table, after {count:,} spins.",
            game.spins,
            **values,
        )
