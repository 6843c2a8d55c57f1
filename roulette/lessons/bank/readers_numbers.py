"""Marks every text of a drawn problem as `numeric`, so that a generator can write figures as plain text.

A class draws thousands of problems, so only what holds a plain `str` is copied.
"""

import dataclasses
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from roulette.lessons.bank.problem import Problem
from roulette.lessons.questions.question import Question
from roulette.text.messages import Message, numeric

Q = TypeVar("Q", bound=Question)


def in_readers_numbers(problem: Problem) -> Problem:
    """Its diagrams were marked by `Diagram.of`."""
    parts = []
    for part in problem.parts:
        question = _marked_question(part.question)
        parts.append(part if question is part.question else dataclasses.replace(part, question=question))
        if part.simulation:
            _marked(part.simulation.one_try)
    setting = _marked(problem.setting)
    return Problem(parts, _all_marked(problem.facts), setting, problem.spins, problem.diagram)


def _marked_question(question: Q) -> Q:
    changes: dict[str, object] = {}
    for name in "text", "hint", "working", "model":
        if (text := getattr(question, name, "")) is not (marked := _marked(text)):
            changes[name] = marked
    if options := getattr(question, "options", ()):
        changes["options"] = _all_marked(options)
    if boxes := getattr(question, "boxes", ()):
        changes["boxes"] = tuple(map(_marked_question, boxes))
    for _, remark in getattr(question, "slips", ()):
        _marked(remark)  # a sentence, and so a message
    return replace(question, **changes) if changes else question


def _all_marked(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(_marked, texts))


def _marked(text: str) -> str:
    """A message is marked where it is. It holds nothing of a user's, whoever else shares it."""
    if isinstance(text, Message):
        text.is_numeric = True
        return text
    return text and numeric(text)
