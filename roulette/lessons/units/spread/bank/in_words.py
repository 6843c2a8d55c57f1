"""The worksheet's questions that are answered in words."""

from collections import defaultdict

from roulette.lessons.bank.facts import bet_facts, event_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.questions.written import WrittenQuestion
from roulette.probability.distribution import Distribution
from roulette.text.messages import message
from roulette.text.numbers import percent


@generator(message("Predict who finishes ahead"))
def predict_ahead(version: Version) -> Problem:
    first, second = version.shuffled([version.bet("colour"), version.bet("number")])
    stake, spins = version.stake(), version.between(20, 35)
    question = WrittenQuestion(
        text=message(
            "On each of {spins} spins, one player puts {stake} on {first} and another puts {stake} on "
            "{second}. Who is more likely to finish ahead?",
            spins=spins,
            stake=version.rules.money(stake),
            first=first.name,
            second=second.name,
        ),
        working=message(
            "The chances are {first_chance} on {first}, and {second_chance} on {second}.",
            first=first.name,
            second=second.name,
            first_chance=percent(_chance_ahead(first.net(stake), spins)),
            second_chance=percent(_chance_ahead(second.net(stake), spins)),
        ),
        lines=2,
    )
    return Problem(facts=bet_facts(first, second), parts=[Part(question)])


@generator(message("Explain where the normal curve misleads"))
def explain_poor_fit(version: Version) -> Problem:
    bet = version.bet("number")
    spins = max(3, round(version.between(5, 10) / (10 * bet.chance)))  # about one win, or fewer, is expected
    question = WrittenQuestion(
        text=message(
            "Why would the normal curve be a poor guide to the total net on {bet} after {spins:,} spins?",
            bet=bet.name,
            spins=spins,
        ),
        working=message(
            "The total depends on how often {bet} comes up, and that is usually 0, 1 or 2 times. So it "
            "takes a few widely spaced values, piled up at the low end. The normal curve is smooth "
            "and symmetrical, and fits only when there are enough spins for many wins.",
            bet=bet.name,
        ),
        lines=5,
    )
    return Problem(facts=event_facts(bet), parts=[Part(question)])


def _chance_ahead(net: Distribution, spins: int) -> float:
    """Added up spin by spin, because `Distribution.sum_of` needs NumPy."""
    steps, totals = [(int(step), float(chance)) for step, chance in net.items()], {0: 1.0}
    for _ in range(spins):
        later: dict[int, float] = defaultdict(float)
        for total, chance in totals.items():
            for step, step_chance in steps:
                later[total + step] += chance * step_chance
        totals = later
    return sum(chance for total, chance in totals.items() if total > 0)
