"""`Practice`: a worksheet's questions at the end of a lesson. They earn no marks."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, Block, BlockContext, Change
from roulette.lessons.kinds import question_from
from roulette.lessons.questions.question import Question
from roulette.text.markup import Markup, fragment, tag
from roulette.text.words import Words
from roulette.ui import plain


class PracticeState(NamedTuple):
    opened: bool
    of_questions: tuple[Any, ...]


class Practice(Block, frozen=True, kw_only=True, tag="practice"):
    questions: tuple[Question, ...] = ()
    problem: str = ""  # why it has none

    has_own_numbers = True

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Self:
        questions = tuple(map(question_from, fields["questions"]))
        return replace(super().from_fields({**fields, "questions": ()}), questions=questions)

    def in_words(self, words: Words) -> Self:
        return replace(super().in_words(words), questions=tuple(q.in_words(words) for q in self.questions))

    def without_sources(self) -> Self:
        return replace(self, sources=(), questions=tuple(each.without_sources() for each in self.questions))

    def start(self, seed: str) -> PracticeState:
        return PracticeState(False, tuple(question.start(seed) for question in self.questions))

    def update(self, state: PracticeState, action: Action, context: BlockContext) -> Change:
        if action.name == "open":
            return Change(state._replace(opened=True))
        place, states = action.place("part", len(self.questions)), list(state.of_questions)
        change = self.questions[place].update(states[place], action, self._among_them(context))
        states[place] = change.state
        return change._replace(state=PracticeState(True, tuple(states)))

    def view(self, state: PracticeState, context: BlockContext) -> Markup:
        words = context.words
        title = tag("h3", words("More practice"))
        if not (state.opened or any(question.id in context.attempts for question in self.questions)):
            return title + plain.row(controls.button(words("Show the questions"), "open")) + controls.alert()
        context = self._among_them(context)
        parts = zip(self.questions, state.of_questions, strict=True)
        return fragment(
            title,
            tag("p", self.problem or words("These earn no marks."), tabindex=-1, data_takes_focus=True),
            (
                plain.column(question.view(own, context), classes="r-practice", data_part=place)
                for place, (question, own) in enumerate(parts)
            ),
        )

    def _among_them(self, context: BlockContext) -> BlockContext:
        """A part of a problem finds the others in its context's key."""
        return context._replace(key=replace(context.key, questions=self.questions, retired=()))
