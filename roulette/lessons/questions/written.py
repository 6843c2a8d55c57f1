"""`WrittenQuestion`: a few sentences, which can be revised until the model answer has been seen."""

from collections.abc import Sequence
from random import Random

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, BlockContext, Change, unknown_action
from roulette.lessons.blocks.prose import prose_html
from roulette.lessons.questions.attempts import Step, Verdict
from roulette.lessons.questions.question import ANSWER, BriefAnswer, Question
from roulette.text.markup import Markup, fragment, paragraphs, tag
from roulette.text.messages import Message, message
from roulette.text.words import Words
from roulette.ui import plain

MAX_WRITING = 2000  # characters
COMPARE = "compare"  # the action that opens the model answer
DEMO_SENTENCES = (
    message("I think that it evens out if you go on for long enough."),
    message("Each spin is a fresh start, so what came before makes no difference."),
    message("It is mostly luck. You cannot tell from so few tries."),
    message("The average settles down, even though single results keep jumping about."),
    message("After a bad run, a good one must be due."),
    message("A small difference each time adds up to a large one in the end."),
    message("I am not sure. I would want to see more results first."),
    message("Rare things do happen when enough people try."),
)


class WrittenQuestion(Question, frozen=True, kw_only=True, tag="written"):
    """A question that is answered in words. Its state is whether the model was just asked for too early."""

    model: str = ""  # a model answer, in Markdown
    working: str = ""  # or in plain text, for one that holds a table's names and calculated figures
    lines: int = 4  # to write on, on paper
    trusted: bool = False  # as in `Prose`

    is_writing = True

    @staticmethod
    def label_for(number: int) -> Message:
        return message("Explanation {number}", number=number)

    @property
    def truth(self) -> object:
        return self.model or self.working

    @property
    def has_solution(self) -> bool:
        return bool(self.model or self.working)

    def judge(self, entry: str) -> Verdict:
        if not entry.strip():
            raise refused("Write your answer first.")
        if len(entry) > MAX_WRITING:
            raise refused("That is {size:,} characters. Keep to {most:,}.", size=len(entry), most=MAX_WRITING)
        return Verdict(None, entry.strip())

    def update(self, state: bool | None, action: Action, context: BlockContext) -> Change:
        attempts = self.attempts_in(context)
        if action.name != ANSWER and not (action.name == COMPARE and self.has_solution):
            raise unknown_action()
        if attempts.shown or (action.name == COMPARE and not attempts.entries):
            return Change(not attempts.shown)
        save = Step(self.id, self.new_entry(action))
        return Change(False, (save, Step(self.id, None)) if action.name == COMPARE else (save,))

    def view(self, state: bool | None, context: BlockContext) -> Markup:
        words, attempts = context.words, self.attempts_in(context)
        if attempts.shown:
            remark = words("Your answer stands. Here is ours.")
        elif not attempts.entries:
            remark = words("Write and save your own answer first.") if state else ""
        else:
            may_change = words("Saved. You can change it until you compare it with ours.")
            remark = may_change if self.has_solution else words("Saved.")
        compare = controls.button(
            words("Compare your answer with ours"), COMPARE, "r-quiet", off=attempts.shown
        )
        return self.card(
            words,
            words("In your own words"),
            plain.text_area(
                words("Your explanation"),
                ANSWER,
                attempts.last,
                rows=6,
                disabled=attempts.shown,
                data_draft=True,
            ),
            plain.row(
                controls.button(words("Save my answer"), ANSWER, "r-primary", off=attempts.shown),
                self.has_solution and compare,
            ),
            self.feedback(remark, attempts.shown and self.solution(words)),
        )

    def solution(self, words: Words) -> Markup:
        return self._model_answer(words, tag("h3", words("A model answer")))

    def solution_on_paper(self, words: Words) -> Markup:
        return self._model_answer(words, Markup())

    @property
    def brief_answer(self) -> BriefAnswer:
        return BriefAnswer(model=self.model or self.working)

    def _model_answer(self, words: Words, heading: Markup) -> Markup:
        if not self.has_solution:
            return Markup()
        model = self.model and prose_html(words.of(self.model), trusted=self.trusted)
        working = self.working and paragraphs(words.of(self.working))
        return tag("div", heading, model, working, classes="r-solution")

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        return plain.text_area(words("Your answer"), ANSWER, entry, maxlength=MAX_WRITING, data_draft=True)

    def own_answers(self, entries: Sequence[str], words: Words) -> Markup:
        return tag("blockquote", entries[-1] or entries[0])

    def demo_entry(self, knows: bool, luck: Random, words: Words) -> str:
        return words.of(luck.choice(DEMO_SENTENCES))

    def space_on_paper(self, words: Words) -> Markup:
        return fragment([tag("div", classes="line")] * self.lines)
