"""`IntervalQuestion`: an exercise whose answer is the two ends of an interval. Only the tests have it."""

from roulette.errors import refused
from roulette.lessons.answers.reading import read_number
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.attempts import Verdict
from roulette.lessons.questions.exercise import Exercise
from roulette.lessons.questions.question import ANSWER
from roulette.text.markup import Markup, fragment, tag
from roulette.text.words import Words
from roulette.ui import plain

BETWEEN_ENDS = " to "  # an entry is "2 to 12"
FIELDS = {"low": "Lower end", "high": "Upper end"}


class IntervalQuestion(Exercise, frozen=True, kw_only=True, tag="interval"):
    low: int
    high: int

    @property
    def truth(self) -> object:
        return self.low, self.high

    @property
    def answer_text(self) -> str:
        return f"{self.low}{BETWEEN_ENDS}{self.high}"

    def judge(self, entry: str) -> Verdict:
        typed = entry.partition(BETWEEN_ENDS)[::2]
        if not all(typed):
            raise refused("Give both ends.")
        ends = tuple(read_number(end).value for end in typed)
        slip = "The lower end comes first." if ends == (self.high, self.low) else ""
        return Verdict(ends == (self.low, self.high), entry, slip)

    def new_entry(self, action: Action) -> str:
        entry = BETWEEN_ENDS.join(action.field(name).strip() for name in FIELDS)
        self.judge(entry)
        return entry

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        ends = zip(FIELDS.items(), entry.partition(BETWEEN_ENDS)[::2], strict=True)
        return fragment(
            plain.field(label, name, end, data_draft=True, data_on_enter=ANSWER)
            for (name, label), end in ends
        )

    def space_on_paper(self, words: Words) -> Markup:
        return tag("p", (tag("span", label) for label in FIELDS.values()), classes="room")
