"""`Hypotheses`: what a test decides between, and its conclusion in the words of its story."""

from collections.abc import Callable
from typing import NamedTuple

from roulette.lessons.bank.problem import Part
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import shuffled_choice
from roulette.text.messages import joined, message


class Hypotheses(NamedTuple):
    null: str  # each follows "there is evidence that"
    alternative: str
    level: int  # of significance, in per cent

    def conclusion(self, rejects: bool) -> str:
        values = {"level": self.level, "alternative": self.alternative}
        if rejects:
            return message("Reject H₀. There is evidence at the {level}% level that {alternative}", **values)
        return message(
            "Do not reject H₀. There is not enough evidence at the {level}% level that {alternative}",
            **values,
        )

    def conclusion_part(
        self,
        version: Version,
        rejects: bool,
        hint: str,
        reason: str,
        would_reject: Callable[..., bool] | None = None,
    ) -> Part:
        """`would_reject` makes the decision from a student's own answers to the earlier parts."""
        overstated = (
            message("Reject H₀. The test proves that {alternative}", alternative=self.alternative),
            message("Do not reject H₀. The test proves that {null}", null=self.null),
        )
        question = shuffled_choice(
            version,
            message("Which is the right conclusion?"),
            self.conclusion(rejects),
            [self.conclusion(not rejects), *overstated],
            hint,
            joined([reason, message("A test weighs evidence. It never proves either hypothesis.")]),
        )
        if not would_reject:
            return Part(question)
        return Part(
            question, follows=lambda *earlier: question.options.index(self.conclusion(would_reject(*earlier)))
        )

    def compared_with(self, p_value: float) -> str:
        """The reason for the decision that this p-value leads to."""
        values = {"p": f"{p_value:.3g}", "alpha": self.level / 100}
        if p_value <= self.level / 100:
            return message("The p-value, {p}, is less than the significance level, {alpha}.", **values)
        return message("The p-value, {p}, is more than the significance level, {alpha}.", **values)
