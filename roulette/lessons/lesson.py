"""`Lesson`: the widgets of a lesson's notebook."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

import ipywidgets as widgets

from roulette.errors import quoted, refused
from roulette.lessons.answers.quantities import Quantity
from roulette.lessons.answers.values import Number
from roulette.lessons.authoring import Author
from roulette.lessons.catalogue import LESSONS, find, find_piece
from roulette.lessons.hosting import current_host
from roulette.lessons.questions import AnyQuestion, Measure
from roulette.lessons.widgets.cards import (
    ChoiceCard,
    NumberCard,
    PredictionCard,
    QuestionCard,
    WritingCard,
)
from roulette.lessons.widgets.figures import draw_figures_as_widgets
from roulette.lessons.widgets.memory import BrowserMemory, start_again_note
from roulette.lessons.widgets.pooled import PooledCard
from roulette.lessons.widgets.practice import Practice
from roulette.lessons.widgets.review import HandInForm, Review
from roulette.play.game import Game
from roulette.play.npcs import NpcChoice
from roulette.rules.table import TableLike
from roulette.settings import Settings
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.kit.shell import Frame
from roulette.ui.table.screen import GameScreen

MAX_TITLE = 120


class Piece(NamedTuple):
    """What a `Host` is told of each widget."""

    kind: str  # the method that made it
    widget: widgets.Widget
    question: AnyQuestion | None


class Lesson:
    """One student's way through a lesson. Each method returns a widget, to be a cell's last line.

    Give the `number` of one of ours, or the `title` of your own. `seed` makes the spins repeatable.
    With `neutral` the widgets speak of a spinner and points.
    """

    def __init__(
        self,
        number: int | None = None,
        *,
        title: str | None = None,
        seed: int | None = None,
        neutral: bool = False,
    ) -> None:
        self._entry = None if number is None else find(number)
        self._context = Context.for_notebook(seed=seed, neutral=neutral)
        self._words = words = self._context.words
        if self._entry and title is None:
            self._name, self._title = str(self._entry.number), words.of(self._entry.title)
            place = words("Lesson {number} of {count}", number=self._entry.number, count=len(LESSONS))
        elif isinstance(title, str) and 0 < len(title.strip()) <= MAX_TITLE:
            self._title = place = " ".join(title.split())
            self._name = f"title: {self._title}"
        else:
            raise refused(
                "Give a lesson's number, or a title of up to {most} characters "
                'as in Lesson(title="Dice"), not {value}.',
                most=MAX_TITLE,
                value=quoted(title),
            )
        self._author, self._host = Author(self._entry, words), current_host()
        # By label, so that running a cell again replaces its question.
        self._cards: dict[str, QuestionCard] = {}
        brand = escape(words("Roulette"))
        bar = kit.row(kit.html(f'<h1 role="none">{brand}</h1>', "r-brand"), kit.paragraph(place, "r-corner"))
        self._banner = Frame(bar, classes="r-lesson-banner")
        # Only when served: in Jupyter the kernel lasts, and cells may be run in any order.
        served = Settings.from_environment() and self._host.made is None
        # A class keeps the answers itself, and the next student at this browser has another seat.
        self._memory = BrowserMemory(self._name, lasting=self._host.keeper is None) if served else None
        self._first_piece = True
        if self._memory:
            self._banner.children += (self._memory,)
            draw_figures_as_widgets()
        if self._host.made is not None:
            self._host.made.append(self)

    def banner(self) -> widgets.Widget:
        """The title bar."""
        return self._made("banner", self._banner)

    def predict(
        self, question: str, options: Sequence[str], answer: str, because: str = ""
    ) -> widgets.Widget:
        """A guess among `options`, which `review` later compares with `answer`."""
        asked = self._author.prediction(question, options, answer, because)
        return self._ask("predict", PredictionCard(self._words, asked))

    def play(self, table: TableLike, npcs: NpcChoice = 0) -> widgets.Widget:
        """The game, with its sound off."""
        game = Game(table, npcs, self._context.new_seed())
        if self._host.questions_only:
            return self._framed("play", kit.Box())
        screen = GameScreen(self._context, game=game)
        assert screen.table is not None
        screen.table.sound.value, screen.table.quick.value = False, True
        return self._framed("play", screen, "r-lesson-game")

    def explore(self, name: str) -> widgets.Widget:
        """An interactive piece, such as "long run". A wrong name is refused with the list of them."""
        make = find_piece(name)
        piece = kit.Box() if self._host.questions_only else make(self._context)
        if self._memory:
            self._memory.keep_typing(name, piece)
        return self._framed("explore", piece, "r-lesson r-lesson-wide")

    def pool(
        self,
        question: str,
        table: TableLike,
        bet: str | Sequence[str],
        spins: int | Sequence[int],
        measure: Measure = "net",
    ) -> widgets.Widget:
        """Everybody puts one chip on `bet` for `spins` spins, and the class's results are shown together.

        A list of bets or of spins gives a number line for each. `measure` is "net", "wins", their "share",
        or the "cash" of a player who stops when it runs out.
        """
        asked = self._author.pooled(question, table, bet, spins, measure)
        return self._ask("pool", PooledCard(self._context, asked))

    def exercise(
        self,
        question: str,
        answer: Number,
        hint: str = "",
        working: str = "",
        slips: Mapping[Number, str] | None = None,
        *,
        quantity: Quantity | None = None,
    ) -> widgets.Widget:
        """A question whose answer is a number. `slips` has a remark for each likely wrong answer.

        `quantity` is "chance", "money", "count" or "number". Without it, the question's words decide.
        """
        asked = self._author.number(question, answer, hint, working, {} if slips is None else slips, quantity)
        return self._ask("exercise", NumberCard(self._words, asked))

    def choose(
        self, question: str, options: Sequence[str], answer: str, hint: str = "", working: str = ""
    ) -> widgets.Widget:
        """A question whose answer is one of `options`."""
        asked = self._author.choice(question, options, answer, hint, working)
        return self._ask("choose", ChoiceCard(self._words, asked).for_a_mark())

    def write(self, question: str, model: str = "") -> widgets.Widget:
        """A question to answer in a few sentences. The `model` answer, in Markdown, opens only afterwards."""
        return self._ask("write", WritingCard(self._words, self._author.writing(question, model)))

    def review(self) -> widgets.Widget:
        """Settles the predictions, counts the exercises solved, and offers Hand in."""
        review = Review(self._words, self._cards.values(), self._host.keeper)
        if self._host.keeper is None and self._host.made is None:
            review.children += (HandInForm(self._words, self._name, self._title, self._cards.values()),)
        if self._memory:
            self._memory.keep_typing("review", review)
        return self._framed("review", review)

    def practice(self) -> widgets.Widget:
        """The questions of this lesson's worksheet, as exercises."""
        if self._entry is None:
            raise refused('Only a numbered lesson has a worksheet. Borrow one with Lesson(2, title="…").')
        return self._framed("practice", Practice(self._context, self._entry, self._memory))

    def _ask(self, kind: str, card: QuestionCard) -> widgets.Widget:
        self._cards[card.question.label] = card
        keeper = self._memory if self._host.keeper is None else self._host.keeper
        if keeper is not None:
            card.keep_with(keeper)
        if self._memory:
            self._memory.keep_typing(card.question.id, card)
        return self._framed(kind, card, question=card.question)

    def _framed(
        self, kind: str, piece: widgets.Widget, classes: str = "r-lesson", question: AnyQuestion | None = None
    ) -> widgets.Widget:
        return self._made(kind, self._frame(piece, classes), question)

    def _frame(self, piece: widgets.Widget, classes: str) -> widgets.Widget:
        # Sharing the banner's unseen widgets sends the stylesheet once, even if the banner is not shown.
        unseen = [child for child in self._banner.children if child is not self._banner.body]
        return kit.Box(*unseen, kit.column(piece, classes="r-body"), classes=f"r-app {classes}")

    def _made(self, kind: str, widget: widgets.Widget, question: AnyQuestion | None = None) -> widgets.Widget:
        if self._host.made is not None:
            self._host.made.append(Piece(kind, widget, question))
        first, self._first_piece = self._first_piece, False  # a lesson need not have a banner
        if first and self._memory and self._memory.lasting:
            note = self._frame(start_again_note(self._words, self._memory), "r-lesson r-memory-note")
            return kit.Box(note, widget, classes="r-first-piece")
        return widget
