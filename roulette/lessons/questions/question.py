"""`Question`: what every kind of question shares, and what a new kind can say for itself."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple

from roulette.errors import RouletteError
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, Block, BlockContext
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.questions.attempts import MOST_ENTRIES, Assessment, Attempts, Standing, Step, Verdict
from roulette.lessons.questions.spread import Spread
from roulette.lessons.seeds import Seeds
from roulette.text.markup import Content, Markup, figures, fragment, paragraphs, tag
from roulette.text.messages import Message
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.table.pockets import record_of_spins

ANSWER = "answer"  # the action that gives one, and the usual name of its field
Value = Fraction | tuple[Fraction, ...]  # an answer as a later part uses it: one number, or several boxes'


def digest_of(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:10]


def fingerprint_of(kind: str, *asked: str) -> str:
    """A digest of what is asked, as its author wrote it, and so the same in every wording."""
    return f"{kind}-{digest_of(*asked)}"


class Reference(NamedTuple):
    """What is saved with an answer, by which `AnswerKey.same_questions` finds its question after an edit."""

    id: str
    wording: str
    truth: str  # a digest


class BriefAnswer(NamedTuple):
    """A right answer as a class set's key gives it, in a small cell."""

    answer: str = ""
    accepted: str = ""  # which others are right, in a few characters
    model: str = ""  # sentences that fit no cell, and go in a note


