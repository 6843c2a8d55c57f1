"""`Practice`: a lesson's worksheet as exercises, for the table and seed that the teacher chose."""

from html import escape
from typing import Any

from roulette.lessons.answers.values import stored
from roulette.lessons.catalogue import DEFAULT_TABLE
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.questions import ChoiceQuestion, NumberQuestion, question_id
from roulette.lessons.widgets.cards import ChoiceCard, ExerciseCard, NumberCard
from roulette.lessons.widgets.memory import BrowserMemory
from roulette.lessons.widgets.record import record_html
from roulette.lessons.worksheets.pages import DEFAULT_SEED, set_sheet
from roulette.lessons.worksheets.sheet import Problem, Worksheet
from roulette.ui import kit
from roulette.ui.context import Context

_OPENED = "practice"


class Practice(kit.Box):
    """Set only when it is asked for, since most of a class will not get this far. It earns no marks."""

    def __init__(self, context: Context, lesson: CatalogueEntry, memory: BrowserMemory | None) -> None:
        self._context, self._lesson, self._memory = context, lesson, memory
        self._rules, words = context.rules(DEFAULT_TABLE), context.words
        self._title, self._alert = kit.heading(words("More practice"), 3), kit.Alert()
        opener = kit.button(words("Show the questions"), lambda: self._open("r-autofocus"))
        super().__init__(self._title, kit.row(opener), self._alert)
        if memory:
            memory.when_recalled(_OPENED, lambda _: self._open(""))

    def _open(self, focus: str) -> None:
        words, seed = self._context.words, self._context.settings.seed
        with self._alert.catching(words):
            sheet = set_sheet(self._lesson, self._rules, DEFAULT_SEED if seed is None else seed)
            self.show(
                self._title,
                kit.paragraph(words.of(sheet.facts), focus),
                kit.paragraph(words.of(sheet.record_text)),
                kit.html(self._record(sheet)),
                *(self._card(number, problem, sheet) for number, problem in enumerate(sheet.questions, 1)),
            )
            if self._memory:
                self._memory.keep(_OPENED, "yes")

    def _record(self, sheet: Worksheet) -> str:
        words = self._context.words
        spins = record_html(((pocket, self._rules.colours[pocket]) for pocket in sheet.record), words)
        key = escape(words("Red is round, and black is square."))
        return spins and f'{spins}<p class="r-muted">{key}</p>'

    def _card(self, number: int, problem: Problem, sheet: Worksheet) -> ExerciseCard:
        words = self._context.words
        asked = (str(number), problem.text, sheet.facts, sheet.record_text, *sheet.record)
        parts: dict[str, Any] = {
            "id": question_id("practice", *asked),
            "label": words("Question {number}", number=number),
            "text": words.of(problem.text),
            "hint": words.of(problem.hint),
            "working": words.of(problem.working),
        }
        card: ExerciseCard
        if options := tuple(map(words.of, problem.options)):
            card = ChoiceCard(words, ChoiceQuestion(options=options, answer=int(problem.answer), **parts))
        else:
            parts |= {"quantity": problem.quantity, "also": tuple(problem.by_table)}
            slips = tuple((stored(slip), words.of(remark)) for slip, remark in problem.slips)
            card = NumberCard(words, NumberQuestion(answer=stored(problem.answer), slips=slips, **parts))
        if self._memory:
            card.keep_with(self._memory)
            self._memory.keep_typing(card.question.id, card)
        return kit.styled(card, "r-practice")
