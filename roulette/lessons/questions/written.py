"""`WrittenQuestion`: a few sentences, which can be revised until the model answer has been seen."""

from collections.abc import Sequence
from random import Random

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, BlockContext, Change, unknown_action
from roulette.lessons.blocks.prose import prose_html
from roulette.lessons.questions.attempts import Step, Verdict
from roulette.lessons.questions.question import ANSWER, Question
from roulette.text.markup import Markup, fragment, tag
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
    """Its state is whether the student has just asked for the model answer too early."""

    model: str = ""  # in Markdown

    is_writing = True

    @staticmethod
    def label_for(number: int) -> Message:
        return message("Explanation {number}", number=number)

    @property
    def truth(self) -> object:
        return self.model

    @property
    def has_solution(self) -> bool:
        return bool(self.model)

    def judge(self, entry: str) -> Verdict:
        if not entry.strip():
            raise refused("Write your answer first.")
        if len(entry) > MAX_WRITING:
            raise refused("That is {size:,} characters. Keep to {most:,}.", size=len(entry), most=MAX_WRITING)
        return Verdict(None, entry.strip())

    def update(self, state: bool | None, action: Action, context: BlockContext) -> Change:
        attempts = self.attempts_in(context)
        if action.name != ANSWER and not (action.name == COMPARE and self.model):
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
            remark = may_change if self.model else words("Saved.")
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
                self.model and compare,
            ),
            self.feedback(remark, attempts.shown and self.solution(words)),
        )

    def solution(self, words: Words) -> Markup:
        model = self.model and [tag("h3", words("A model answer")), prose_html(words.of(self.model))]
        return tag("div", model, classes="r-solution") if model else Markup()

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        return plain.text_area(words("Your answer"), ANSWER, entry, maxlength=MAX_WRITING)

    def own_answers(self, entries: Sequence[str], words: Words) -> Markup:
        return tag("blockquote", entries[-1] or entries[0])

    def demo_entry(self, knows: bool, luck: Random, words: Words) -> str:
        return words.of(luck.choice(DEMO_SENTENCES))

    def space_on_paper(self, words: Words) -> Markup:
        return fragment([tag("div", classes="line")] * 4)