class Question(Block, frozen=True, kw_only=True):
    """A kind must have `label_for`, `judge`, `update` and `view`. Most get three of them from `Exercise`.

    Nothing outside a kind's module asks which kind a question is.
    """

    text: str
    label: str = ""  # such as "Exercise 3"
    wording: str = ""  # from `fingerprint_of`. A question that was stored without one has it for its id
    named: bool = False  # whether its author chose its id
    setting: str = ""  # in a problem of the bank, what is said before the `text`
    spins: tuple[tuple[str, str], ...] = ()  # and any record of spins, each as its pocket and its colour
    diagram: Diagram | None = None  # and any diagram

    earns_mark: ClassVar[bool] = False
    guessable: ClassVar[bool] = False  # whether trying again and again would find the answer
    settled_at_the_end: ClassVar[bool] = False  # by the lesson's review, which shows its `outcome`
    has_spread: ClassVar[bool] = False  # whether `spread` can chart a class's answers
    has_slips: ClassVar[bool] = False  # whether that chart can name mistakes
    is_writing: ClassVar[bool] = False  # whether the teacher reads the answers one by one
    is_experiment: ClassVar[bool] = False  # whether an entry is a turn of spins, one for each student

    @staticmethod
    def label_for(number: int) -> Message:
        """Kinds that share this method are numbered in one series."""
        raise NotImplementedError

    # Which question it is.

    @property
    def fingerprint(self) -> str:
        return self.wording or self.id

    @property
    def truth(self) -> object:
        """What an entry means and which is right. An edit that keeps this has only reworded the question."""
        return self.text

    @cached_property
    def reference(self) -> Reference:
        return Reference(self.id, self.fingerprint, digest_of(self.kind, repr(self.in_english.truth)))

    # Marking. It is pure, so a page, a class and a handed-in file agree.

    def judge(self, entry: str) -> Verdict:
        """One entry, from anywhere. One that cannot be taken is refused, in words meant for the student."""
        raise NotImplementedError

    def typed_in(self, action: Action) -> str:
        """What is in a student's fields, as an entry, whether or not it can be read."""
        return action.field(ANSWER).strip()

    def as_typed(self, entry: str) -> str:
        """For showing an entry that cannot be judged. It is without what `typed_in` added."""
        return entry

    def new_entry(self, action: Action) -> str:
        """The entry that a student's fields make, or a refusal, which costs them no try."""
        entry = self.typed_in(action)
        self.judge(entry)
        return entry

    def record(self, attempts: Attempts, step: Step) -> Attempts:
        """The one rule by which an attempt is recorded: in a notebook, in a class and on the site."""
        if attempts.entries and not step.led and self.earns_mark and self.assess(attempts).solved:
            return attempts  # another try must not take a mark away
        if step.entry is None:
            return attempts._replace(shown=True) if attempts.entries else Attempts(shown_first=True)
        if attempts.shown or attempts.entries[-1:] == (step.entry,):
            return attempts
        if not (step.led or self.earns_mark):  # a change of mind is no second attempt
            return Attempts((step.entry,), shown_first=attempts.shown_first)
        return Attempts(
            (*attempts.entries[: MOST_ENTRIES - 1], step.entry),
            shown_first=attempts.shown_first,
            asked_again=step.led and (attempts.asked_again or len(attempts.entries) == 1),
        )

    def assess(self, attempts: Attempts) -> Assessment:
        """The last entry decides whether it is right. Entries that no page would have taken are left out."""
        verdicts = []
        for entry in attempts.entries[:MOST_ENTRIES]:
            try:
                verdicts.append(self.judge(entry))
            except RouletteError:
                continue
        return Assessment(self._standing(attempts, verdicts), tuple(verdicts))

    def _standing(self, attempts: Attempts, verdicts: Sequence[Verdict]) -> Standing:
        if not verdicts:
            return Standing.NOT_TRIED
        if attempts.shown_first:
            return Standing.SHOWN
        if verdicts[-1].right is None:
            return Standing.ANSWERED
        if not verdicts[-1].right:
            # Every prediction is shown its answer in the end, which says nothing about the student.
            return Standing.SHOWN if attempts.shown and self.earns_mark else Standing.WRONG
        if verdicts[0].right:
            return Standing.RIGHT_FIRST_TIME
        return Standing.NO_MARK if self.guessable and not attempts.asked_again else Standing.RIGHT_LATER

    def attempts_in(self, context: BlockContext) -> Attempts:
        return context.attempts.get(self.id, Attempts())

    # Versions. A question with fixed numbers is its own only version.

    def shared_version(self, seeds: Seeds) -> "Question":
        """What a whole room is asked, under this one's id and label."""
        return self

    def own_version(self, context: BlockContext) -> "Question":
        """What this student has on their page."""
        return self

    def version_of(self, entry: str) -> "Question":
        """What a recorded entry was an answer to."""
        return self

    def version_id(self, entry: str) -> str:
        """The same for all entries to one version. Unlike `version_of`, it draws nothing."""
        return ""

    def stored_entry(self, given: str, context: BlockContext, led: bool = False) -> str:
        """What to record for an entry to the student's `own_version`, or if `led` to the shared one."""
        return given

    def saved(self, attempts: Attempts) -> Attempts:
        """What a browser or a Hand in file may hold of these attempts."""
        return attempts

    def restored(self, attempts: Attempts, seeds: Seeds, words: Words) -> Attempts:
        """Attempts from what was `saved`, which is not trusted."""
        return attempts

    def without_seed(self, entry: str) -> str:
        """A saved entry less what `with_seed` can work out again, for where room is short."""
        return entry

    def with_seed(self, entry: str, seeds: Seeds) -> str:
        return entry

    # As a part of a problem of the bank.

    @property
    def value(self) -> Value | None:
        """The right answer, as a later part `follows` from it."""
        return None

    def value_of(self, entry: str) -> Value | None:
        """An entry, as a later part `follows` from it."""
        return None

    def with_answer(self, value: Value | None, earlier: Sequence[Value | None]) -> "Question | None":
        """Itself, with the answer that follows from a student's `earlier` values, if that shows a method."""
        return None

    def gives_away(self, other: "Question") -> bool:
        """Whether seeing this one's answer would earn the mark for another version."""
        return (self.given, self.text) == (other.given, other.text)

    # The parts from which every place draws it.

    @property
    def given(self) -> tuple[str, tuple[tuple[str, str], ...], Diagram | None]:
        """All that comes before its `text`, which the parts of one problem share."""
        return self.setting, self.spins, self.diagram

    def asked(self, words: Words) -> Markup:
        return fragment(
            self.setting and tag("div", paragraphs(words.of(self.setting)), classes="r-setting"),
            record_of_spins(self.spins, words),
            bool(self.spins) and tag("p", words("Red is round, and black is square."), classes="r-muted"),
            self.diagram.html(words) if self.diagram else None,
            paragraphs(words.of(self.text)),
        )

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        """The named fields that `new_entry` reads, filled in with `entry`."""
        return plain.field(words("Your answer"), ANSWER, entry, data_draft=True, data_on_enter=ANSWER)

    def terms(self) -> str:
        """What form the answer should take."""
        return ""

    def reading_of(self, entry: str) -> str:
        """How an entry was understood, if that could be in doubt."""
        return ""

    @property
    def answer_text(self) -> str:
        """The right answer as a key gives it, if there is one."""
        return ""

    def solution(self, words: Words) -> Markup:
        """The answer with its working. It is empty if there is nothing to reveal."""
        return Markup()

    @property
    def has_solution(self) -> bool:
        """For a kind whose solution takes long to draw."""
        return bool(self.solution(Words()))

    def outcome(self, context: BlockContext) -> Markup:
        """What the review says of it, if it is `settled_at_the_end`."""
        raise NotImplementedError

    def slow_part(self, seed: str, context: BlockContext) -> Markup:
        """What belongs in the `controls.slow_part` that its view left."""
        return Markup()

    def card(self, words: Words, title: str, *content: Content) -> Markup:
        """The usual view at a student's own pace."""
        return fragment(tag("h3", title), tag("div", self.asked(words), classes="r-lead"), content)

    def feedback(self, remark: Content, solution: Content = "", right: bool = False) -> Markup:
        return fragment(controls.alert(), controls.remark(remark, right=right), solution)

    # Led from the front.

    def options_on_slide(self, words: Words) -> Markup:
        return Markup()

    def own_answers(self, entries: Sequence[str], words: Words) -> Markup:
        """What a student gave in each round. An entry is empty for a round that they missed."""
        names = [words("At first you said"), words("Then you said")] if entries[1:] else [words("You said")]
        given = zip(names, entries, strict=True)
        return figures({name: words.of(self.judge(entry).answer) for name, entry in given if entry})

    def spread(self, rounds: Sequence[Counter[str]], with_truth: bool, words: Words) -> Spread:
        """Bars for each round's entries. Without the truth, neither order nor labels show which is right."""
        raise NotImplementedError

    def class_results(self, entries: Sequence[str], words: Words) -> Markup:
        """What the projector shows as the entries come in."""
        return Markup()

    def demo_entry(self, knows: bool, luck: Random, words: Words) -> str | None:
        """A rehearsing student's entry, or None if they leave the question out."""
        return None

    # On paper.

    def space_on_paper(self, words: Words) -> Markup | None:
        """Where a student writes the answer, or None if the question cannot be done on paper."""
        return tag("p", tag("span", words("Answer")), classes="room")

    def solution_on_paper(self, words: Words) -> Markup:
        """What an answer key prints under the question."""
        return self.solution(words)

    @property
    def brief_answer(self) -> BriefAnswer:
        return BriefAnswer(self.answer_text)

    @property
    def may_follow_through(self) -> bool:
        """Whether it can be worked from the student's own answer to an earlier question."""
        return False
