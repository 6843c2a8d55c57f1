"""`TableView`: a lesson's game as HTML, with the layout and the classes of the table in ui/table/."""

from functools import lru_cache

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.game.state import TableState
from roulette.lessons.blocks.wheel import wheel
from roulette.play.game import Game
from roulette.text.markup import Attribute, Content, Markup, tag
from roulette.text.messages import message
from roulette.text.numbers import number_text
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.table import commentary
from roulette.ui.table.board import board, chip_values, hints
from roulette.ui.table.history import totals
from roulette.ui.table.players import chips_at_table, seat_cards
from roulette.ui.table.pockets import recent_numbers
from roulette.ui.table.spinning import QUICK_SECONDS, SPIN_SECONDS, wheel_result

# Each goes through every spot of the table, and is the same for a whole class.
_about, _board, _hints = lru_cache(16)(commentary.about), lru_cache(16)(board), lru_cache(200)(hints)


class TableView:
    """`game` is the one that `state` shows, so while the wheel turns only the wheel is told the result.

    The browser keeps the Amount and the switches (`data_keep`), so that a late reply cannot set them back.
    """

    def __init__(self, game: Game, state: TableState, words: Words) -> None:
        self.game, self.state, self.words = game, state, words
        self.rules, self.history, self.turning = game.rules, state.shown.game.history, bool(state.coming)

    def html(self) -> Markup:
        game, words = self.game, self.words
        seats = {"name": words("Players"), "seats": seat_cards(game, words)}
        middle = self._scores() if game.over else self._top_up() if game.needs_top_up else self._betting()
        felt_side = plain.column(
            controls.scripted("r-seats", seats, "r-seats"), middle, classes="r-felt-side"
        )
        return tag("div", self._heading(), self._wheel_side(), felt_side, self._ledger(), classes="r-table")

    def _heading(self) -> Markup:
        words, preferences = self.words, self.state.preferences
        switches = plain.row(
            plain.switch(words("Sound"), "sound", preferences.sound),
            plain.switch(words("Quick spin"), "quick", preferences.quick),
            classes="r-switches",
            data_keep=True,
        )
        exits = plain.row(
            controls.button(words("New game"), "new game", "r-quiet", off=self.turning),
            controls.button(words("Leave table"), "leave", "r-quiet", off=self.turning),
            data_key=f"exits {self.state.asking}",
        )
        about = tag("div", _about(self.rules, words), classes="r-about")
        betting = not (self.game.over or self.game.needs_top_up)
        return plain.row(about, switches, betting and [exits, self._question()], classes="r-table-heading")

    def _question(self) -> Markup | None:
        """Before a step that cannot be undone. It has a row of its own, so no second click can answer it.

        The button that asked gets a new key and so is drawn afresh, which sends the focus to Cancel.
        """
        words = self.words
        if not self.state.asking:
            return None
        question, yes = (
            (words("End this game for good? It cannot be resumed."), words("Yes, leave"))
            if self.state.asking == "leave"
            else (words("Starting a new game ends the one in hand."), words("Start game"))
        )
        answers = plain.row(
            controls.button(words("Cancel"), "cancel", data_takes_focus=True),
            controls.button(yes, "yes", "r-danger"),
        )
        return plain.row(
            tag("p", question),
            answers,
            classes="r-game-question",
            role="alertdialog",
            aria_label=question,
            data_key="question",
        )

    def _wheel_side(self) -> Markup:
        rules, words, state = self.rules, self.words, self.state
        latest = state.coming or state.shown
        pockets = latest.game.history.recent
        result = wheel_result(rules, words, pockets[0], latest.net, latest.undecided) if pockets else {}
        seconds = (QUICK_SECONDS if state.preferences.quick else SPIN_SECONDS) if self.turning else 0
        news = state.shown.news or ("" if self.game.over else message("Place a bet, then spin."))
        status = "" if self.turning else words.of(commentary.status(self.game, self.history, news))
        return plain.column(
            wheel(rules, words, result, latest.game.spins, seconds, into_view=True),
            tag("div", status, classes="r-status", role="status"),
            recent_numbers(rules, self.history.recent, words),
            classes="r-wheel-side",
        )

    def _betting(self) -> Markup:
        game, words, recent = self.game, self.words, self.history.recent
        felt = {
            "board": _board(self.rules, words),
            "hints": _hints(self.rules, self.state.preferences.amount, words),
            "chips": chips_at_table(game, words),
            "winner": recent[0] if recent and not self.turning else "",
            "locked": self.turning,
        }
        moves = plain.row(
            self._move(words.of(commentary.UNDO), "undo", "undo", "r-repeats"),
            self._move(words("Clear"), "clear", "undo"),
            self._move(words("Rebet"), "rebet", "rebet"),
            self._move(
                words("Spin"),
                "spin",
                "spin",
                "r-primary r-spin r-key-s",
                title=words("The S key spins too"),
                aria_keyshortcuts="S",
                data_takes_focus=True,
            ),
            classes="r-moves",
        )
        forecast = tag("div", commentary.forecast(game, words), classes="r-forecast", aria_live="polite")
        repeats = (
            self._move(words("{times:,} times", times=times), "repeat", "repeat", value=place)
            for place, times in enumerate(commentary.REPEATS)
        )
        return plain.column(
            controls.scripted("r-felt", felt),
            plain.row(self._rack(), moves, controls.alert("r-refusal"), forecast, classes="r-controls"),
            plain.row(tag("p", words("Repeat this bet"), classes="r-muted"), repeats, classes="r-repeat"),
            classes="r-betting",
            data_key="betting",
        )

    def _move(self, label: str, action: str, check: str, classes: str = "", **more: Attribute) -> Markup:
        """`check` names the refusal of `Game` that greys the button out."""
        off = self.turning or self.game.refusal(check) is not None
        return plain.button(label, classes, on=None, off=off, data_action=action, **more)

    def _rack(self) -> Markup:
        """felt.element.js works the chips and Zoom."""
        rules, words, amount = self.rules, self.words, self.state.preferences.amount
        chips = (
            plain.button(words.of(number_text(value)), on=value == amount, data_chip=value)
            for value in chip_values(rules)
        )
        classes = "r-amount" + " r-hidden" * (rules.max_bet == rules.chip)
        return plain.row(
            plain.row(chips, classes="r-chip-values"),
            plain.field(
                words("Amount"), "amount", str(amount), classes, inputmode="numeric", data_on_input="amount"
            ),
            plain.button(words("Zoom"), "r-quiet r-zoom", on=False),
            classes="r-rack",
            data_keep=True,
        )

    def _top_up(self) -> Markup:
        words, cash = self.words, str(self.rules.bankroll)
        title, offer = commentary.top_up_offer(self.game, words)
        form = plain.row(
            plain.field(words("Top-up amount"), "top-up", cash, inputmode="numeric", data_on_enter="top up"),
            controls.button(words("Top up"), "top up"),
            controls.button(words("Leave"), "leave"),
            classes="r-form",
            data_key=f"form {self.state.asking}",
        )
        heading = tag("h2", title, tabindex=-1, data_takes_focus=not self.state.asking)
        said = heading, tag("p", offer, classes="r-lead")
        return _card("top-up", plain.column(said, form, self._question(), controls.alert()))

    def _scores(self) -> Markup:
        game, words = self.game, self.words
        story = plain.column(
            tag("h2", words("Game over"), tabindex=-1, data_takes_focus=True),
            tag("div", commentary.final_words(game, self.history, words)),
            plain.row(controls.button(words("New game"), "new game", "r-primary")),
            controls.alert(),
        )
        return _card("scores", story, commentary.final_scores(game, words))

    def _ledger(self) -> Markup:
        game, words, maths = self.game, self.words, self.state.preferences.maths
        tabs = controls.choices([words("Balances"), words("The maths")], "ledger", int(maths))
        main = (
            tag("div", commentary.working(game, words), classes="r-working", data_key="maths")
            if maths
            else controls.chart(self.history.chart(game, words), self.history.finding(game, words), "100%")
        )
        return tag(
            "div",
            plain.column(tabs, totals(game, words), classes="r-ledger-side"),
            plain.column(main, classes="r-ledger-main"),
            classes="r-card r-ledger",
        )


def _card(key: str, *content: Content) -> Markup:
    """It takes the layout's place."""
    return plain.column(content, classes="r-card r-ending", data_key=key)
