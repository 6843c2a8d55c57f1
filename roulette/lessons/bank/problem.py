"""`Problem`: one version of a question of the bank. It has a setting, and one or more parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from roulette.lessons.answers.values import Number
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.questions.attempts import Verdict
from roulette.lessons.questions.question import Question, Value
from roulette.text.messages import joined, message
from roulette.text.notebooks import PARAGRAPH_BREAK

FOLLOWS = message("That follows from your own earlier answer, so it earns the mark.")


@dataclass(frozen=True)
class Part:
    """One thing that is asked. With the problem's facts and setting, it must make sense by itself."""

    question: Question
    marks: int = 1  # in a test or a quiz
    # Its answer by the taught method, from the earlier answers: numbers, options' places, tuples of boxes.
    follows: Callable[..., Number] | None = None
    simulation: Simulation | None = None


@dataclass(frozen=True)
class Problem:
    parts: Sequence[Part]
    facts: Sequence[str] = ()  # sentences about the table, which a paper prints once for all its problems
    setting: str = ""
    spins: Sequence[tuple[str, str]] = ()  # a record that the parts ask about: each pocket and its colour
    diagram: Diagram | None = None  # one that the parts ask about

    @cached_property
    def questions(self) -> list[Question]:
        """Each part's question, with all that it needs in order to stand alone."""
        setting = joined([joined(dict.fromkeys(self.facts)), self.setting], PARAGRAPH_BREAK)
        return [
            replace(part.question, setting=setting, spins=tuple(self.spins), diagram=self.diagram)
            for part in self.parts
        ]

    def judge(self, place: int, entry: str, earlier: Sequence[str] = ()) -> Verdict:
        """An entry for one part. `earlier` has the student's for the parts before it, or "" for none."""
        verdict = self.questions[place].judge(entry)
        if verdict.right is False and self._follows_through(place, entry, earlier):
            return Verdict(True, verdict.answer, followed=True)
        return verdict

    def _follows_through(self, place: int, entry: str, earlier: Sequence[str]) -> bool:
        question = self.questions[place]
        if not (self.parts[place].follows and any(earlier)):
            return False
        values: list[Value | None] = []
        for before, given in enumerate([*earlier, *[""] * place][:place]):
            values.append(
                self.questions[before].value_of(given) if given else self._following(before, values)
            )
        following = question.with_answer(self._following(place, values), values)
        return bool(following and following.judge(entry).right)

    def _following(self, place: int, values: Sequence[Value | None]) -> Value | None:
        """A part's answer for a student with these earlier `values`. None if they lead nowhere."""
        if not (follows := self.parts[place].follows):
            return self.questions[place].value
        try:
            return Fraction(follows(*values))
        except (ArithmeticError, ValueError, TypeError):  # such as the root of a negative variance
            return None
