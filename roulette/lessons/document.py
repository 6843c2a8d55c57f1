"""`Document`: a lesson as data. `AnswerKey`: its questions, which are all that the marks need."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import Any, Self

import msgspec

from roulette.errors import refused
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.output import Output
from roulette.lessons.blocks.sources import StoredMessage
from roulette.lessons.kinds import block_from, question_from
from roulette.lessons.questions.question import Question, Reference, digest_of
from roulette.text.words import Words


def retired_id(question: Question) -> str:
    """The id that a question has once it is edited out, since its replacement may need its own."""
    return f"earlier-{digest_of(question.fingerprint)}"


class AnswerKey(msgspec.Struct, frozen=True, dict=True):
    """A lesson's questions with their answers. A class keeps a copy, which remembers earlier editions."""

    lesson: str  # "3" for one of ours, or "title: " and a teacher's title
    title: str
    questions: tuple[Question, ...]
    number: int | None = None  # of the lesson of ours that it is, or is a copy of
    # In a class's copy: the id of each question that was edited out, with the id that it `counts_for`.
    retired: tuple[tuple[str, str], ...] = ()
    # In a class's copy: each fingerprint that a question had before it was reworded, with the question's id.
    reworded: tuple[tuple[str, str], ...] = ()
    stands_in: bool = False  # as in `Document`, and so are the next two
    neutral: bool = False
    our_title: StoredMessage | None = None

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        fields = msgspec.json.decode(text)
        key = msgspec.convert(fields | {"questions": ()}, cls)
        return msgspec.structs.replace(key, questions=tuple(map(question_from, fields["questions"])))

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def in_language(self, language: str) -> Self:
        """As `Document.in_language`. Questions that were edited out follow too."""
        words = Words(self.neutral, language)
        if (language := words.language_in_force) not in self._translations:
            self._translations[language] = msgspec.structs.replace(
                self,
                title=words.of(self.our_title.restored) if self.our_title else self.title,
                questions=tuple(question.in_words(words) for question in self.questions),
            )
        return self._translations[language]

    @cached_property
    def _translations(self) -> dict[str, Self]:
        return {}

    @cached_property
    def by_id(self) -> Mapping[str, Question]:
        return {question.id: question for question in self.questions}

    @cached_property
    def current_questions(self) -> tuple[Question, ...]:
        """Without those that were edited out."""
        retired = dict(self.retired)
        return tuple(question for question in self.questions if question.id not in retired)

    @property
    def current_edition(self) -> Self:
        """The key as its lesson gives it, without what a class's copy remembers."""
        return msgspec.structs.replace(self, questions=self.current_questions, retired=(), reworded=())

    def counts_for(self, question: Question) -> str:
        """The id under which a question earns its mark: its own, or else that of its replacement."""
        return dict(self.retired).get(question.id, question.id)

    def question(self, question_id: str) -> Question:
        if question := self.by_id.get(question_id):
            return question
        raise refused("That question is no longer in the lesson.")

    def same_questions(self, references: Collection[Reference]) -> dict[Reference, Question]:
        """The question here that each question of another edition is, if any. No two are the same one.

        Either its words are the same, and its answer may have been corrected, or else it has the same id
        and the same answer in other words. One with other words and another answer is another question.
        """
        by_wording = {question.fingerprint: question for question in self.questions}
        by_former_wording = {wording: self.by_id[id_] for wording, id_ in self.reworded}
        by_truth = {(self.counts_for(each), each.reference.truth): each for each in reversed(self.questions)}
        ways: tuple[Callable[[Reference], Question | None], ...] = (
            lambda other: by_wording.get(other.wording),
            lambda other: by_former_wording.get(other.wording),
            # One with no truth has its wording for an id, which a reworded question keeps only on purpose.
            lambda other: by_truth.get((other.id, other.truth)) if other.truth else self.by_id.get(other.id),
        )
        found: dict[Reference, Question] = {}
        taken = set()
        for way, other in product(ways, references):
            if other not in found and (question := way(other)) and question.id not in taken:
                found[other] = question
                taken.add(question.id)
        return found


class Document(msgspec.Struct, frozen=True, dict=True):
    """A lesson's blocks, in order."""

    lesson: str  # as in `AnswerKey`
    title: str
    blocks: tuple[Block, ...]
    number: int | None = None
    neutral: bool = False  # whether its texts speak of a spinner and points
    seed: int | None = None  # if its spins are to be repeatable
    stands_in: bool = False  # whether it is a teacher's draft that keeps its marks under one of ours
    language: str = ""  # of our texts in it, as in `Words`
    our_title: StoredMessage | None = None  # unless a teacher gave the title

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        fields: dict[str, Any] = msgspec.json.decode(text)
        document = msgspec.convert(fields | {"blocks": ()}, cls)
        return msgspec.structs.replace(document, blocks=tuple(map(block_from, fields["blocks"])))

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def words(self) -> Words:
        return Words(self.neutral, self.language)

    def in_language(self, language: str) -> Self:
        """The same blocks, with our texts in that language. A teacher's own stay as they were typed."""
        words = Words(self.neutral, language)
        if (language := words.language_in_force) == self.language:
            return self
        if language not in self._translations:
            self._translations[language] = msgspec.structs.replace(
                self,
                title=words.of(self.our_title.restored) if self.our_title else self.title,
                blocks=tuple(block.in_words(words) for block in self.blocks),
                language=language,
            )
        return self._translations[language]

    @cached_property
    def _translations(self) -> dict[str, Self]:
        return {}

    @cached_property
    def key(self) -> AnswerKey:
        return AnswerKey(
            self.lesson,
            self.title,
            tuple(block for block in self.blocks if isinstance(block, Question)),
            self.number,
            stands_in=self.stands_in,
            neutral=self.neutral,
            our_title=self.our_title,
        )

    @cached_property
    def key_with_practice(self) -> AnswerKey:
        """Every question that a student can answer. Those inside other blocks earn no marks."""
        return msgspec.structs.replace(self.key, questions=(*self.key.questions, *self._inner_questions()))

    @cached_property
    def cells_left_out(self) -> list[int]:
        """The cells with an output that cannot be shown, because it needs the internet or another file."""
        return sorted({each.cell for each in self.blocks if isinstance(each, Output) and not each.html})

    def block(self, block_id: str) -> Block:
        for block in self.blocks:
            if block.id == block_id:
                return block
        raise refused("That part is no longer in the lesson.")

    def _inner_questions(self) -> Iterator[Question]:
        for block in self.blocks:
            yield from getattr(block, "questions", ())
