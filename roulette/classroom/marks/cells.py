"""`Cell`: how one student did on one question, with its sign and its words."""

from collections.abc import Iterable
from typing import NamedTuple

from roulette.lessons.questions.attempts import Attempts, Standing, Verdict
from roulette.lessons.questions.question import Question
from roulette.text.messages import Message, message

SIGNS = {
    Standing.RIGHT_FIRST_TIME: "✓",
    Standing.RIGHT_LATER: "↻",
    Standing.NO_MARK: "△",
    Standing.SHOWN: "◉",
    Standing.WRONG: "✗",
    Standing.NOT_TRIED: "·",
    Standing.ANSWERED: "✎",
}
FOLLOWED_SIGN = "↳"


class Cell(NamedTuple):
    """How one student did on one question."""

    standing: Standing
    answers: tuple[str, ...] = ()  # as a person reads them, in the order given
    mistake: Verdict | None = None  # the first that shows a known slip, or else the first of any kind
    fair: bool = False  # whether it was answered, and before the answer was revealed
    version: str = ""  # the `version_id` of the mistake
    followed: bool = False  # whether its mark comes only by following from an earlier part's wrong answer

    @property
    def sign(self) -> str:
        return FOLLOWED_SIGN if self.followed else SIGNS[self.standing]


def cell_of(question: Question, attempts: Attempts) -> Cell:
    standing, verdicts = question.assess(attempts)
    mistake, version = None, ""
    for place, verdict in enumerate(verdicts):
        if verdict.right is False and (not mistake or (verdict.slip and not mistake.slip)):
            mistake, version = verdict, question.version_id(attempts.entries[place])
    answers = tuple([verdict.answer for verdict in verdicts])
    followed = standing.right and all(verdict.followed for verdict in verdicts if verdict.right)
    return Cell(standing, answers, mistake, bool(answers) and not attempts.shown_first, version, followed)


def result_text(standing: Standing, followed: bool) -> Message:
    said: Message = standing.value
    return message("{standing}, followed through", standing=said) if followed else said


def legend_of(questions: Iterable[Question]) -> list[tuple[Cell, Message]]:
    """A cell with each sign, and what the sign means."""
    follows = any(question.has_own_numbers for question in questions)
    followed = (
        Cell(Standing.RIGHT_LATER, followed=True),
        message("followed through"),
    )
    return [*((Cell(standing), standing.value) for standing in SIGNS), *[followed] * follows]
