"""One stored game: its totals, its balance chart, and every spin with its bets."""

from collections.abc import Callable, Sequence

from roulette.play.events import Spin
from roulette.play.game import seat_title
from roulette.play.narration import prison_story
from roulette.rules.names import shown
from roulette.rules.settlement import NOTHING
from roulette.rules.table import Stakes
from roulette.store.history import PastGame
from roulette.store.history_files import ENDINGS, spin_rows
from roulette.text.dates import moment_text
from roulette.text.markup import figures
from roulette.text.messages import message
from roulette.text.numbers import number_text
from roulette.text.spreadsheet import Rows
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.accounts.listing import Captions, Cell, PagedList, net_cell
from roulette.ui.accounts.session import UserSession
from roulette.ui.charts.history import stored_balances_figure
from roulette.ui.kit.download import SpreadsheetDownload
from roulette.ui.kit.plot import Plot

SPINS_A_PAGE = 12
SPINS = Captions(message("Spins"), message("Go to spin"), message("The spin"))


def when(game: PastGame, words: Words) -> str:
    return words.of(moment_text(game.started))


def how_it_ended(game: PastGame, words: Words) -> str:
    short = game.ending == "ruin" and game.cash
    return words("Too little to bet") if short else words.of(ENDINGS[game.ending])


class PastGameScreen(kit.Box):
    def __init__(self, session: UserSession, game: PastGame, back: Callable[[], object]) -> None:
        self._session, self._game, self._words = session, game, session.context.words
        words = self._words
        self._top_ups = session.history.top_ups(game)
        title = kit.heading(words("Game {number:,}: {table}", number=game.number, table=game.rules.title))
        spins = (
            PagedList(session, SPINS, game.spins, self._rows, page=SPINS_A_PAGE)
            if game.spins
            else kit.paragraph(words("This game has no spins."))
        )
        super().__init__(
            kit.row(
                kit.button(words("All games"), back),
                kit.styled(title, "r-grow r-autofocus"),
                SpreadsheetDownload(
                    words("Download spins"), words("Spins for Excel"), session.guarded(self._file)
                ),
            ),
            kit.Box(self._summary(), kit.card(spins), classes="r-panes"),
        )

    def _summary(self) -> kit.Box:
        game, words, money = self._game, self._words, self._session.money
        totals = {
            words("Spins"): words.of(number_text(game.spins)),
            words("Start"): money(game.rules, game.start),
            words("Top-ups"): money(game.rules, game.topped_up),
            words("End"): money(game.rules, game.cash),
            words("Net"): money(game.rules, game.net, signed=True),
            words("Expected net"): money(game.rules, round(game.expected_net, 2), signed=True),
        }
        balances = self._session.history.balances(game)
        ends = ", ".join(
            f"{words.of(seat_title(name))} {money(game.rules, cash[-1])}"
            for name, cash in balances.seats.items()
        )
        summary = words(
            "Balances by spin. After the last: {ends}. Your expected balance was {expected}.",
            ends=ends,
            expected=money(game.rules, round(balances.expected[-1], 2)),
        )
        note = f"{when(game, words)}. {how_it_ended(game, words)}."
        if (sampled := len(balances.spins) - 1) < game.spins:
            note += " " + words("The chart is drawn from {sampled:,} evenly spaced spins.", sampled=sampled)
        return kit.card(
            kit.html(figures(totals)),
            Plot(
                stored_balances_figure(balances, game.rules.spec.currency, words),
                summary,
                height="24em",
            ),
            kit.paragraph(note, "r-muted"),
        )

    def _rows(self, first: int, last: int) -> list[Sequence[Cell]]:
        session, game, words = self._session, self._game, self._words
        rows: list[Sequence[Cell]] = [words("Spin,Pocket,Bets,Net,Cash").split(",")]
        was_held = NOTHING
        for spin in session.history.spins(game, first - 1, last):
            if spin.number >= first:
                pocket = spin.pocket, f"r-pocket r-{spin.colour}", words.of(shown(spin.colour))
                money = self._money(spin.net, spin.plays[0].cash)
                rows.append([spin.number, pocket, (self._bets(spin, was_held), "r-bets"), *money])
            was_held = spin.plays[0].held
        for move in session.history.last_moves(game) if last == game.spins else ():
            rows.append(
                [words("End"), "", (words.of(move.story), "r-bets"), *self._money(move.net, move.cash[0])]
            )
        return rows

    def _money(self, net: int, cash: int) -> tuple[Cell, Cell]:
        return net_cell(self._session, self._game.rules, net), self._session.money(self._game.rules, cash)

    def _bets(self, spin: Spin, was_held: Stakes) -> str:
        rules, words = self._game.rules, self._words
        bets = (
            words("{stake} on {spot}", stake=rules.money(n), spot=shown(spot))
            for spot, n in spin.bets.items()
        )
        text = ", ".join(bets) or words("None")
        if top_up := self._top_ups.get(spin.number):
            text = words("{bets}, after a top-up of {amount}", bets=text, amount=rules.money(top_up))
        prison = prison_story(rules, spin.pocket, was_held, spin.plays[0].held)
        return f"{text}. {words.of(prison)}" if prison else text

    def _file(self) -> tuple[str, Rows]:
        return f"game-{self._game.number}", spin_rows(self._session.history, self._game, self._words)
