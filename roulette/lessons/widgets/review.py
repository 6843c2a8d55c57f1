"""The end of a lesson: the predictions settled, the exercises counted, and Hand in."""

from collections.abc import Collection
from html import escape

from roulette.lessons.hand_in import hand_in_file
from roulette.lessons.hosting import Keeper
from roulette.lessons.marking import Standing, assess
from roulette.lessons.widgets.cards import (
    ExerciseCard,
    PredictionCard,
    QuestionCard,
    remark_line,
)
from roulette.lessons.worksheets.pages import typeset
from roulette.text.messages import joined, message, plural
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.download import Download


class Review(kit.Box):
    """`cards` is a live view. Once a prediction is settled, the review follows them."""

    def __init__(self, words: Words, cards: Collection[QuestionCard], keeper: Keeper | None) -> None:
        self._words, self._cards, self._keeper, self._asked = words, cards, keeper, False
        self.verdicts, self.alert, self.remark = kit.html(), kit.Alert(), remark_line()
        super().__init__(
            kit.heading(words("How did you do?"), 3),
            kit.row(kit.button(words("Check my predictions"), self._settle, "r-primary")),
            self.alert,
            self.verdicts,
            self.remark,
        )
        for card in cards:
            card.observe(lambda _: self._draw(), "work")
        self._draw()

    def _predictions(self) -> list[PredictionCard]:
        return [card for card in self._cards if isinstance(card, PredictionCard)]

    def _settle(self) -> None:
        with self.alert.catching(self._words):
            for card in self._predictions():
                card.settle()
            self._asked = True
            self._draw()

    def _draw(self) -> None:
        if not (self._asked or any(card.work.shown for card in self._predictions())):
            return
        self.verdicts.value = "".join(
            f'<p class="r-muted">{escape(card.question.text)}</p>'
            f'<p class="r-solution">{typeset(self._words.of(_verdict(card)))}</p>'
            for card in self._predictions()
        )
        standings = [card.standing for card in self._cards if isinstance(card, ExerciseCard)]
        on_this_page = sum(standing.right for standing in standings), len(standings)
        solved, count = (self._keeper and self._keeper.mark()) or on_this_page
        said = plural(
            "You have solved {solved} of {count} exercise.",
            "You have solved {solved} of the {count} exercises.",
            count,
            solved=solved,
        )
        why = message("A choice counts only at the first try.") if Standing.NO_MARK in standings else ""
        self.remark.text = self._words.of(joined([said, why]))


def _verdict(card: PredictionCard) -> str:
    question, marked = card.question, assess(card.question, card.work)
    if not card.work.entries:
        return message("You have not made this prediction yet. Go back and choose.")
    if not card.work.shown:
        return message("You have not checked this prediction yet.")
    if marked.solved:
        outcome = message("You said “{said}”, and you were right.", said=marked.answer)
    else:
        truth = question.options[question.answer]
        outcome = message("You said “{said}”. The answer is “{truth}”.", said=marked.answer, truth=truth)
    return joined([outcome, question.because])


class HandInForm(kit.Box):
    def __init__(self, words: Words, lesson: str, title: str, cards: Collection[QuestionCard]) -> None:
        self._words, self._lesson, self._title, self._cards = words, lesson, title, cards
        self.field, self.alert, self.remark = kit.field(words("Your name")), kit.Alert(), remark_line()
        super().__init__(
            kit.paragraph(
                words("For homework, save a small file of your answers, and send it to your teacher.")
            ),
            kit.row(self.field, Download(words("Hand in"), self.make_file), classes="r-lesson-answer"),
            self.alert,
            self.remark,
            classes="r-column r-practice",
        )

    def make_file(self) -> tuple[str, bytes] | None:
        words, self.remark.text = self._words, ""
        if unread := [(card, problem) for card in self._cards if (problem := card.take_typed())]:
            problems = (
                message("{question}: {problem}", question=card.question.label, problem=problem)
                for card, problem in unread
            )
            advice = message("No file was saved. Mend or clear what you typed there, and hand in again.")
            self.alert.text = words.of(joined([*problems, advice]))
            return None
        work = {card.question.id: card.work for card in self._cards if card.work.entries}
        with self.alert.catching(words):
            name, content = hand_in_file(self._lesson, self._title, self.field.value, work)
            self.remark.text = words(
                "Saved {file} with your downloads. Questions answered: {answered} of {asked}.",
                file=name,
                answered=len(work),
                asked=len(self._cards),
            )
            return name, content
        return None
