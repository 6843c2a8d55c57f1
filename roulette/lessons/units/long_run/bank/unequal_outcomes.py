"""Outcomes that are not equally likely: telling when that is so, and estimating their probabilities."""

from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question, shuffled_choice
from roulette.lessons.diagrams.diagram import Diagram
from roulette.text.messages import message


@generator(message("Which outcomes are equally likely?"))
def equally_likely(version: Version) -> Problem:
    same, fewer = version.between(4, 9), version.between(2, 3)

    def bag(blue: int, white: int) -> str:
        return message(
            "A counter from a bag of {blue} blue and {white} white is blue, or it is white",
            blue=blue,
            white=white,
        )

    equal = (
        bag(same, same),
        message("A fair die shows an even score, or an odd score"),
        message("A card from a full pack is red, or it is black"),
    )
    unequal = (
        bag(same, fewer),
        message("A fair die shows a six, or it does not"),
        message("A card from a full pack is an ace, or it is not"),
        message("A dropped drawing pin lands point up, or point down"),
        message("It snows tomorrow, or it does not"),
        message("A penalty kick goes in, or it does not"),
    )
    question = shuffled_choice(
        version,
        message("Each of these has two results. In which one can you be sure that each has probability 1/2?"),
        version.pick(equal),
        version.shuffled(unequal)[:3],
        hint=message("Look for equally likely outcomes that you can count. Does each result get half?"),
        working=message(
            "Here each result has exactly half of the equally likely outcomes. "
            "In the others there are two results too, but nothing makes them equally likely."
        ),
    )
    return Problem(parts=[Part(question)])


class _Dropped(NamedTuple):
    thing: str
    landings: dict[str, float]  # the ways that it can land, with a plausible share for each


_DROPPED = (
    _Dropped(message("a drawing pin"), {message("point up"): 0.68, message("point down"): 0.32}),
    _Dropped(message("a bottle top"), {message("open side up"): 0.66, message("open side down"): 0.34}),
    _Dropped(
        message("a paper cup"),
        {message("on its side"): 0.72, message("upside down"): 0.18, message("upright"): 0.10},
    ),
)


@generator(message("Estimate a probability from an experiment"))
def estimate_from_trials(version: Version) -> Problem:
    dropped, drops, more = (
        version.pick(_DROPPED),
        version.between(110, 390, 10),
        version.between(600, 2000, 50),
    )
    landings = list(dropped.landings)
    counts = [round(drops * (dropped.landings[each] + version.between(-5, 5) / 100)) for each in landings[1:]]
    counts.insert(0, drops - sum(counts))
    landing, count = version.pick(list(zip(landings, counts, strict=True)))
    not_equal = message("The ways of landing are not equally likely. Use the results in the table.")
    estimate = number_question(
        message("Estimate the probability that it lands {landing}.", landing=landing),
        Fraction(count, drops),
        message("Add up the table to find the number of trials. Then find the relative frequency."),
        message(
            "{count} ÷ {drops}. There were {drops} trials, and the relative frequency is our best estimate.",
            count=count,
            drops=drops,
        ),
        quantity="chance",
        slips=[
            (Fraction(1, len(landings)), not_equal),
            (Fraction(count, drops - count), message("Divide by all the trials, not only by the others.")),
        ],
    )
    expected = number_question(
        message(
            "It is dropped {more:,} more times. Estimate the expected frequency of landing {landing}.",
            more=more,
            landing=landing,
        ),
        more * Fraction(count, drops),
        message("Multiply the number of new trials by your estimate of the probability."),
        message(
            "{more:,} × {count}/{drops}. Multiply the number of trials by the estimated probability.",
            more=more,
            count=count,
            drops=drops,
        ),
        slips=[(Fraction(more, len(landings)), not_equal)],
    )
    return Problem(
        setting=message("A student drops {thing} many times, and notes how it lands.", thing=dropped.thing),
        diagram=Diagram.of("table", "", [(message("It lands"), *landings), (message("Frequency"), *counts)]),
        parts=[Part(estimate), Part(expected, follows=lambda chance: more * chance)],
    )
