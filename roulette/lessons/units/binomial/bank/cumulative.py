"""Reading a table of cumulative probabilities: at most, at least, and between."""

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.lessons.units.binomial.bank.claims import draw_claim
from roulette.lessons.units.binomial.bank.tails import Binomial, Tail
from roulette.text.messages import joined, message

LIST_THE_VALUES = message("Write down the values of X that count. Then use the table, which gives P(X ≤ x).")
ONE_OUT = message("That is one value out. Check whether the value at the edge is included.")


@generator(message("Cumulative probabilities from a table"))
def cumulative_table(version: Version) -> Problem:
    claim = draw_claim(version, range(13, 21))
    binomial = claim.binomial
    low, middle, high = sorted(
        version.shuffled([x for x in range(binomial.n) if 0.01 < binomial.at_most(x) < 0.99])[:3]
    )
    parts = [
        _tail_part(version, Tail(binomial, False, middle)),
        _tail_part(version, Tail(binomial, True, version.pick((low, high)) + 1)),
        _between_part(binomial, low + 1, high),
    ]
    setting = joined([claim.statement, message("Suppose that this is true."), claim.sample])
    return Problem(parts, setting=setting, diagram=binomial.table())


def landing_in(*tails: Tail) -> Simulation:
    """Of the chance that X is in any of these tails."""
    binomial = tails[0].of
    return _counting(binomial, [x for x in range(binomial.n + 1) if any(x in tail for tail in tails)])


def _counting(binomial: Binomial, wanted: list[int]) -> Simulation:
    return Simulation(
        message("One try is a sample of {n}, with the claimed probability.", n=binomial.n),
        lambda luck, tries: (luck.binomial(binomial.n, binomial.p, (tries, 1)) == wanted).any(axis=1),
    )


def _tail_part(version: Version, tail: Tail) -> Part:
    if tail.is_upper:
        phrases = message("at least {x}", x=tail.edge), message("more than {x}", x=tail.edge - 1)
    else:
        phrases = message("at most {x}", x=tail.edge), message("less than {x}", x=tail.edge + 1)
    phrase = version.pick(phrases)
    question = number_question(
        message("What is the probability that X is {phrase}?", phrase=phrase),
        tail.chance,
        LIST_THE_VALUES,
        message(
            "Here “{phrase}” means {tail}. {working}.", phrase=phrase, tail=tail.name, working=tail.working
        ),
        quantity="chance",
        slips=[
            (tail.widened(1).chance, ONE_OUT),
            (tail.widened(-1).chance, ONE_OUT),
            (1 - tail.chance, message("That is the probability of all the other values.")),
        ],
        also=[tail.by_table],
    )
    return Part(question, simulation=landing_in(tail))


def _between_part(binomial: Binomial, least: int, most: int) -> Part:
    top, bottom = binomial.listed(most), binomial.listed(least - 1)
    question = number_question(
        message("What is P({least} ≤ X ≤ {most})?", least=least, most=most),
        binomial.at_most(most) - binomial.at_most(least - 1),
        LIST_THE_VALUES,
        message(
            "{top} − {bottom}. Start with P(X ≤ {most}), and take away P(X ≤ {below}), so that {least} stays "
            "in.",
            top=top,
            bottom=bottom,
            most=most,
            below=least - 1,
            least=least,
        ),
        quantity="chance",
        slips=[(binomial.at_most(most) - binomial.at_most(least), ONE_OUT)],
        also=[float(top) - float(bottom)],
    )
    return Part(question, simulation=_counting(binomial, list(range(least, most + 1))))
