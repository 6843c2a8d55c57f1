"""The product rule for independent events, and what it does not say about the next one."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank import remarks
from roulette.lessons.bank.facts import wheel_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.streaks.bank.trials import any_trials, run_length
from roulette.lessons.units.streaks.bank.two_events import ADDED
from roulette.rules.names import shown
from roulette.text.messages import joined, message

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray


@generator(message("The chance of a run"))
def run_chance(version: Version) -> Problem:
    trials = any_trials(version)
    hit, length = trials.hit, run_length(version, trials.hit, 0.004, 0.3)
    question = number_question(
        message(
            "What is the chance that the next {size} {name} are all hits?", size=length, name=trials.name
        ),
        hit**length,
        message("Find the chance of one hit. For independent events, the chances multiply."),
        message(
            "({ratio})^{size}. One hit has chance {ratio}, and the multiplication rule uses it {size} times.",
            ratio=trials.ratio(hit),
            size=length,
        ),
        quantity="chance",
        slips=[
            (Fraction(1, 2**length), message("That would be right if a hit had an even chance.")),
            (hit, message("That is the chance of just one hit.")),
            (hit * length, ADDED),
        ],
    )
    simulation = Simulation(
        message("One try is {size} {name}.", size=length, name=trials.name),
        lambda luck, tries: luck.binomial(length, float(hit), tries) == length,
    )
    return Problem([Part(question, simulation=simulation)], trials.facts, trials.setting)


@generator(message("The chance of a mixed sequence"))
def mixed_sequence(version: Version) -> Problem:
    rules, length = version.rules, version.between(3, 7)
    chances = {colour: rules.chance(*pockets) for colour, pockets in rules.spec.colours.items() if pockets}
    pair = sorted(chances, key=lambda colour: (-chances[colour], colour))[:2]
    colours = version.shuffled([*pair, *(version.pick(pair) for _ in range(length - len(pair)))])
    steps = [chances[colour] for colour in colours]
    moral = message("The mixed sequence looks more random than a run of one colour, but is exactly as rare.")
    question = number_question(
        message(
            "What is the chance that the next {size} spins are {colours}, in that order?",
            size=length,
            colours=joined(map(shown, colours), ", "),
        ),
        math.prod(steps),
        message("Write down the chance of the colour for each spin. Then multiply."),
        joined([f"{' × '.join(map(version.ratio, steps))}.", moral if len(set(steps)) == 1 else ""]),
        quantity="chance",
        slips=[(Fraction(1, 2**length), message("The ball can land on a zero too."))],
    )
    simulation = Simulation(
        message("One try is {size} {name}.", size=length, name=message("spins")),
        lambda luck, tries: (luck.random((tries, length)) < list(map(float, steps))).sum(axis=1) == length,
    )
    return Problem([Part(question, simulation=simulation)], wheel_facts(rules))


@generator(message("What follows a run"))
def after_a_run(version: Version) -> Problem:
    trials, of_hits = any_trials(version), version.pick((True, False))
    hit = trials.hit
    repeated = hit if of_hits else 1 - hit
    length = run_length(version, repeated, 0.02, 0.3)
    values = {"size": length, "name": trials.name}
    if of_hits:
        text = message("The last {size} {name} were all hits. What is the chance of a hit next?", **values)
    else:
        text = message("The last {size} {name} were all misses. What is the chance of a hit next?", **values)
    question = number_question(
        text,
        hit,
        message("The run has already happened. Does it change the chance for the next one?"),
        message(
            "{ratio}. The next one is independent of the run, so it has its usual chance.",
            ratio=trials.ratio(hit),
        ),
        quantity="chance",
        slips=[
            (
                repeated**length * hit,
                message("That was the chance before the run began. But it has already happened."),
            ),
            (1 - repeated ** (length + 1), message("A change is never due. The run has already happened.")),
        ],
    )

    def next_after_the_run(luck: "Luck", tries: int) -> "NDArray[Any]":
        hits = luck.random((tries, length + 1)) < float(hit)
        following: NDArray[Any] = hits[(hits[:, :length] == of_hits).all(axis=1), length]
        return following

    one_try = message(
        "One try is {size} {name} and then one more. It fits if it starts with that run.", **values
    )
    simulation = Simulation(one_try, next_after_the_run)
    return Problem([Part(question, simulation=simulation)], trials.facts, trials.setting)


@generator(message("A run for somebody in a class"))
def somebody_gets_a_run(version: Version) -> Problem:
    trials, students = any_trials(version), version.between(12, 36)
    length = run_length(version, trials.hit, 0.004, 0.07)
    run = trials.hit**length
    question = number_question(
        message(
            "Each of {students} students has {size} {name}. What is the chance that at least one student "
            "gets a hit every time?",
            students=students,
            size=length,
            name=trials.name,
        ),
        1 - float(1 - run) ** students,
        message(
            "Find the chance that one student succeeds, then that one fails, and then that they all fail."
        ),
        message(
            "1 − (1 − {run})^{students}. One student succeeds with chance ({ratio})^{size}, which is {run}.",
            run=figure(run),
            students=students,
            ratio=trials.ratio(trials.hit),
            size=length,
        ),
        quantity="chance",
        slips=[
            (students * run, remarks.EXPECTED_COUNT),
            (run, message("That is the chance for one student.")),
            (float(1 - run) ** students, message("That is the chance that nobody does.")),
        ],
    )

    def anybody_left(luck: "Luck", tries: int) -> "NDArray[Any]":
        without_a_miss = luck.binomial(students, float(trials.hit), tries)
        for _ in range(length - 1):
            without_a_miss = luck.binomial(without_a_miss, float(trials.hit))
        return without_a_miss > 0

    simulation = Simulation(message("One try is a class of {students}.", students=students), anybody_left)
    return Problem([Part(question, simulation=simulation)], trials.facts, trials.setting)


@generator(message("At least one hit, and whether one is due"))
def at_least_one_hit(version: Version) -> Problem:
    trials = any_trials(version)
    hit, length = trials.hit, run_length(version, 1 - trials.hit, 0.03, 0.4)
    values = {"size": length, "name": trials.name}
    at_least_one = number_question(
        message("What is the chance of at least one hit in the next {size} {name}?", **values),
        1 - (1 - hit) ** length,
        message("Find the chance that they all miss, and take it from 1."),
        message(
            "1 − ({miss})^{size}. One miss has chance {miss}. The complement of “at least one hit” is that "
            "they all miss.",
            miss=trials.ratio(1 - hit),
            size=length,
        ),
        quantity="chance",
        slips=[
            (length * hit, remarks.EXPECTED_COUNT),
            ((1 - hit) ** length, message("That is the chance that they all miss.")),
        ],
    )
    due = WrittenQuestion(
        text=message(
            "After {size} misses in a row, a friend says that a hit is now due. Is your friend "
            "right? Say why.",
            size=length,
        ),
        working=message(
            "One mark: no, the chance of a hit is still {ratio}. One mark: the {name} are independent.",
            ratio=trials.ratio(hit),
            name=trials.name,
        ),
        lines=3,
    )
    simulation = Simulation(
        message("One try is {size} {name}.", **values),
        lambda luck, tries: luck.binomial(length, float(hit), tries) > 0,
    )
    parts = [Part(at_least_one, marks=2, simulation=simulation), Part(due, marks=2)]
    return Problem(parts, trials.facts, trials.setting)
