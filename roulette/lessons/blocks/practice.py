"""`Practice`: a worksheet's questions at the end of a lesson. They earn no marks."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, Block, BlockContext, Change
from roulette.lessons.kinds import question_from
from roulette.lessons.questions.question import Question
from roulette.text.markup import Markup, fragment, tag
from roulette.ui import plain
from roulette.ui.table.pockets import record_of_spins


class PracticeState(NamedTuple):
    opened: bool
    of_questions: tuple[Any, ...]


class Practice(Block, frozen=True, kw_only=True, tag="practice"):
    facts: str
    record_text: str = ""
    record: tuple[tuple[str, str], ...] = ()  # each spin's pocket and colour
    questions: tuple[Question, ...] = ()

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Self:
        questions = tuple(map(question_from, fields["questions"]))
        return replace(super().from_fields({**fields, "questions": ()}), questions=questions)

    def start(self, seed: str) -> PracticeState:
        return PracticeState(False, tuple(question.start(seed) for question in self.questions))

    def update(self, state: PracticeState, action: Action, context: BlockContext) -> Change:
        if action.name == "open":
            return Change(state._replace(opened=True))
        place, states = action.place("part", len(self.questions)), list(state.of_questions)
        change = self.questions[place].update(states[place], action, context)
        states[place] = change.state
        return change._replace(state=PracticeState(True, tuple(states)))

    def view(self, state: PracticeState, context: BlockContext) -> Markup:
        words = context.words
        title = tag("h3", words("More practice"))
        if not (state.opened or any(question.id in context.attempts for question in self.questions)):
            return title + plain.row(controls.button(words("Show the questions"), "open")) + controls.alert()
        parts = zip(self.questions, state.of_questions, strict=True)
        return fragment(
            title,
            tag("p", self.facts, tabindex=-1, data_takes_focus=True),
            self.record_text and tag("p", self.record_text),
            record_of_spins(self.record, words),
            bool(self.record) and tag("p", words("Red is round, and black is square."), classes="r-muted"),
            (
                plain.column(question.view(own, context), classes="r-practice", data_part=place)
                for place, (question, own) in enumerate(parts)
            ),
        )
