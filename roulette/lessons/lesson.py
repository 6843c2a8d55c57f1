"""`Lesson`: what a lesson's notebook calls. Each method records a block, and returns its widget."""

from collections.abc import Mapping, Sequence
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from msgspec.structs import replace

from roulette.errors import quoted, refused
from roulette.lessons.answers.quantities import Quantity
from roulette.lessons.answers.values import Number
from roulette.lessons.authoring import (
    GIVEN_ID,
    MAX_TITLE,
    Author,
    in_one_series,
    labelled,
    lesson_caption,
    name_for_title,
)
from roulette.lessons.block_ids import in_cell
from roulette.lessons.blocks.banner import Banner
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.game import GameBlock
from roulette.lessons.blocks.prose import needs_trust
from roulette.lessons.blocks.review import Review
from roulette.lessons.blocks.sources import StoredMessage
from roulette.lessons.carriers.widget import LessonWidgets
from roulette.lessons.catalogue import DEFAULT_TABLE, find
from roulette.lessons.document import Document
from roulette.lessons.questions.pooled import Measure
from roulette.lessons.questions.question import Question, fingerprint_of
from roulette.lessons.student_copy import StudentCopy
from roulette.play.game import Game
from roulette.play.npcs import NpcChoice
from roulette.rules.table import TableLike
from roulette.ui.context import Context


