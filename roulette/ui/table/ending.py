"""The cards that take the felt's place: the final scores, and the offer of a top-up."""

from collections.abc import Callable

import ipywidgets as widgets

from roulette.play.game import Game
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.confirm import Confirm
from roulette.ui.table import commentary
from roulette.ui.table.history import History


def leave_button(text: str, words: Words, leave: Callable[[], object], classes: str = "") -> Confirm:
    question = words("End this game for good? It cannot be resumed.")
    return Confirm(words, text, question, words("Yes, leave"), leave, classes)


def scores_card(game: Game, history: History, words: Words, *actions: widgets.Widget) -> kit.Box:
    return kit.card(
        kit.column(
            kit.styled(kit.heading(words("Game over")), "r-autofocus"),
            kit.html(commentary.final_words(game, history, words)),
            kit.row(*actions),
        ),
        kit.html(commentary.final_scores(game, words)),
        classes="r-ending",
    )


def top_up_card(
    game: Game, words: Words, top_up: Callable[[str], object], leave: Callable[[], object]
) -> kit.Box:
    def submit() -> None:
        top_up(amount.value)

    amount = kit.field(
        words("Top-up amount"), str(game.rules.bankroll), on_submit=submit, classes="r-numeric"
    )
    title, offer = commentary.top_up_offer(game, words)
    return kit.card(
        kit.column(
            kit.styled(kit.heading(title), "r-autofocus"),
            kit.paragraph(offer, "r-lead"),
            kit.row(
                amount,
                kit.button(words("Top up"), submit),
                leave_button(words("Leave"), words, leave),
                classes="r-form",
            ),
        ),
        classes="r-ending",
    )
