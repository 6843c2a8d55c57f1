"""Choices about independence: on the layout, from one spin to the next, and beside exclusive events."""

from collections.abc import Sequence
from functools import cache

from roulette.lessons.bank.facts import ZERO_FACT, red_numbers_fact, wheel_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import wheel
from roulette.lessons.bank.writing import figure, shuffled_choice
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.units.conditional.bank.events import Event, one_spin
from roulette.lessons.units.conditional.bank.pairs import Pair, draw_pair
from roulette.text.messages import joined, message

AMERICAN = 36, 2  # the numbers and the zeros of the wheel that the lesson's explorers show
LEAST_GAP = 0.08  # between a share of red and the share among all spins, if it is to be plain to see

# The events that the layout explorer offers, by their bets' names.
ON_THE_LAYOUT = {
    "red": message("Red"),
    "black": message("Black"),
    "odd": message("Odd"),
    "even": message("Even"),
    "low": message("Low (1 to 18)"),
    "high": message("High (19 to 36)"),
    **{
        f"dozen {n}": message("Dozen {place} ({low} to {high})", place=n, low=12 * n - 11, high=12 * n)
        for n in (1, 2, 3)
    },
    **{
        f"column {n}": message(
            "Column {place} ({place}, {second}, {third} …)", place=n, second=n + 3, third=n + 6
        )
        for n in (1, 2, 3)
    },
}


@generator(message("Which event is independent?"))
def independent_on_the_layout(version: Version) -> Problem:
    rules = wheel(*AMERICAN)
    event, *clues = version.shuffled(list(ON_THE_LAYOUT))
    wanted = rules.spots[event].pockets
    counts = {
        clue: (len(wanted & rules.spots[clue].pockets), len(rules.spots[clue].pockets)) for clue in clues
    }
    independent = [
        clue for clue, (both, left) in counts.items() if both * rules.numbers == len(wanted) * left
    ]
    right, wrong = independent[0], [clue for clue in clues if clue not in independent][:3]
    working = [
        message("With no clue, the chance is {count}/36.", count=len(wanted)),
        *(
            message("Given “{clue}”, it is {both}/{left}.", clue=ON_THE_LAYOUT[clue], both=both, left=left)
            for clue in (right, *wrong)
            for both, left in [counts[clue]]
        ),
        message("Only “{clue}” leaves the chance as it was.", clue=ON_THE_LAYOUT[right]),
    ]
    question = shuffled_choice(
        version,
        message("Which of these is independent of “{event}”?", event=ON_THE_LAYOUT[event]),
        ON_THE_LAYOUT[right],
        [ON_THE_LAYOUT[clue] for clue in wrong],
        message("Remove the zeros from the layout, and try each clue. Which leaves the chance as it was?"),
        joined(working),
    )
    no_zeros = message(
        "With its zeros removed, the American wheel has 36 equally likely numbers, each red or black."
    )
    return Problem([Part(question)], setting=joined([no_zeros, red_numbers_fact(rules)]))


@generator(message("Keeping only some of the spins"))
def kept_spins(version: Version) -> Problem:
    rules, run = wheel(*AMERICAN), version.between(2, 5)
    earlier_spins = version.pick(
        (
            message("Those that follow a red"),
            message("Those that follow a black"),
            message("Those that follow {count} reds in a row", count=run),
            message("Those that follow {count} blacks in a row", count=run),
        )
    )
    helpful, harmful = (version.pick(pairs) for pairs in _clues_about_red())
    options = [
        earlier_spins,
        *(message("Those in which {clue}", clue=pair.clue.statement) for pair in (helpful, harmful)),
    ]
    asked = version.between(0, 2)
    texts = (
        message("Which spins should you keep, so that the chance of red stays the same?"),
        message("Which spins should you keep, so that the chance of red is higher than usual?"),
        message("Which spins should you keep, so that the chance of red is lower than usual?"),
    )
    working = [
        message("Separate spins are independent, so after any colours the share of red is still 18/38."),
        *(
            message(
                "When {clue}, it is {both}/{left}.", clue=pair.clue.statement, both=pair.both, left=pair.b
            )
            for pair in (helpful, harmful)
        ),
    ]
    question = shuffled_choice(
        version,
        texts[asked],
        options[asked],
        options[:asked] + options[asked + 1 :],
        message("Is the clue about the same spin, or an earlier one? For the same spin, count the reds."),
        joined(working),
    )
    spun = message("You make a great many spins, and keep only some of them.")
    return Problem(
        [Part(question)], setting=joined([*wheel_facts(rules), red_numbers_fact(rules), ZERO_FACT, spun])
    )


@cache
def _clues_about_red() -> tuple[Sequence[Pair], Sequence[Pair]]:
    """Red with each clue that makes it plainly more likely, and with each that makes it less so."""
    rules = wheel(*AMERICAN)
    spin, red = one_spin(rules), Event("", frozenset(rules.spots["red"].pockets))
    pairs = [Pair(spin, red, clue) for family in spin.families for clue in family]
    gaps = {pair: pair.both / pair.b - pair.a / pair.total for pair in pairs if pair.is_plainly_dependent}
    return [pair for pair in gaps if gaps[pair] >= LEAST_GAP], [
        pair for pair in gaps if gaps[pair] <= -LEAST_GAP
    ]


@generator(message("Mutually exclusive, or independent?"))
def exclusive_or_independent(version: Version) -> Problem:
    def kinds(pair: Pair) -> tuple[bool, bool, bool]:
        return pair.is_exclusive, pair.is_independent, pair.is_plainly_dependent

    answer = version.pick((0, 0, 1, 1, 2))
    pair = draw_pair(version, lambda pair: kinds(pair)[answer])
    working = [
        pair.shared_text if pair.shared else message("No outcome fits both."),
        message(
            "P(A) is {plain} = {before}, and P(A | B) is {both}/{left} = {after}.",
            plain=pair.ratio(pair.a),
            before=figure(pair.chance(pair.a)),
            both=pair.both,
            left=pair.b,
            after=figure(pair.both / pair.b),
        ),
        message("These are equal, so A and B are independent.")
        if pair.is_independent
        else message("These differ, so A and B are not independent."),
    ]
    question = ChoiceQuestion(
        text=message("Which of these describes the events A and B?"),
        options=(
            message("Mutually exclusive, but not independent"),
            message("Independent, but not mutually exclusive"),
            message("Neither mutually exclusive nor independent"),
            message("Both mutually exclusive and independent"),
        ),
        answer=answer,
        hint=message(
            "They are mutually exclusive if no outcome fits both, and independent if P(A | B) = P(A)."
        ),
        working=joined(working),
    )
    return Problem([Part(question)], pair.facts, pair.setting)
