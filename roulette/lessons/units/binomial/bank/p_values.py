"""The exact binomial test by its p-value. With two tails, that is twice the smaller tail."""

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question, shuffled_choice
from roulette.lessons.units.binomial.bank.claims import ONE_TAIL, TWO_TAILS, BinomialTest, draw_test
from roulette.lessons.units.binomial.bank.cumulative import landing_in
from roulette.lessons.units.binomial.bank.tails import Tail
from roulette.text.messages import message


@generator(message("A one-tailed binomial test, by its p-value"))
def one_tailed_test(version: Version) -> Problem:
    test = draw_test(version, ONE_TAIL)
    result = test.draw_result(version)
    question = number_question(
        message("What is the p-value?"),
        result.chance,
        message("Find the probability of this result or a more extreme one, in the direction of H₁."),
        f"{result.working}.",
        quantity="chance",
        slips=_slips(result, tails=1),
        also=[result.by_table],
    )
    return _whole_test(version, test, result, Part(question, simulation=landing_in(result)))


@generator(message("A two-tailed binomial test, by its p-value"))
def two_tailed_test(version: Version) -> Problem:
    test = draw_test(version, TWO_TAILS)
    result = test.draw_result(version)
    question = number_question(
        message("What is the p-value? Take it to be twice the probability of the smaller tail."),
        2 * result.chance,
        message("Is the result above or below the mean, np? Find the tail on that side, and double it."),
        message(
            "2 × {tail:.4f}. The mean is np = {mean:g}, so the smaller tail is {working}.",
            tail=result.by_table,
            mean=result.of.n * result.of.p,
            working=result.working,
        ),
        quantity="chance",
        slips=[(result.chance, message("That is one tail. Double it.")), *_slips(result, tails=2)],
        also=[2 * result.by_table],
    )
    return _whole_test(version, test, result, Part(question))


def stated(p: float | str, sign: str) -> str:
    return message("H₀: p = {p}, H₁: p {sign} {p}", p=p, sign=sign)


def _whole_test(version: Version, test: BinomialTest, result: Tail, p_value_part: Part) -> Problem:
    p_value, alpha = result.chance * len(test.region), test.level / 100
    conclusion = test.hypotheses.conclusion_part(
        version,
        p_value <= alpha,
        message("Write the significance level as a decimal. Reject H₀ if the p-value is smaller."),
        test.hypotheses.compared_with(p_value),
        would_reject=lambda _hypotheses, their_p_value: their_p_value <= alpha,
    )
    return test.problem(_hypotheses_part(version, test, result), p_value_part, conclusion, result=result)


def _hypotheses_part(version: Version, test: BinomialTest, result: Tail) -> Part:
    binomial = test.claim.binomial
    other_signs = [stated(binomial.p, sign) for sign in (*ONE_TAIL, *TWO_TAILS) if sign != test.sign]
    question = shuffled_choice(
        version,
        message("Which are the right hypotheses?"),
        stated(binomial.p, test.sign),
        [*other_signs, stated(f"{result.edge}/{binomial.n}", test.sign)],
        message("H₀ is the claim. H₁ says what the test is looking for: higher, lower or just different."),
        message("H₀ is the claim, and H₁ is what the test looks for. Neither uses the sample’s result."),
    )
    return Part(question)


def _slips(result: Tail, tails: int) -> list[tuple[float, str]]:
    beyond = result.widened(-1).chance
    return [
        (tails * beyond, message("That leaves out the result itself. The tail must include it.")),
        (
            tails * (result.chance - beyond),
            message("That uses only the result itself. Include the more extreme results too."),
        ),
        (1 - beyond, message("That is the tail on the other side.")),
    ]
