"""A student's answers as a browser keeps them and as Hand in saves them. They are never trusted."""

from collections.abc import Mapping
from typing import Annotated

import msgspec

from roulette.lessons.document import AnswerKey
from roulette.lessons.questions.attempts import MOST_DRAWS, MOST_ENTRIES, Attempts
from roulette.lessons.questions.question import Reference
from roulette.lessons.seeds import Seeds
from roulette.text.words import Words


class SavedAnswer(msgspec.Struct, frozen=True):
    """One question's attempts, kept under its fingerprint. The first release saved no `id` or `truth`."""

    entries: tuple[str, ...] = ()
    shown: bool = False
    id: str = ""
    truth: str = ""
    draw: Annotated[int, msgspec.Meta(ge=0, le=MOST_DRAWS)] = 0


def saved_from(key: AnswerKey, attempts: Mapping[str, Attempts]) -> dict[str, SavedAnswer]:
    """What is saved of a student's attempts, by fingerprint."""
    saved = {}
    for question in key.questions:
        own = question.saved(attempts.get(question.id, Attempts()))
        if own.entries or (question.has_own_numbers and own != Attempts()):
            id_, wording, truth = question.reference
            saved[wording] = SavedAnswer(own.entries, own.shown, id_, truth, own.draw)
    return saved


def attempts_from(
    saved: Mapping[str, SavedAnswer], key: AnswerKey, seeds: Seeds, words: Words
) -> dict[str, Attempts]:
    """The saved attempts, by question id. An answer to a question that `key` no longer has is left out."""
    answers = {Reference(each.id or wording, wording, each.truth): each for wording, each in saved.items()}
    found = {}
    for reference, question in key.same_questions(answers).items():
        own = answers[reference]
        attempts = Attempts(own.entries[:MOST_ENTRIES], own.shown, draw=own.draw)
        found[question.id] = question.restored(attempts, seeds, words)
    return found
