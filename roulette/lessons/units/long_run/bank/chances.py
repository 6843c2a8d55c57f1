"""Chances from equally likely outcomes, and the counts that they lead one to expect."""

import math
from dataclasses import replace
from fractions import Fraction

from roulette.lessons.answers.values import Number
from roulette.lessons.bank.events import Event, everyday_event, wheel_event
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.rules.table import Rules
from roulette.text.messages import joined, message

Slips = list[tuple[Number, str]]


@generator(message("A probability, and an expected frequency"))
def expected_count(version: Version) -> Problem:
    if version.pick((True, False)):
        event = wheel_event(version)
        slips = _forgotten_zeros(event, version.rules)
    else:
        event, slips = everyday_event(version), []
    rounds = version.between(400, 3000, 50)
    count = _expected_count(event, rounds, [(rounds * chance, remark) for chance, remark in slips])
    return Problem(
        facts=event.facts,
        setting=event.setting,
        parts=[
            _chance(
                message("What is the probability of {event} in one round?", event=event.name), event, slips
            ),
            replace(count, follows=lambda chance: rounds * chance),
        ],
    )


@generator(message("A lucky start, and what comes next"))
def lucky_start(version: Version) -> Problem:
    """The second part does not follow from the first: to build on the lucky start is the mistake."""
    event = version.pick((wheel_event, everyday_event))(version)
    rounds, more = version.pick((40, 50, 60, 75, 80)), version.between(300, 900, 50)
    hits = min(rounds - 1, round(rounds * event.chance) + version.between(4, 7))
    start = message(
        "Of the first {rounds} rounds, {hits} give {event}.",
        rounds=rounds,
        event=event.name,
        hits=hits,
    )
    frequency = number_question(
        message("What is the relative frequency of {event} so far?", event=event.name),
        Fraction(hits, rounds),
        message("A relative frequency comes from what happened, not from what should happen."),
        f"{hits} ÷ {rounds}.",
        quantity="chance",
        slips=[
            (event.chance, message("That is the probability. A relative frequency comes from the results."))
        ],
    )
    slips: Slips = [
        (more * Fraction(hits, rounds), message("The lucky start does not change the probability.")),
        ((rounds + more) * event.chance - hits, message("Later rounds do not make up for earlier ones.")),
    ]
    return Problem(
        facts=event.facts,
        setting=joined([event.setting, start]),
        parts=[Part(frequency), _expected_count(event, more, slips)],
    )


@generator(message("The gap in a short run and in a long one"))
def excess(version: Version) -> Problem:
    """Both runs are equally lucky, so the longer has the larger excess and the smaller gap in proportion."""
    event, few, luck = wheel_event(version), version.between(200, 900, 50), version.between(8, 15) / 10
    return Problem(
        facts=event.facts,
        parts=[
            _chance(
                message("What is the probability of {event} on one spin?", event=event.name),
                event,
                _forgotten_zeros(event, version.rules),
            ),
            *_excess_and_gap(event, few, luck),
            *_excess_and_gap(event, 100 * few, luck),
        ],
    )


def _forgotten_zeros(event: Event, rules: Rules) -> Slips:
    outcomes = event.outcomes - sum(rules.weights[zero] for zero in rules.zeros)
    return [
        (Fraction(event.hits, outcomes), message("Count the zeros too, when you count all the outcomes."))
    ]


def _chance(text: str, event: Event, slips: Slips) -> Part:
    against_the_rest = event.chance / (1 - event.chance)
    question = number_question(
        text,
        event.chance,
        message("Count the outcomes in the event. Divide by the number of all the outcomes."),
        message(
            "P({event}) = {ratio}. There are {outcomes} equally likely outcomes, and the event has {hits}.",
            event=event.name,
            ratio=event.ratio,
            outcomes=event.outcomes,
            hits=event.hits,
        ),
        quantity="chance",
        slips=[*slips, (against_the_rest, message("Divide by all the outcomes, not only by the others."))],
    )
    return Part(question, simulation=event.simulation)


def _expected_count(event: Event, rounds: int, slips: Slips) -> Part:
    question = number_question(
        message(
            "In the next {rounds:,} rounds, what is the expected frequency of {event}?",
            rounds=rounds,
            event=event.name,
        ),
        rounds * event.chance,
        message("The expected frequency is n × P(A): the number of rounds times the probability."),
        message(
            "{rounds:,} × {ratio}. This is n × P(A). It need not be a whole number.",
            rounds=rounds,
            ratio=event.ratio,
        ),
        slips=slips,
    )
    simulation = Simulation(
        message("One try is {rounds:,} rounds.", rounds=rounds),
        lambda luck, tries: luck.binomial(rounds, float(event.chance), tries),
        "mean",
    )
    return Part(question, simulation=simulation)


def _excess_and_gap(event: Event, spins: int, luck: float) -> tuple[Part, Part]:
    """Two parts about a run that is `luck` standard deviations above what is expected."""
    expected = spins * event.chance
    hits = min(spins, math.ceil(expected + luck * math.sqrt(expected * (1 - event.chance))))
    run = message("Out of {spins:,} spins, {hits:,} give {event}.", spins=spins, event=event.name, hits=hits)
    in_count = number_question(
        joined([run, message("How many more than expected is that?")]),
        hits - expected,
        message("Find the expected frequency, n × P(A). Take it away from the real frequency."),
        message(
            "{hits:,} − {spins:,} × {ratio}. The expected frequency is {expected}.",
            hits=hits,
            spins=spins,
            ratio=event.ratio,
            expected=figure(expected),
        ),
        slips=[(expected, message("That is the expected frequency. How far above it is the real one?"))],
    )
    in_proportion = number_question(
        joined([run, message("How far is the relative frequency above the probability?")]),
        (hits - expected) / spins,
        message("Take the probability away from the relative frequency. Round only at the end."),
        message(
            "{hits:,}/{spins:,} − {ratio}. This is also the gap in the count, divided by the spins.",
            hits=hits,
            spins=spins,
            ratio=event.ratio,
        ),
        quantity="chance",
        slips=[
            (Fraction(hits, spins), message("That is the relative frequency. Now take away the probability."))
        ],
    )
    return (
        Part(in_count, follows=lambda chance, *_: hits - spins * chance),
        Part(in_proportion, follows=lambda *earlier: earlier[-1] / spins),
    )