class Lesson:
    """A lesson. Each method adds a block to it, and returns that block's widget, to be a cell's last line.

    Give the `number` of one of ours, or the `title` of your own. `seed` makes the spins repeatable.
    With `neutral` the widgets speak of a spinner and points. `language` is "fr", "es" or a .po file.
    A question is known by its cell, or else by the `id` that you give it, so it can be reworded.
    """

    def __init__(
        self,
        number: int | None = None,
        *,
        title: str | None = None,
        seed: int | None = None,
        neutral: bool = False,
        language: str | None = None,
    ) -> None:
        self._entry = entry = None if number is None else find(number)
        self._context = Context.for_notebook(seed=seed, neutral=neutral, language=language)
        self._words = words = self._context.words
        if entry and title is None:
            name, title = str(entry.number), words.of(entry.title)
            self._caption: str = lesson_caption(entry)
            our_title = StoredMessage.of(entry.title)
        elif isinstance(title, str) and 0 < len(title.strip()) <= MAX_TITLE:
            self._caption = title = " ".join(title.split())
            name, our_title = name_for_title(title), None
        else:
            raise refused(
                "Give a lesson's number, or a title of up to {most} characters "
                'as in Lesson(title="Dice"), not {value}.',
                most=MAX_TITLE,
                value=quoted(title),
            )
        settings = self._context.settings
        number = entry.number if entry else None
        document = Document(
            name,
            title,
            (),
            number,
            words.neutral,
            settings.seed,
            language=words.language_in_force,
            our_title=our_title,
        )
        self._author = Author(entry, words)
        self._widgets = LessonWidgets(StudentCopy(document, self._context.new_seed))
        self._cell_runs: list[str] = []  # for each block that a cell has made, the run of that cell

    @property
    def document(self) -> Document:
        """The blocks so far. It has no prose, which is in the notebook's other cells."""
        return self._widgets.student_copy.document

    def banner(self) -> widgets.Widget:
        """The title bar."""
        return self._add(Banner(caption=self._caption).remembering(self._words))

    def predict(
        self, question: str, options: Sequence[str], answer: str, because: str = "", *, id: str = ""
    ) -> widgets.Widget:
        """A guess among `options`, which `review` later compares with `answer`."""
        return self.ask(self._author.prediction(question, options, answer, because), id=id)

    def diagram(self, shape: str, caption: str, rows: str) -> widgets.Widget:
        """A "table", a "tree", a "venn" or another shape, from a row on each line with | between cells."""
        return self._add(self._author.diagram(shape, caption, rows))

    def play(self, table: TableLike, npcs: NpcChoice = 0) -> widgets.Widget:
        """The game, with its sound off."""
        if block := GameBlock.like(Game(table, npcs)):
            return self._add(block)
        # Only a kernel can run a teacher's own betting system, so this is a live widget, not a block.
        from roulette.ui.table.screen import quiet_table

        return quiet_table(self._context, Game(table, npcs, self._context.new_seed()))

    def explore(self, name: str) -> widgets.Widget:
        """An explorer, such as "long run". A wrong name is refused with the list of them."""
        return self._add(self._author.explorer(name))

    def pool(
        self,
        question: str,
        table: TableLike,
        bet: str | Sequence[str],
        spins: int | Sequence[int],
        measure: Measure = "net",
        *,
        id: str = "",
    ) -> widgets.Widget:
        """Everybody puts one chip on `bet` for `spins` spins, and the class's results are shown together.

        A list of bets or of spins gives a number line for each. `measure` is "net", "wins", their "share",
        or the "cash" of a player who stops when it runs out.
        """
        return self.ask(self._author.pooled(question, table, bet, spins, measure), id=id)

    def exercise(
        self,
        question: str,
        answer: Number,
        hint: str = "",
        working: str = "",
        slips: Mapping[Number, str] | None = None,
        *,
        quantity: Quantity | None = None,
        id: str = "",
    ) -> widgets.Widget:
        """A question whose answer is a number. `slips` has a remark for each likely wrong answer.

        `quantity` is "chance", "money", "count" or "number". Without it, the question's words decide.
        """
        asked = self._author.number(question, answer, hint, working, {} if slips is None else slips, quantity)
        return self.ask(asked, id=id)

    def draw(self, name: str, part: str = "", *, id: str = "") -> widgets.Widget:
        """A question of the bank, such as "long-run/relative-frequency", with each student's own numbers.

        `part` is "a", "b" and so on. Without it you get every part. A wrong name is refused with a list.
        """
        parts = self._author.drawn(name, part)
        if len(parts) == 1:
            return self.ask(*parts.values(), id=id)
        return widgets.VBox([self.ask(each, id=id and f"{id}-{letter}") for letter, each in parts.items()])

    def choose(
        self,
        question: str,
        options: Sequence[str],
        answer: str,
        hint: str = "",
        working: str = "",
        *,
        id: str = "",
    ) -> widgets.Widget:
        """A question whose answer is one of `options`."""
        return self.ask(self._author.choice(question, options, answer, hint, working), id=id)

    def write(self, question: str, model: str = "", *, id: str = "") -> widgets.Widget:
        """A question to answer in a few sentences. The `model` answer, in Markdown, opens only afterwards."""
        asked = self._author.writing(question, model)
        return self.ask(replace(asked, trusted=needs_trust(model)), id=id)

    def review(self) -> widgets.Widget:
        """Settles the predictions, counts the exercises solved, and offers Hand in."""
        return self._add(Review())

    def practice(self) -> widgets.Widget:
        """The questions of this lesson's worksheet, as exercises."""
        from roulette.lessons.paper.practice import practice_for

        if self._entry is None:
            raise refused('Only a numbered lesson has a worksheet. Borrow one with Lesson(2, title="…").')
        table = self._context.rules(DEFAULT_TABLE) if self._context.settings.table else None
        return self._add(practice_for(self._entry, table, self._words))

    def ask(self, question: Question, *, id: str = "") -> widgets.Widget:
        """A question of any kind."""
        if not isinstance(question, Question):
            raise refused("That is not a question: {value}.", value=quoted(question))
        if id != "" and not (isinstance(id, str) and GIVEN_ID.fullmatch(id)):
            raise refused("An id has up to 32 letters, digits and hyphens, unlike {value}.", value=quoted(id))
        wording = question.wording or fingerprint_of(question.kind, question.text)
        return self._add(replace(question, id=id or wording, wording=wording, named=bool(id)))

    def _add(self, block: Block) -> widgets.Widget:
        """Running a cell again replaces its blocks, and a question keeps its number."""
        blocks = list(self.document.blocks)
        cell_id, run = _running_cell()
        if cell_id:
            block = in_cell(block, cell_id, self._cell_runs.count(run))
            self._cell_runs.append(run)
        block = replace(block, id=block.id or f"block-{len(blocks)}")
        same = [place for place, other in enumerate(blocks) if _replaces(block, other)]
        place = same[0] if same else len(blocks)
        block = labelled(block, blocks[:place], self._words)
        blocks = [*blocks[:place], block, *(other for other in blocks[place:] if not _replaces(block, other))]
        return self._widgets.add(block, replace(self.document, blocks=tuple(blocks)))


def _running_cell() -> tuple[str, str]:
    """The id of the cell that is running, and of this run of it. Only some of Jupyter's front ends say."""
    request: dict[str, Any] = getattr(get_ipython(), "get_parent", dict)()
    return str(request.get("metadata", {}).get("cellId") or ""), request.get("header", {}).get("msg_id", "")


def _replaces(block: Block, other: Block) -> bool:
    if isinstance(block, Question) and isinstance(other, Question) and in_one_series(block, other):
        return block.id == other.id or block.text == other.text
    return block.id == other.id
