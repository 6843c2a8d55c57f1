"""`QuickQuestion`: what a teacher types in the middle of a class, and the question that it makes."""

from enum import Enum, auto
from typing import Any, NamedTuple, Self

from roulette.errors import quoted, refused
from roulette.lessons.answers.values import stored
from roulette.lessons.drafts.keys import read_key
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.polls import ChoicePoll, NumberPoll
from roulette.lessons.questions.question import Question, fingerprint_of
from roulette.lessons.questions.written import WrittenQuestion
from roulette.text.messages import message
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat
from roulette.text.words import Words

MAX_QUESTION, MAX_OPTION, MOST_OPTIONS = 300, 100, 6


class ReplyForm(Enum):
    CHOICE = auto()
    NUMBER = auto()
    WRITING = auto()


class QuickQuestion(NamedTuple):
    """`answer` is one of the `options`, a typed number, or empty where no answer is the right one."""

    form: ReplyForm
    text: str
    options: tuple[str, ...] = ()
    answer: str = ""
    numbers: NumberFormat | None = None  # of a typed number, unless it was typed on the page that asks it

    @classmethod
    def behind(cls, question: Question) -> Self:
        """What made a quick question, but for its answer."""
        options = getattr(question, "options", ())
        form = ReplyForm.CHOICE if options else ReplyForm.WRITING if question.is_writing else ReplyForm.NUMBER
        return cls(form, question.text, options)

    def made(self, number: int, words: Words) -> Question:
        return self._question(number, self.numbers or words.number_format).remembering(words)

    def _question(self, number: int, numbers: NumberFormat) -> Question:
        if not (text := " ".join(self.text.split())):
            raise refused("Type the question first.")
        if len(text) > MAX_QUESTION:
            raise refused("Keep the question to {most} characters.", most=MAX_QUESTION)
        parts: dict[str, Any] = {
            "id": fingerprint_of("quick", str(number), text),
            "label": message("Quick question {number}", number=number),
            "text": text,
        }
        if self.form is ReplyForm.CHOICE:
            options = self._checked_options()
            if self.answer:
                return ChoiceQuestion(options=options, answer=options.index(self.answer), **parts)
            return ChoicePoll(options=options, **parts)
        if self.form is ReplyForm.NUMBER:
            has_key = self.answer.strip()
            return number_question(self.answer, numbers, **parts) if has_key else NumberPoll(**parts)
        return WrittenQuestion(**parts)

    def _checked_options(self) -> tuple[str, ...]:
        if not 2 <= len(self.options) <= MOST_OPTIONS:
            raise refused("Give from 2 to {most} different options, one on each line.", most=MOST_OPTIONS)
        if max(map(len, self.options)) > MAX_OPTION:
            raise refused("Keep each option to {most} characters.", most=MAX_OPTION)
        if self.answer and self.answer not in self.options:
            raise refused("The answer {value} is not one of the options.", value=quoted(self.answer))
        return self.options


def options_in(lines: str) -> tuple[str, ...]:
    """
    >>> options_in(" Red \\n\\nBlack\\nRed")
    ('Red', 'Black')
    """
    return tuple(dict.fromkeys(filter(None, (" ".join(line.split()) for line in lines.splitlines()))))


def number_question(typed: str, numbers: NumberFormat = ENGLISH_NUMBERS, **parts: Any) -> NumberQuestion:
    key = read_key(typed, numbers)
    return NumberQuestion(answer=stored(key.answer), quantity=key.quantity_in(parts["text"]), **parts)
