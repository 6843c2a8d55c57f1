"""`Exercise`: a question that earns a mark. Its working shows after a right answer, or on request."""

from typing import ClassVar, NamedTuple

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, BlockContext, Change, unknown_action
from roulette.lessons.questions.attempts import Attempts, Step, Verdict
from roulette.lessons.questions.question import ANSWER, Question
from roulette.text.markup import Markup, tag, typeset
from roulette.text.messages import Message, joined, message
from roulette.text.words import Words
from roulette.ui import plain

HINT, SHOW = "hint", "show"  # actions


class ExerciseState(NamedTuple):
    asked_for: str = ""  # HINT or SHOW, until the next answer
    unrecorded: str = ""  # an entry that came after the mark was decided


class Exercise(Question, frozen=True, kw_only=True):
    """A kind of exercise needs only its data, `truth`, `judge` and `answer_text`."""

    hint: str = ""
    working: str = ""

    earns_mark = True
    have_a_go: ClassVar[Message] = message("Have a go first. A wrong answer costs nothing.")

    @staticmethod
    def label_for(number: int) -> Message:
        return message("Exercise {number}", number=number)

    @property
    def accepted_text(self) -> str:
        """A sentence on which other answers are right, if any are."""
        return ""

    @property
    def solution_text(self) -> str:
        answer = message("Answer: {answer}.", answer=self.answer_text)
        return joined([self.working, answer, self.accepted_text])

    def solution(self, words: Words) -> Markup:
        return tag("div", tag("p", typeset(words.of(self.solution_text))), classes="r-solution")

    def solution_on_paper(self, words: Words) -> Markup:
        """The answer first, where whoever is marking finds it at a glance."""
        answer, working = (typeset(words.of(text)) for text in (self.answer_text, self.working))
        accepted = self.accepted_text and [" ", tag("small", words.of(self.accepted_text))]
        return tag("p", tag("b", answer, classes="answer"), " ", working, accepted, classes="r-solution")

    def start(self, seed: str) -> ExerciseState:
        return ExerciseState()

    def update(self, state: ExerciseState, action: Action, context: BlockContext) -> Change:
        attempts = self.attempts_in(context)
        if action.name == ANSWER:
            step = Step(self.id, entry := self.new_entry(action))
            counts = self.record(attempts, step) != attempts
            return Change(ExerciseState(unrecorded="" if counts else entry), (step,))
        if action.name == HINT:
            return Change(state._replace(asked_for=HINT))
        if action.name == SHOW:
            return Change(state._replace(asked_for=SHOW), (Step(self.id, None),) if attempts.entries else ())
        raise unknown_action()

    def view(self, state: ExerciseState, context: BlockContext) -> Markup:
        words, attempts = context.words, self.attempts_in(context)
        assessment = self.assess(attempts)
        entry = state.unrecorded or attempts.last
        verdict = next(iter(self.assess(Attempts((entry,))).verdicts), None) if entry else None
        if state.asked_for == HINT:
            remark: str = message("Hint: {hint}", hint=self.hint)
        elif state.asked_for == SHOW and not attempts.entries:
            remark = self.have_a_go
        elif state.asked_for == SHOW or (attempts.shown and not (assessment.solved or state.unrecorded)):
            remark = message("Here is one way.")
        else:
            remark = "" if not verdict else message("Correct.") if verdict.right else self.not_yet(verdict)
        helps = plain.row(
            self.hint and controls.button(words("Hint"), HINT, "r-quiet"),
            controls.button(words("Show me how"), SHOW, "r-quiet", off=not attempts.entries),
        )
        return self.card(
            words,
            words.of(self.label),
            tag("p", words.of(self._terms_for(attempts, context)), classes="r-muted r-terms"),
            plain.row(self.answer_controls(words, entry), helps, classes="r-lesson-answer"),
            tag("p", verdict and words.of(self.reading_of(entry)), classes="r-muted r-terms"),
            self.feedback(
                typeset(words.of(remark)),
                (attempts.shown or assessment.solved) and self.solution(words),
                right=bool(verdict and verdict.right and remark == message("Correct.")),
            ),
        )

    def answer_controls(self, words: Words, entry: str) -> Markup:
        return self.answer_box(words, entry) + controls.button(words("Check"), ANSWER, "r-primary")

    def not_yet(self, verdict: Verdict) -> str:
        """Quoting the answer makes a second wrong one look, and sound, different from the first."""
        return joined([message("{answer}? Not yet.", answer=verdict.answer), verdict.slip])

    def _terms_for(self, attempts: Attempts, context: BlockContext) -> str:
        if attempts.shown_first:
            return message("Your class has been shown this answer, so it earns no mark.")
        one_try = self.guessable and self.id in context.key.by_id  # practice is not in the key
        return joined([self.terms(), message("Only your first choice can earn the mark.") if one_try else ""])
