"""`StudentCopy`: one student's own copy of a lesson. Every carrier holds one, and only passes messages."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

import msgspec

from roulette.errors import RouletteError
from roulette.lessons.blocks.block import Action, Block, BlockContext, SavedFile, unknown_action
from roulette.lessons.document import Document
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.lessons.saved_answers import SavedAnswer, attempts_from, saved_from
from roulette.lessons.seeds import Seeds
from roulette.text.markup import Markup

_Name = Annotated[str, msgspec.Meta(max_length=100)]


class ActionMessage(msgspec.Struct, frozen=True):
    """What carriers/blocks.js sends."""

    block: _Name
    name: _Name
    fields: Annotated[dict[_Name, str], msgspec.Meta(max_length=500)] = {}


class Reply(msgspec.Struct, frozen=True):
    """What it is sent back."""

    views: dict[str, str] = {}  # HTML by block id, for the blocks that may look different
    refusal: str = ""
    file: SavedFile | None = None


class StudentCopy:
    """The state of each block that the student has reached, and their attempts at each question."""

    def __init__(self, document: Document, new_seed: Callable[[], str], seeds: Seeds | None = None) -> None:
        self.document, self.new_seed, self.seeds = document, new_seed, seeds or Seeds()
        self.attempts: dict[str, Attempts] = {}
        self.states: dict[str, Any] = {}

    @property
    def context(self) -> BlockContext:
        return BlockContext(self.document.words, self.document.key, self.attempts, seeds=self.seeds)

    def view(self, block: Block) -> Markup:
        return self.draw(block, self.state_of(block))

    def draw(self, block: Block, state: Any) -> Markup:
        return block.view(state, self.context)

    def state_of(self, block: Block) -> Any:
        if block.id not in self.states:
            self.states[block.id] = block.start(self.new_seed())
        return self.states[block.id]

    def act(self, sent: object) -> Reply:
        """Takes an `ActionMessage` as a browser sent it. After a refusal nothing has changed."""
        try:
            return self.apply(msgspec.convert(sent, ActionMessage))
        except msgspec.ValidationError:
            return Reply(refusal=self.document.words.of(unknown_action()))
        except RouletteError as error:
            return Reply(refusal=self.document.words.of(error))

    def record(self, step: Step) -> None:
        question = self.document.key_with_practice.question(step.question)
        self.attempts[question.id] = question.record(self.attempts.get(question.id, Attempts()), step)

    def saved(self) -> dict[str, SavedAnswer]:
        return saved_from(self.document.key_with_practice, self.attempts)

    def restore(self, saved: Mapping[str, SavedAnswer]) -> None:
        """An answer with no entry that can be read is left out, or it could show a solution for nothing."""
        key = self.document.key_with_practice
        self.attempts = {
            name: own
            for name, own in attempts_from(saved, key, self.seeds, self.document.words).items()
            if key.question(name).has_own_numbers or key.question(name).assess(own).verdicts
        }

    def revise(self, document: Document) -> None:
        """Follows an edit. Answers stay with their questions, and changed blocks start afresh."""
        saved, unchanged = self.saved(), set(self.document.blocks) & set(document.blocks)
        self.states = {block.id: self.states[block.id] for block in unchanged if block.id in self.states}
        self.document = document
        self.restore(saved)

    def apply(self, sent: ActionMessage) -> Reply:
        """Like `act`, for a carrier that must undo a refusal itself. It raises the refusal."""
        block = self.document.block(sent.block)
        action = Action(sent.name, sent.fields, self.new_seed(), self.document.words)
        change = block.update(self.state_of(block), action, self.context)
        if change.seeds:
            self._take_seeds(change.seeds)
        for step in change.steps:
            self.record(step)
        views = {block.id: str(self.draw(block, change.state))}  # which may refuse too
        self.states[block.id] = change.state
        answered = [self.document.key_with_practice.question(step.question) for step in change.steps]
        context = self.context
        for other in self.document.blocks:
            renamed = change.seeds and (other.has_own_numbers or other.follows_answers)
            if other.id not in views and (
                renamed or any(other.is_affected_by(each, context) for each in answered)
            ):
                views[other.id] = str(self.view(other))
        return Reply(views, file=change.file)

    def _take_seeds(self, seeds: Seeds) -> None:
        """What was done with other numbers goes."""
        if seeds.student != self.seeds.student:
            key = self.document.key_with_practice
            self.attempts = {
                id_: own for id_, own in self.attempts.items() if not key.question(id_).has_own_numbers
            }
        self.seeds = seeds
