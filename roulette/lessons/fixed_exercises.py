"""The fixed exercises that our lessons had before they drew them from the bank, as in fixed_exercises.json.

Older Hand in files and copies of our notebooks have these, so that file never changes. Each has the id of its
notebook cell, which now holds the drawn question that took its place.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from roulette.lessons.document import AnswerKey, retired_id
from roulette.lessons.kinds import question_from
from roulette.lessons.older_keys import with_messages
from roulette.lessons.questions.question import Question
from roulette.text.messages import catalogued
from roulette.text.words import Words

FIXED_EXERCISES = Path(__file__).with_suffix(".json")
FIRST_LABELS = Path(__file__).with_name("first_labels.json")


@cache
def cells_of_fixed_exercises(lesson: str) -> Mapping[str, str]:
    """Each one's id, by its fingerprint. `lesson` is as an `AnswerKey` names it. A teacher's own has none."""
    return {each.fingerprint: each.id for each in _exercises(lesson, Words())}


def has_only_fixed_exercises(key: AnswerKey) -> bool:
    """Whether it is the earlier edition of one of our lessons, with no exercise added or edited."""
    exercises = {each.fingerprint for each in key.current_questions if each.earns_mark}
    return bool(exercises) and exercises == cells_of_fixed_exercises(key.lesson).keys()


def with_fixed_exercises(key: AnswerKey, words: Words) -> AnswerKey:
    """The key with those that it lacks as retired questions. Each shares a mark with its drawn successor."""
    known = {each.fingerprint for each in key.questions} | dict(key.reworded).keys()
    questions, retired = list(key.questions), list(key.retired)
    for exercise in _exercises(key.lesson, words):
        successor = key.by_id.get(exercise.id)
        if successor and successor.has_own_numbers and exercise.fingerprint not in known:
            questions.append(replace(exercise, id=retired_id(exercise)))
            retired.append((retired_id(exercise), successor.id))
    return replace(key, questions=tuple(questions), retired=tuple(retired))


def retired_fixed_exercises(key: AnswerKey) -> set[str]:
    """The ids of those in the key that have a drawn successor, however it came by them."""
    fixed = cells_of_fixed_exercises(key.lesson)
    drawn = {each.id for each in key.questions if each.has_own_numbers}
    return {old for old, new in key.retired if new in drawn and key.by_id[old].fingerprint in fixed}


def first_labels(key: AnswerKey) -> dict[str, str]:
    """If the key has had the fixed exercises: that edition's labels in order, by their questions' ids."""
    return json.loads(FIRST_LABELS.read_bytes())[key.lesson] if retired_fixed_exercises(key) else {}


def _exercises(lesson: str, words: Words) -> list[Question]:
    exercises = map(question_from, json.loads(FIXED_EXERCISES.read_bytes()).get(lesson, ()))
    return [with_messages(exercise, catalogued).remembering(words) for exercise in exercises]
