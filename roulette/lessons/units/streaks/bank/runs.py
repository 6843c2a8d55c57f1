"""How many runs a sequence has, and how long its longest is."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate, combinations, groupby
from operator import or_
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank.facts import by_colour, wheel_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question, shuffled_choice
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import joined, message

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray

A_RUN = message("A run is an unbroken stretch of one colour, even if its length is only one.")
FIRST_RUN = message("That counts the changes of colour. Add 1 for the first run.")
RUNS_HINT = message("The first result starts a run. Each later one starts a new run if the colour changes.")
EXPLORER_SPINS = (50, 100, 200, 500, 1000, 2000)  # settings of the "longest run" explorer


@generator(message("Runs in a record of spins"))
def count_runs(version: Version) -> Problem:
    record = [(pocket, version.rules.colours[pocket]) for pocket in version.spins(version.between(16, 60))]
    lengths = [len(list(run)) for _, run in groupby(colour for _, colour in record)]
    longest = max(lengths)
    before = sum(lengths[: lengths.index(longest)])
    start = number_question(
        message(
            "Number the spins 1, 2, 3 and so on. At which spin does the longest run begin? If two runs "
            "are equally long, use the earlier one."
        ),
        before + 1,
        message("Draw a line at every change of colour, and find the longest piece."),
        message("It is a run of {size} {colour}.", size=longest, colour=shown(record[before][1])),
        quantity="count",
        slips=[(longest, message("That is its length. Where does it begin?"))],
    )
    count = number_question(
        message("How many runs are there?"),
        len(lengths),
        message("Draw a line at every change of colour, and count the pieces."),
        message("Their lengths are {lengths}.", lengths=", ".join(map(str, lengths))),
        quantity="count",
        slips=[(len(lengths) - 1, FIRST_RUN)],
    )
    reading = message("Read these spins row by row. A run may carry on from one row to the next.")
    setting = joined([A_RUN, _zeros_in_runs(version.rules), reading])
    return Problem([Part(start), Part(count)], setting=setting, spins=record)


def _zeros_in_runs(rules: Rules) -> str:
    """Without it a student may skip the zeros, or on paper take 0 and 00 for two colours."""
    colours = {rules.colours[zero] for zero in rules.zeros}
    if len(colours) != 1:
        return ""
    return message("Every zero is {colour}, and that colour makes runs too.", colour=shown(colours.pop()))


@generator(message("Expected runs, with equal chances"))
def expected_runs(version: Version) -> Problem:
    colours = version.pick((2, 2, 2, 3, 4, 5))
    later = colours * version.between(30 // colours, 200 // colours)
    changes = later * (colours - 1) // colours
    no_green = message("A wheel has no green, so red and black each have an even chance.")
    spinner = message("A spinner has {colours} colours, all equally likely.", colours=colours)
    question = number_question(
        message("How many runs do you expect in {spins} spins?", spins=later + 1),
        1 + changes,
        RUNS_HINT,
        message(
            "1 + {later} × {change}. Each spin after the first changes colour with chance {change}.",
            later=later,
            change=f"{colours - 1}/{colours}",
        ),
        slips=[(changes, FIRST_RUN)],
    )
    simulation = Simulation(
        message("One try is {spins:,} spins.", spins=later + 1),
        lambda luck, tries: 1 + luck.binomial(later, 1 - 1 / colours, tries),
        "mean",
    )
    setting = joined([no_green if colours == 2 else spinner, A_RUN])
    return Problem([Part(question, simulation=simulation)], setting=setting)


@generator(message("Changes of colour, and expected runs"))
def colour_changes(version: Version) -> Problem:
    rules, size = version.rules, version.between(20, 90)
    if version.pick((True, False, False)):
        facts, setting, name = wheel_facts(rules), A_RUN, message("spins")
        shares = [sum(map(rules.weights.__getitem__, each)) for each in rules.spec.colours.values() if each]
    else:
        beads = {
            "red": version.between(5, 15),
            "black": version.between(2, 9),
            "white": version.between(2, 6),
        }
        bag = message(
            "A bag holds {beads} beads. You draw one at random, and put it back each time.",
            beads=by_colour(beads),
        )
        facts, setting, name, shares = (), joined([bag, A_RUN]), message("draws"), list(beads.values())
    total = sum(shares)
    change = 1 - Fraction(sum(share**2 for share in shares), total**2)
    differ = number_question(
        message("What is the chance that two {name} in a row differ in colour?", name=name),
        change,
        message("Find the chance that they match, for each colour. Add these, and take the total from 1."),
        message(
            "1 − {matches}. Take away the chance of a match in each colour.",
            matches=" − ".join(f"({share}/{total})²" for share in shares),
        ),
        quantity="chance",
        slips=[(1 - change, message("That is the chance that they match."))],
    )
    runs = number_question(
        message("How many runs do you expect in {size} {name}?", size=size, name=name),
        1 + (size - 1) * change,
        RUNS_HINT,
        f"1 + {size - 1} × {figure(change)}.",
        slips=[((size - 1) * change, FIRST_RUN)],
    )
    pair = Simulation(
        message("One try is {size} {name}.", size=2, name=name),
        lambda luck, tries: _runs(luck, tries, shares, 2) == 2,
    )
    sequence = Simulation(
        message("One try is {size} {name}.", size=size, name=name),
        lambda luck, tries: _runs(luck, tries, shares, size),
        "mean",
    )
    return Problem(
        [
            Part(differ, simulation=pair),
            Part(runs, follows=lambda their_change: 1 + (size - 1) * their_change, simulation=sequence),
        ],
        facts,
        setting,
    )


@generator(message("How the longest run grows"))
def longest_run_growth(version: Version) -> Problem:
    fewer, more = version.pick([pair for pair in combinations(EXPLORER_SPINS, 2) if pair[1] % pair[0] == 0])
    factor = more // fewer
    steps = round(math.log(factor, 38 / 18))  # each extra red makes a run 38/18 times as rare
    amounts = (steps, version.pick([other for other in range(1, 9) if abs(other - steps) >= 3]))
    if version.pick((True, True, False)):
        before, after, scaled = fewer, more, message("It is multiplied by about {factor}", factor=factor)
        right, wrong = (message("It grows by about {steps}", steps=amount) for amount in amounts)
    else:
        before, after, scaled = more, fewer, message("It is divided by about {factor}", factor=factor)
        right, wrong = (message("It falls by about {steps}", steps=amount) for amount in amounts)
    question = shuffled_choice(
        version,
        message(
            "On the American wheel, what happens to the typical longest run of reds if you go from "
            "{before:,} spins to {after:,}?",
            before=before,
            after=after,
        ),
        right,
        [wrong, scaled, message("It stays the same")],
        message("About how many times must you double the smaller number of spins to reach the larger?"),
        message(
            "A run that is one longer is about half as likely, so it needs about twice as many places to "
            "start. Each doubling of the spins therefore adds about one. From {fewer:,} to {more:,}, the "
            "number of doublings is about {steps}.",
            more=more,
            steps=steps,
            fewer=fewer,
        ),
    )
    return Problem([Part(question)])


def _runs(luck: "Luck", tries: int, shares: Sequence[int], size: int) -> "NDArray[Any]":
    """The number of runs in each of so many sequences. `shares` has each colour's share of the chance."""
    spots = luck.random((size, tries), dtype="float32") * sum(shares)
    # The colour changes where one spot and the next lie on opposite sides of a border between colours.
    sides = [spots < border for border in accumulate(shares)]
    changes = reduce(or_, (side[1:] != side[:-1] for side in sides))
    runs: NDArray[Any] = 1 + changes.sum(axis=0)
    return runs
