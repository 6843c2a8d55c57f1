"""`Table`: one game on screen. It asks `Game` for every move, and shows the answer."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets as widgets

from roulette.play.game import Game
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.table import commentary
from roulette.ui.table.chips import ChipRack
from roulette.ui.table.commentary import REPEATS
from roulette.ui.table.ending import leave_button, scores_card, top_up_card
from roulette.ui.table.felt import Felt
from roulette.ui.table.history import History
from roulette.ui.table.ledger import BalancePanel
from roulette.ui.table.players import chips_at_table, seat_cards
from roulette.ui.table.pockets import recent_numbers
from roulette.ui.table.seats import Seats
from roulette.ui.table.spinning import QUICK_SECONDS, SPIN_SECONDS
from roulette.ui.table.wheel import Wheel

Action = tuple[str, Callable[[], object]]


class Table(kit.Box):
    """`next_steps` are the buttons of the end screen. The first, for a new game, is always on show."""

    def __init__(
        self, game: Game, words: Words, next_steps: Sequence[Action], sound: bool = True, quick: bool = False
    ) -> None:
        self.game, self._words, self._next_steps = game, words, next_steps
        self._history = History.of(game)
        self.wheel = Wheel(game.rules, words)
        self.felt = Felt(game.rules, words, self._bet, lambda typed: self._rack.choose(typed))
        self.sound = kit.remembered(kit.switch(words("Sound"), sound, self._set_sound), "sound")
        self.quick = kit.remembered(kit.switch(words("Quick spin"), quick), "quick-spin")
        self._status = kit.styled(kit.Announcer(), "r-status")
        self._bet_alert, self._card_alert = kit.styled(kit.Alert(), "r-refusal"), kit.Alert()
        self._recent = kit.html()
        self._seats = kit.styled(Seats(name=words("Players")), "r-seats")
        self._forecast = kit.html(classes="r-forecast r-live")
        self._rack: ChipRack = ChipRack(game.rules, self.felt.price, words)
        self._ledger = BalancePanel(words)
        self._buttons: list[tuple[widgets.Button, str]] = []
        self._card = kit.column()
        self._betting = kit.column(self.felt, self._controls(), self._repeats(), classes="r-betting")
        left = kit.column(self.wheel, self._status, self._recent, classes="r-wheel-side")
        right = kit.column(self._seats, self._betting, self._card, self._card_alert, classes="r-felt-side")
        super().__init__(self._heading(), left, right, self._ledger, classes="r-table")
        self._set_sound()
        if spins := game.spins:
            was_held = spins[-2].plays[0].held if len(spins) > 1 else {}
            self.wheel.show(spins[-1].pocket)
            self._reveal(commentary.spin_outcome(game, spins[-1], was_held).news)
        else:
            self._reveal(message("Place a bet, then spin."))

    def _heading(self) -> kit.Box:
        words = self._words
        about = commentary.about(self.game.rules, words)
        text, new_game = self._next_steps[0]
        self._exit = leave_button(
            words("Leave table"), words, partial(self._try, self._leave), "r-quiet r-move"
        )
        self._buttons.append((self._exit.button, "leave"))
        self._exits = kit.row(
            kit.button(text, lambda: self.wheel.spinning or new_game(), "r-quiet r-move"),
            self._exit,
        )
        return kit.row(
            kit.html(about, "r-about"), self.sound, self.quick, self._exits, classes="r-table-heading"
        )

    def _controls(self) -> kit.Box:
        game = self.game
        spin = self._button(self._words("Spin"), self._spin, "spin", "r-primary r-spin r-key-s")
        spin.tooltip = self._words("The S key spins too")
        moves = kit.row(
            self._button(self._words.of(commentary.UNDO), game.undo, "undo", "r-repeats"),
            self._button(self._words("Clear"), game.clear, "undo"),
            self._button(self._words("Rebet"), game.rebet, "rebet"),
            spin,
            classes="r-moves",
        )
        return kit.row(self._rack, moves, self._bet_alert, self._forecast, classes="r-controls")

    def _repeats(self) -> kit.Box:
        buttons = [
            self._button(self._words("{times:,} times", times=times), partial(self._repeat, times), "repeat")
            for times in REPEATS
        ]
        return kit.row(kit.paragraph(self._words("Repeat this bet"), "r-muted"), *buttons, classes="r-repeat")

    def _button(self, text: str, move: Callable[[], object], check: str, classes: str = "") -> widgets.Button:
        """`check` names the refusal of `Game` that greys the button out."""
        button = kit.button(text, partial(self._try, move), f"r-move {classes}")
        self._buttons.append((button, check))
        return button

    def _try(self, move: Callable[[], object]) -> None:
        # The game is already past a spin that the screen must not give away.
        if self.wheel.spinning:
            return
        alert = self._card_alert if self._card.children else self._bet_alert
        with alert.catching(self._words):
            move()
            if not self.wheel.spinning:
                self._show_chips()

    def _bet(self, bet: str) -> None:
        self._try(lambda: self.game.bet(bet, self._rack.amount))

    def _spin(self) -> None:
        was_held = self.game.held
        pocket, net, undecided, news = commentary.spin_outcome(self.game, self.game.spin(), was_held)
        self._exit.cancel()
        kit.set_available(self._exit.button, False)
        self._status.text = ""
        with self.felt.hold_sync():
            self.felt.locked, self.felt.winner = True, ""
        self.add_class("r-busy")
        # The wheel is told last: any change that reached the page while it turned would cost it frames.
        seconds = QUICK_SECONDS if self.quick.value else SPIN_SECONDS
        self.wheel.spin(pocket, lambda: self._reveal(news), net, seconds, undecided=undecided)

    def _repeat(self, times: int) -> None:
        was_held = self.game.held
        spins = self.game.repeat(times)
        pocket, net, undecided, news = commentary.repeat_outcome(self.game, spins, was_held, times)
        self.wheel.show(pocket, net, undecided=undecided)
        self.wheel.bring_into_view()  # on a phone, the result is a long way above the button
        self._reveal(news)

    def _leave(self) -> None:
        self.game.leave()
        self._reveal("")

    def _top_up(self, typed: str) -> None:
        def top_up() -> None:
            self.game.top_up(kit.typed_number(typed, message("A top-up"), self._words))
            self._reveal(message("You have {cash}.", cash=self.game.rules.money(self.game.balance)))

        self._try(top_up)

    def _set_sound(self) -> None:
        self.wheel.muted = not self.sound.value

    def _reveal(self, news: str) -> None:
        game, words = self.game, self._words
        self._history = history = self._history.updated(game)
        recent = history.recent
        self._status.text = words.of(commentary.status(game, history, news))
        self._recent.value = recent_numbers(game.rules, recent, words)
        with self.felt.hold_sync():
            self.felt.locked, self.felt.winner = False, recent[0] if recent else ""
            self._show_chips()
        self.remove_class("r-busy")
        self._ledger.show_history(game, history)
        if game.over:
            steps = [
                kit.button(*step, "" if place else "r-primary") for place, step in enumerate(self._next_steps)
            ]
            self._card.show(scores_card(game, history, words, *steps))
        elif game.needs_top_up:
            self._card.show(top_up_card(game, words, self._top_up, partial(self._try, self._leave)))
        else:
            self._card.show()
        kit.set_visible(self._card, bool(self._card.children))
        kit.set_visible(self._betting, not self._card.children)
        kit.set_visible(self._exits, not self._card.children)

    def _show_chips(self) -> None:
        game = self.game
        self.felt.chips = chips_at_table(game, self._words)
        self._seats.seats = seat_cards(game, self._words)
        self._forecast.value = commentary.forecast(game, self._words)
        self._ledger.show_working(game)
        for button, check in self._buttons:
            kit.set_available(button, game.refusal(check) is None)
