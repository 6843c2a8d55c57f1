"""Follows a class's copy of a key through its teacher's edits, so that no answer is lost or marked twice."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from roulette.lessons.document import AnswerKey, retired_id
from roulette.lessons.fixed_exercises import cells_of_fixed_exercises
from roulette.lessons.questions.question import Question


class Revision(NamedTuple):
    """A class's copy of a key after an edit."""

    key: AnswerKey
    new_ids: Mapping[str, str]  # of each question that stays, by its id in the copy before


def after_edit(before: AnswerKey, edition: AnswerKey, answered: Collection[str]) -> Revision:
    """The lesson's new `edition`, followed by the questions that it has retired, the latest first.

    A question that was replaced stays, and shares one mark with its replacement: homework may still
    bring answers to it. One that was deleted stays only if it had been `answered`, or revealed.
    """
    same = before.same_questions([question.reference for question in edition.questions])
    new_ids = {question.id: reference.id for reference, question in same.items()}
    heirs = _heirs(before, edition, new_ids)
    gone = [
        question
        for question in before.questions
        if question.id not in new_ids and (before.counts_for(question) in heirs or question.id in answered)
    ]
    for question in gone:
        new_ids[question.id] = retired_id(question)
        # A deleted question's mark waits for its cell to be filled again, unless another has moved in.
        mark = before.counts_for(question)
        heirs.setdefault(mark, new_ids[question.id] if mark in edition.by_id else mark)
    kept = tuple(replace(each, id=new_ids[each.id], wording=each.fingerprint) for each in gone)
    in_use = {question.fingerprint for question in edition.questions + kept}
    wordings = [*before.reworded, *((question.fingerprint, question.id) for question in before.questions)]
    key = replace(
        edition,
        questions=edition.questions + kept,
        retired=tuple((new_ids[each.id], heirs[before.counts_for(each)]) for each in gone),
        reworded=tuple((was, new_ids[id_]) for was, id_ in wordings if id_ in new_ids and was not in in_use),
    )
    return Revision(key, new_ids)


def _heirs(before: AnswerKey, edition: AnswerKey, new_ids: Mapping[str, str]) -> dict[str, str]:
    """By each mark in `before`, the id of the question of `edition` that now earns it, if one does."""
    added = [question for question in edition.questions if question.id not in new_ids.values()]
    restored = {before.counts_for(each): new_ids[each.id] for each in before.questions if each.id in new_ids}
    replaced = {each.id: each.id for each in added}
    kept = {each.id: new_ids[each.id] for each in before.current_questions if each.id in new_ids}
    return restored | _heirs_without_ids(before, added) | replaced | kept  # the later of two wins


def _heirs_without_ids(before: AnswerKey, added: Sequence[Question]) -> dict[str, str]:
    """The first release gave a question no id but its wording, so there its number stands for one.

    Our own exercises have been numbered afresh since, but their cells are known.
    """
    cells = cells_of_fixed_exercises(before.lesson)
    return {
        old.id: new.id
        for old, new in product(before.current_questions, added)
        if not old.wording
        and (cells[old.id] == new.id if old.id in cells and new.has_own_numbers else old.label == new.label)
    }
