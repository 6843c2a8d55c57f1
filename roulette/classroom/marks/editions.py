"""Follows a class's copy of a key through its teacher's edits, so that no answer is lost or marked twice."""

from collections.abc import Collection

from msgspec.structs import replace

from roulette.lessons.document import AnswerKey
from roulette.lessons.questions.question import digest_of


def after_edit(
    before: AnswerKey, key: AnswerKey, worked_on: Collection[str]
) -> tuple[AnswerKey, dict[str, str]]:
    """The class's new copy, and the id in it of each question that stays, by its id in `before`.

    A question that `key` no longer has stays at the end if it was `worked_on`. If another question took
    over its id, the two count for one mark.
    """
    same = key.same_questions([question.reference for question in before.questions])
    new_ids = {reference.id: question.id for reference, question in same.items()}
    gone = [each for each in before.questions if each.id not in new_ids and each.id in worked_on]
    taken_over = key.by_id.keys() - new_ids.values()
    new_ids |= {each.id: f"earlier-{digest_of(*each.reference[1:])}" for each in gone}
    marks = dict(before.retired)

    def mark_of(old_id: str) -> str:
        mark = marks.get(old_id, old_id)
        return mark if mark in taken_over else new_ids.get(mark, mark)

    kept = tuple(replace(each, id=new_ids[each.id], wording=each.fingerprint) for each in gone)
    retired = tuple((new_ids[each.id], mark_of(each.id)) for each in gone)
    return replace(key, questions=key.questions + kept, retired=retired), new_ids
