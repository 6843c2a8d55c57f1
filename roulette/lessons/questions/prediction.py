"""`Prediction`: a guess, made before the lesson has taught the answer. It earns no mark."""

from roulette.lessons.blocks.block import Action, BlockContext, Change, unknown_action
from roulette.lessons.questions.attempts import Step
from roulette.lessons.questions.options import WithOptions
from roulette.lessons.questions.question import ANSWER, Question
from roulette.text.markup import Markup, tag, typeset
from roulette.text.messages import Message, joined, message
from roulette.text.words import Words


class Prediction(WithOptions, Question, frozen=True, kw_only=True, tag="prediction"):
    options: tuple[str, ...]
    answer: int
    because: str = ""

    settled_at_the_end = True
    has_spread = True

    @staticmethod
    def label_for(number: int) -> Message:
        return message("Prediction {number}", number=number)

    @property
    def answer_text(self) -> str:
        return self.options[self.answer]

    def update(self, state: None, action: Action, context: BlockContext) -> Change:
        if action.name != ANSWER:
            raise unknown_action()
        return Change(None, (Step(self.id, self.new_entry(action)),))

    def view(self, state: None, context: BlockContext) -> Markup:
        words, attempts = context.words, self.attempts_in(context)
        if attempts.shown:
            remark = words("You have seen how this one turns out, so your prediction stands.")
        else:
            remark = words("Noted. You will find out at the end of the lesson.") if attempts.entries else ""
        options = self.option_buttons(words, attempts.last)
        return self.card(words, words("Your prediction"), options, self.feedback(remark))

    def solution(self, words: Words) -> Markup:
        said = joined([joined([self.answer_text, "."], ""), self.because])
        return tag("div", tag("p", typeset(words.of(said))), classes="r-solution")

    def outcome(self, context: BlockContext) -> Markup:
        said = context.words.of(self._outcome_text(context))
        return tag("p", context.words.of(self.text), classes="r-muted") + tag(
            "p", typeset(said), classes="r-solution"
        )

    def _outcome_text(self, context: BlockContext) -> str:
        attempts = self.attempts_in(context)
        if not (verdicts := self.assess(attempts).verdicts):
            return message("You have not made this prediction yet. Go back and choose.")
        if not attempts.shown:
            return message("You have not checked this prediction yet.")
        said, truth = verdicts[-1].answer, self.options[self.answer]
        if verdicts[-1].right:
            return joined([message("You said “{said}”, and you were right.", said=said), self.because])
        wrong = message("You said “{said}”. The answer is “{truth}”.", said=said, truth=truth)
        return joined([wrong, self.because])
