"""Previous games: the list, and the lifetime chart."""

from collections.abc import Sequence

from roulette.store.history_files import game_rows
from roulette.text.markup import figures
from roulette.text.messages import message, numeric
from roulette.text.numbers import number_text
from roulette.text.spreadsheet import Rows
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.accounts.listing import Captions, Cell, PagedList, net_cell
from roulette.ui.accounts.past_game import PastGameScreen, how_it_ended, when
from roulette.ui.accounts.record_page import RecordPage
from roulette.ui.charts.history import lifetime_figure
from roulette.ui.kit.download import SpreadsheetDownload
from roulette.ui.kit.plot import Plot

GAMES_A_PAGE = 10
GAMES = Captions(message("Games"), message("Go to game"), message("The game"), message("Open game"))


class HistoryPage(RecordPage):
    def show_records(self, first: int | None = None) -> None:
        session, words = self._session, self._session.context.words
        count = session.history.count()
        if not count:
            self.say(
                words("No games yet"), words("Every game that you play will be kept here, finished or not.")
            )
            return
        self._listing = PagedList(
            session,
            GAMES,
            count,
            self._rows,
            page=GAMES_A_PAGE,
            first=first or count,
            on_open=self._show_game,
        )
        download = SpreadsheetDownload(
            words("Download CSV"), words("Games for Excel"), session.guarded(self._file)
        )
        title = kit.row(kit.styled(kit.heading(words("Previous games")), "r-grow r-autofocus"), download)
        hint = kit.paragraph(words("Open a game by its number to see its spins and bets."), "r-muted")
        self.show(
            kit.Box(kit.card(title, self._listing, hint), self._lifetime(), classes="r-panes r-wide-left")
        )

    def _show_game(self, number: int) -> None:
        first = self._listing.first
        back = self._session.guarded(lambda: self.show_records(first))
        self.show(PastGameScreen(self._session, self._session.history.game(number), back))

    def _rows(self, first: int, last: int) -> list[Sequence[Cell]]:
        session, words = self._session, self._session.context.words
        headings = words("No.,When,Table,Spins,Start,Top-ups,End,Net,How it ended").split(",")
        return [headings] + [
            [
                *(
                    game.number,
                    when(game, words),
                    words.of(game.rules.title),
                    words.of(number_text(game.spins)),
                ),
                *(session.money(game.rules, amount) for amount in (game.start, game.topped_up, game.cash)),
                *(net_cell(session, game.rules, game.net), how_it_ended(game, words)),
            ]
            for game in session.history.games(first, last)
        ]

    def _lifetime(self) -> kit.Box:
        lifetime, words = self._session.history.lifetime(), self._session.context.words
        net, expected = _signed(lifetime.net[-1], 0, words), _signed(lifetime.expected[-1], 2, words)
        luck = _signed(lifetime.net[-1] - lifetime.expected[-1], 2, words)
        summary = words("Your net by games played: {net}, against {mean} expected.", net=net, mean=expected)
        note = words(
            "The expected net is what your own bets return on average; the rest is luck. "
            "Top-ups are not winnings, and every currency counts alike."
        )
        return kit.card(
            kit.heading(words("Lifetime")),
            kit.html(figures({words("Your net"): net, words("Expected net"): expected, words("Luck"): luck})),
            Plot(lifetime_figure(lifetime, words), summary),
            kit.paragraph(note, "r-muted"),
        )

    def _file(self) -> tuple[str, Rows]:
        session = self._session
        return "games", game_rows(session.history, session.login.name, session.context.words)


def _signed(amount: float, digits: int, words: Words) -> str:
    return words.of(numeric(f"{amount:+,.{digits}f}".replace("-", "−"))) if round(amount, digits) else "0"
