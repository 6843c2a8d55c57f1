"""A student's answers as a browser keeps them and as Hand in saves them. They are never trusted."""

from collections.abc import Mapping

import msgspec

from roulette.lessons.document import AnswerKey
from roulette.lessons.questions.attempts import MOST_ENTRIES, Attempts
from roulette.lessons.questions.question import Reference


class SavedAnswer(msgspec.Struct, frozen=True):
    """One question's attempts, kept under its fingerprint. The first release saved no `id` or `truth`."""

    entries: tuple[str, ...] = ()
    shown: bool = False
    id: str = ""
    truth: str = ""


def saved_from(key: AnswerKey, attempts: Mapping[str, Attempts]) -> dict[str, SavedAnswer]:
    """What is saved of a student's attempts, by fingerprint."""
    answered = ((each.reference, attempts[each.id]) for each in key.questions if each.id in attempts)
    return {
        question.wording: SavedAnswer(own.entries, own.shown, question.id, question.truth)
        for question, own in answered
        if own.entries
    }


def attempts_from(saved: Mapping[str, SavedAnswer], key: AnswerKey) -> dict[str, Attempts]:
    """The saved attempts, by question id. An answer to a question that `key` no longer has is left out."""
    answers = {Reference(each.id or wording, wording, each.truth): each for wording, each in saved.items()}
    return {
        question.id: Attempts(answers[reference].entries[:MOST_ENTRIES], answers[reference].shown)
        for reference, question in key.same_questions(answers).items()
    }
