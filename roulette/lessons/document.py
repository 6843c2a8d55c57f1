"""`Document`: a lesson as data. `AnswerKey`: its questions, which are all that the marks need."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any, Self

import msgspec

from roulette.errors import refused
from roulette.lessons.blocks.block import Block
from roulette.lessons.kinds import block_from, question_from
from roulette.lessons.questions.question import Question, Reference
from roulette.text.words import Words


class AnswerKey(msgspec.Struct, frozen=True, dict=True):
    lesson: str  # "3" for one of ours, or "title: " and a teacher's title
    title: str
    questions: tuple[Question, ...]
    number: int | None = None  # of the lesson of ours that it is, or is a copy of
    # In a class's copy: each question that was edited out, by id, with the id of the mark it counts for.
    retired: tuple[tuple[str, str], ...] = ()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        fields = msgspec.json.decode(text)
        key = msgspec.convert(fields | {"questions": ()}, cls)
        return msgspec.structs.replace(key, questions=tuple(map(question_from, fields["questions"])))

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @cached_property
    def by_id(self) -> Mapping[str, Question]:
        return {question.id: question for question in self.questions}

    @cached_property
    def current_questions(self) -> tuple[Question, ...]:
        """Without those that were edited out."""
        retired = dict(self.retired)
        return tuple(question for question in self.questions if question.id not in retired)

    def question(self, question_id: str) -> Question:
        if question := self.by_id.get(question_id):
            return question
        raise refused("That question is no longer in the lesson.")

    def same_questions(self, references: Collection[Reference]) -> dict[Reference, Question]:
        """For answers to an earlier edition of the lesson: the question that each still answers, if any.

        Either its words are the same, and its answer may have been corrected, or else it has the same id
        and the same answer in other words. One with other words and another answer is another question.
        """
        by_wording = {question.fingerprint: question for question in self.questions}
        found = {each: by_wording[each.wording] for each in references if each.wording in by_wording}
        for each in references:
            question = self.by_id.get(each.id)
            free = question and each not in found and question not in found.values()
            # A reference with no truth has its wording for an id, which a lesson keeps only on purpose.
            if question and free and each.truth in ("", question.reference.truth):
                found[each] = question
        return found


class Document(msgspec.Struct, frozen=True, dict=True):
    lesson: str  # as in `AnswerKey`
    title: str
    blocks: tuple[Block, ...]
    number: int | None = None
    neutral: bool = False  # whether its texts speak of a spinner and points
    seed: int | None = None  # if its spins are to be repeatable

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        fields: dict[str, Any] = msgspec.json.decode(text)
        document = msgspec.convert(fields | {"blocks": ()}, cls)
        return msgspec.structs.replace(document, blocks=tuple(map(block_from, fields["blocks"])))

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def words(self) -> Words:
        return Words(self.neutral)

    @cached_property
    def key(self) -> AnswerKey:
        questions = tuple(block for block in self.blocks if isinstance(block, Question))
        return AnswerKey(self.lesson, self.title, questions, self.number)

    @cached_property
    def key_with_practice(self) -> AnswerKey:
        """Every question that a student can answer. Those inside other blocks earn no marks."""
        return msgspec.structs.replace(self.key, questions=(*self.key.questions, *self._inner_questions()))

    def block(self, block_id: str) -> Block:
        for block in self.blocks:
            if block.id == block_id:
                return block
        raise refused("That part is no longer in the lesson.")

    def _inner_questions(self) -> Iterator[Question]:
        for block in self.blocks:
            yield from getattr(block, "questions", ())
