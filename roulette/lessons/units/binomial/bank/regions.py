"""The critical region of an exact binomial test. With two tails, each holds at most half of the level."""

from dataclasses import replace
from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import fill_in_question, number_question
from roulette.lessons.diagrams.diagram import Diagram, marked
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.binomial.bank.claims import ONE_TAIL, TWO_TAILS, BinomialTest, draw_test
from roulette.lessons.units.binomial.bank.cumulative import landing_in
from roulette.lessons.units.binomial.bank.p_values import stated
from roulette.lessons.units.binomial.bank.tails import Tail, chance_of_exactly
from roulette.text.messages import joined, message

SIZES_TO_DRAW = range(8, 12)  # a chart of so few bars labels them all
EDGE_HINT = message("Make the tail as wide as you can, without letting its probability go over the limit.")


@generator(message("A conclusion from a picture of the critical region"))
def region_in_a_picture(version: Version) -> Problem:
    test = draw_test(version, ONE_TAIL, SIZES_TO_DRAW)
    (tail,), result, binomial = test.region, test.draw_result(version), test.claim.binomial
    bars = [
        [marked(x) if x in tail else x, f"{chance_of_exactly(binomial.n, x, binomial.p):.3f}"]
        for x in range(binomial.n + 1)
    ]
    caption = message(
        "{distribution}, if H₀ is true. The highlighted bars are the critical region, {region}.",
        distribution=binomial.name,
        region=tail.name,
    )
    hint = message("Find the result’s bar. Reject H₀ only if it is in the critical region.")
    part = test.hypotheses.conclusion_part(version, result.edge in tail, hint, _where_it_lies(result, tail))
    picture = Diagram.of("bars", caption, [["x", "P(X = x)"], *bars])
    return test.problem(part, result=result, diagram=picture)


@generator(message("A one-tailed critical region, and its actual significance level"))
def critical_region(version: Version) -> Problem:
    test = draw_test(version, ONE_TAIL)
    (tail,) = test.region
    level = replace(_actual_level_part(test), follows=lambda edge: tail.from_edge(edge).chance)
    return test.problem(_critical_value_part(test), level)


@generator(message("A two-tailed critical region, and its actual significance level"))
def two_tailed_region(version: Version) -> Problem:
    test = draw_test(version, TWO_TAILS)
    lower, upper = test.region
    question = fill_in_question(
        message(
            "Find the critical region. Make each tail as wide as possible, with a probability of at most "
            "half of the significance level."
        ),
        "table",
        [
            [message("Tail"), message("Critical value")],
            [message("Lower: X ≤"), _edge_question(message("Lower critical value"), lower)],
            [message("Upper: X ≥"), _edge_question(message("Upper critical value"), upper)],
        ],
        EDGE_HINT,
        joined(_how_to_find(tail, test.limit) for tail in test.region),
    )

    def their_level(edges: tuple[Fraction, Fraction]) -> float:
        return lower.from_edge(edges[0]).chance + upper.from_edge(edges[1]).chance

    return test.problem(Part(question), replace(_actual_level_part(test), follows=their_level))


@generator(message("A binomial test by its critical region, written out in full"))
def written_test(version: Version) -> Problem:
    test = draw_test(version, ONE_TAIL)
    (tail,), result = test.region, test.draw_result(version)
    hypotheses = WrittenQuestion(
        text=message("State the hypotheses."),
        working=joined([stated(test.claim.binomial.p, test.sign), "."], ""),
        lines=1,
    )
    sentence = joined([test.hypotheses.conclusion(result.edge in tail), "."], "")
    conclusion = WrittenQuestion(
        text=message("Give your conclusion in context, with a reason."),
        working=joined([_where_it_lies(result, tail), sentence]),
        lines=2,
    )
    level = replace(_actual_level_part(test), follows=lambda _hypotheses, edge: tail.from_edge(edge).chance)
    parts = Part(hypotheses), _critical_value_part(test), level, Part(conclusion, marks=2)
    return test.problem(*parts, result=result)


def _critical_value_part(test: BinomialTest) -> Part:
    (tail,) = test.region
    text = message(
        "The critical region is X {sign} c. Its probability must be at most the significance level, and as "
        "large as that allows. What is the critical value, c?",
        sign="≥" if tail.is_upper else "≤",
    )
    return Part(_edge_question(text, tail, _how_to_find(tail, test.limit)))


def _edge_question(text: str, tail: Tail, working: str = "") -> NumberQuestion:
    too_wide = message("That tail’s probability is over the limit.")
    if tail.is_upper:
        too_wide = joined([too_wide, message("Remember that P(X ≥ c) = 1 − P(X ≤ c − 1).")])
    slips = [
        (tail.widened(1).edge, too_wide),
        (tail.widened(-1).edge, message("The tail can be wider than that, and still be within the limit.")),
    ]
    return number_question(text, tail.edge, EDGE_HINT, working, quantity="count", slips=slips)


def _how_to_find(tail: Tail, limit: float) -> str:
    """It does not give the tail's own chance, which a later part asks for."""
    if tail.is_upper:
        return message(
            "The upper tail may hold {limit:g}, so look for the first entry that is at least {rest:g}. It is "
            "at x = {before}. The tail starts one higher: {tail}.",
            limit=limit,
            rest=1 - limit,
            before=tail.edge - 1,
            tail=tail.name,
        )
    return message(
        "The lower tail may hold {limit:g}, so look for the last entry that is at most {limit:g}. That gives "
        "{tail}.",
        limit=limit,
        tail=tail.name,
    )


def _actual_level_part(test: BinomialTest) -> Part:
    region = test.region
    working = [f"{tail.working}." for tail in region]
    slips = [(test.level / 100, message("That is the level that was asked for. The actual one is smaller."))]
    text = message("What is the actual significance level of the test?")
    if region[1:]:
        lower, upper = (tail.by_table for tail in region)
        working.append(message("Add the two tails: {lower:.4f} + {upper:.4f}.", lower=lower, upper=upper))
        slips += [(tail.chance, message("That is only one of the two tails.")) for tail in region]
        text = joined([message("Each tail holds at most half of the significance level."), text])
    question = number_question(
        text,
        sum(tail.chance for tail in region),
        message("It is the probability that X is in the critical region, if H₀ is true."),
        joined(working),
        quantity="chance",
        slips=slips,
        also=[sum(tail.by_table for tail in region)],
    )
    return Part(question, simulation=landing_in(*region))


def _where_it_lies(result: Tail, region: Tail) -> str:
    values = {"count": result.edge, "region": region.name}
    if result.edge in region:
        return message("The result, {count}, is in the critical region, {region}.", **values)
    return message("The result, {count}, is not in the critical region, {region}.", **values)
