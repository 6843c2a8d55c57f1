"""A card for each kind of question. An answer stays in the kernel until the student has earned it."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Any, Self

import ipywidgets as widgets
import traitlets

from roulette.lessons.answers.reading import how_read
from roulette.lessons.hosting import Keeper
from roulette.lessons.marking import LateWork, Standing, Verdict, Work, assess, judge, refuse_misfit, solution
from roulette.lessons.questions import (
    AnyQuestion,
    ChoiceQuestion,
    NumberQuestion,
    Prediction,
    WrittenQuestion,
)
from roulette.lessons.widgets.prose import prose_html
from roulette.lessons.worksheets.pages import typeset
from roulette.text.messages import joined, message
from roulette.text.notebooks import PARAGRAPH_BREAK
from roulette.text.words import Words
from roulette.ui import kit


def remark_line() -> kit.Announcer:
    return kit.Announcer(role="log", _dom_classes=("r-remark",))


def _options(options: Sequence[str], react: Callable[[], object]) -> kit.Choice:
    places = [(option, str(place)) for place, option in enumerate(options)]
    return kit.Choice(places, None, react, "r-segments r-options")


class QuestionCard(kit.Box):
    """All that a card shows follows from its `work`, so a card that is given it back looks as it did."""

    work: Any = traitlets.Instance(Work, ())

    def __init__(self, words: Words, question: AnyQuestion, title: str, *controls: widgets.Widget) -> None:
        self.question, self._words = question, words
        self._save: Callable[[Work], Work] = lambda work: work
        self.alert, self.remark, self.solution = kit.Alert(), remark_line(), kit.html()
        text = "".join(f"<p>{typeset(part)}</p>" for part in question.text.split(PARAGRAPH_BREAK))
        super().__init__(
            kit.heading(title, 3), kit.html(text, "r-lead"), *controls, self.alert, self.remark, self.solution
        )

    @property
    def standing(self) -> Standing:
        return assess(self.question, self.work).standing

    def keep_with(self, keeper: Keeper) -> None:
        self._save = partial(keeper.save, self.question)
        keeper.recall(self.question, self.restore)

    def restore(self, work: Work) -> None:
        """Ignores work that could not have been done here, and any that arrives after a fresh answer."""
        if self.work.entries:
            return
        if work == LateWork():
            self.work = work
        elif assess(self.question, work).standing is not Standing.NOT_TRIED:
            with self.alert.catching(self._words):
                judge(self.question, work.entries[-1])
                self.work = work
                self._draw(work.entries[-1])

    def take_typed(self) -> str:
        """Takes an answer that was typed and then left. Returns why it cannot be taken, if it cannot."""
        return ""

    def _record(self, work: Work) -> None:
        if work != self.work:
            self.work = self._save(work)  # so nothing is shown for an answer that was not kept

    def _draw(self, entry: str) -> None:
        raise NotImplementedError

    def _say(self, remark: str, right: bool = False) -> None:
        self.alert.text, self.remark.text = "", self._words.of(remark)
        kit.set_class(self.remark, "r-right", right)


class PredictionCard(QuestionCard):
    """Not marked when it is made: the lesson is what settles it."""

    question: Prediction

    def __init__(self, words: Words, question: Prediction) -> None:
        self.choice = _options(question.options, self._note)
        super().__init__(words, question, words("Your prediction"), self.choice)

    def settle(self) -> None:
        """From then on it cannot be changed."""
        if self.work.entries:
            self._record(self.work.after_showing())
            self._draw(self.work.entries[-1])

    def _note(self) -> None:
        chosen = self.choice.value
        self.choice.select(next(reversed(self.work.entries), None))  # until the new choice is kept
        with self.alert.catching(self._words):
            if not self.work.shown:
                self._record(Work((chosen,)))  # a change of mind is no second attempt
            self._draw(self.work.entries[-1])

    def _draw(self, entry: str) -> None:
        self.choice.select(entry)
        if self.work.shown:
            self._say(message("You have seen how this one turns out, so your prediction stands."))
        else:
            self._say(message("Noted. You will find out at the end of the lesson."))


class ExerciseCard(QuestionCard):
    """A question with a hint. Its working shows after a right answer, or on request after a wrong one."""

    question: NumberQuestion | ChoiceQuestion
    _have_a_go = message("Have a go first. A wrong answer costs nothing.")

    def __init__(
        self, words: Words, question: NumberQuestion | ChoiceQuestion, *controls: widgets.Widget
    ) -> None:
        self._tell = kit.button(words("Show me how"), self._give_up, "r-quiet")
        kit.set_available(self._tell, False)
        hint = message("Hint: {hint}", hint=question.hint)
        helps = [kit.button(words("Hint"), lambda: self._say(hint), "r-quiet")] if question.hint else []
        row = kit.row(*controls, kit.row(*helps, self._tell), classes="r-lesson-answer")
        self._terms = kit.html(classes="r-muted")
        self._reading = kit.html(classes="r-muted r-hidden")
        super().__init__(words, question, question.label, self._terms, row, self._reading)

    @property
    def _solved(self) -> bool:
        return assess(self.question, self.work).solved

    @traitlets.observe("work")
    def _note_reveal(self, _: object) -> None:
        if isinstance(self.work, LateWork):
            self._state_terms(message("Your class has been shown this answer, so it earns no mark."))

    def _state_terms(self, terms: str) -> None:
        self._terms.value = f"<p>{escape(self._words.of(terms))}</p>"

    def _check(self, entry: str) -> None:
        self._say("")
        with self.alert.catching(self._words):
            refuse_misfit(self.question, entry)
            verdict = judge(self.question, entry)
            if not self._solved:
                self._record(self.work.with_entry(entry))
            self._respond(verdict)

    def _give_up(self) -> None:
        if not self.work.entries:
            return self._say(self._have_a_go)
        with self.alert.catching(self._words):
            if not self._solved:
                self._record(self.work.after_showing())
            self._say(message("Here is one way."))
            self._show_working()

    def _draw(self, entry: str) -> None:
        self._respond(judge(self.question, entry))
        if self.work.shown and not self._solved:
            self._say(message("Here is one way."))

    def _respond(self, verdict: Verdict) -> None:
        kit.set_available(self._tell, True)
        self._say(message("Correct.") if verdict.right else self._not_yet(verdict), bool(verdict.right))
        if self.work.shown or self._solved:
            self._show_working()

    def _not_yet(self, verdict: Verdict) -> str:
        """Quoting the answer makes a second wrong one look, and sound, different from the first."""
        raise NotImplementedError

    def _show_working(self) -> None:
        self.solution.value = f'<p class="r-solution">{typeset(self._words.of(solution(self.question)))}</p>'


class NumberCard(ExerciseCard):
    def __init__(self, words: Words, question: NumberQuestion) -> None:
        self.field = kit.field(words("Your answer"), on_submit=self._submit)
        super().__init__(words, question, self.field, kit.button(words("Check"), self._submit, "r-primary"))
        self._state_terms(question.accepted.instruction)

    def take_typed(self) -> str:
        if self._solved or self.work.shown or self.field.value.strip() in ("", *self.work.entries[-1:]):
            return ""
        self._submit()
        return str(self.alert.text)

    def _submit(self) -> None:
        self._check(self.field.value)

    def _check(self, entry: str) -> None:
        kit.set_visible(self._reading, False)
        super()._check(entry)

    def _respond(self, verdict: Verdict) -> None:
        self._reading.value = f"<p>{escape(self._words.of(how_read(verdict.answer)))}</p>"
        kit.set_visible(self._reading, True)
        super()._respond(verdict)

    def _draw(self, entry: str) -> None:
        self.field.value = entry
        super()._draw(entry)

    def _not_yet(self, verdict: Verdict) -> str:
        return joined([message("{answer}? Not yet.", answer=verdict.answer), verdict.slip])


class ChoiceCard(ExerciseCard):
    _have_a_go = message("Have a go first.")

    def __init__(self, words: Words, question: ChoiceQuestion) -> None:
        self.choice = _options(question.options, lambda: self._check(self.choice.value))
        super().__init__(words, question, self.choice)

    def for_a_mark(self) -> Self:
        """Says how the mark is earned before the student chooses. Practice earns none."""
        self._state_terms(message("Only your first choice can earn the mark."))
        return self

    def _draw(self, entry: str) -> None:
        self.choice.select(entry)
        super()._draw(entry)

    def _not_yet(self, verdict: Verdict) -> str:
        return message("“{answer}”? Not yet.", answer=verdict.answer)


class WritingCard(QuestionCard):
    """The answer can be revised until the model answer has been seen."""

    question: WrittenQuestion

    def __init__(self, words: Words, question: WrittenQuestion) -> None:
        self.field = widgets.Textarea(
            description=words("Your explanation"), rows=6, continuous_update=False, _dom_classes=("r-field",)
        )
        self._buttons = kit.row(kit.button(words("Save my answer"), self.save, "r-primary"))
        if question.model:
            compare = kit.button(words("Compare your answer with ours"), self._open, "r-quiet")
            self._buttons.children += (compare,)
        super().__init__(words, question, words("In your own words"), self.field, self._buttons)

    def save(self) -> None:
        self._say("")
        with self.alert.catching(self._words):
            if not self.work.shown:
                self._record(Work((judge(self.question, self.field.value).answer,)))
            self._draw(self.work.entries[-1])

    def take_typed(self) -> str:
        if not self.field.value.strip():
            return ""
        self.save()
        return str(self.alert.text)

    def _open(self) -> None:
        if not self.work.entries:
            return self._say(message("Write and save your own answer first."))
        self.save()
        if not self.alert.text:
            with self.alert.catching(self._words):
                self._record(self.work.after_showing())
                self._draw(self.work.entries[-1])

    def _draw(self, entry: str) -> None:
        self.field.value, self.field.disabled = entry, self.work.shown
        if self.work.shown:
            for button in self._buttons.children:
                kit.set_available(button, False)
            self._say(message("Your answer stands. Here is ours."))
            self.solution.value = f'<div class="r-solution r-prose">{prose_html(self.question.model)}</div>'
        elif self.question.model:
            self._say(message("Saved. You can change it until you compare it with ours."))
        else:
            self._say(message("Saved."))
