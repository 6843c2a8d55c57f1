"""Turning a conditional chance round: by counts, by a tree, and in words."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank import remarks
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, fill_in_question, number_question
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.conditional.bank.pairs import fits_if
from roulette.lessons.units.conditional.bank.screenings import (
    Screening,
    away_from_the_wheel,
    draw_screening,
    medical_test,
    storeroom,
)
from roulette.text.messages import joined, message
from roulette.text.numbers import percent

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray

ONE_TRY = message("One try picks one at random, and looks at it.")
ONE_KIND_ONLY = message("That counts only the rarer kind. The commoner kind can give this result too.")
COMMON_KIND_ONLY = message("That would be right if they were all of the commoner kind.")
EQUALLY_COMMON = message("That would be right if the two kinds were equally common.")


@generator(message("Bayes' theorem, by counting"))
def bayes_by_counts(version: Version) -> Problem:
    case = draw_screening(version)
    rare = int(case.crowd * case.prior)
    others, (_, hit_rate, false_rate) = case.crowd - rare, case.written
    hits, alarms = int(rare * case.hit_rate), int(others * case.false_rate)
    count_question = number_question(
        case.count_question,
        Fraction(hits + alarms),
        message(
            "First split the {members} into the two kinds. Then count for each kind.", members=case.members
        ),
        message(
            "{rare:,} × {hit_rate} + {others:,} × {false_rate}. That is {hits:,} from the {kind}, and "
            "{alarms:,} from the others.",
            rare=rare,
            kind=case.rare_members,
            hit_rate=hit_rate,
            others=others,
            false_rate=false_rate,
            hits=hits,
            alarms=alarms,
        ),
        slips=[
            (hits, ONE_KIND_ONLY),
            (case.crowd * case.false_rate, COMMON_KIND_ONLY),
            (case.crowd * (case.hit_rate + case.false_rate) / 2, EQUALLY_COMMON),
        ],
    )

    def run(luck: "Luck", tries: int) -> "NDArray[Any]":
        rare = luck.binomial(case.crowd, float(case.prior), tries)
        return luck.binomial(rare, float(case.hit_rate)) + luck.binomial(
            case.crowd - rare, float(case.false_rate)
        )

    one_try = message("One try is {crowd:,} {members}.", crowd=case.crowd, members=case.members)
    working = message(
        "{hits:,} ÷ ({hits:,} + {alarms:,}). Of {crowd:,} {members}, the clue leaves {hits:,} "
        "{kind} and {alarms:,} others.",
        kind=case.rare_members,
        hits=hits,
        alarms=alarms,
        crowd=case.crowd,
        members=case.members,
    )
    parts = [
        Part(count_question, simulation=Simulation(one_try, run, "mean")),
        _posterior_part(case, working, follows=lambda their_count: hits / their_count),
    ]
    return Problem(parts, setting=case.setting)


@generator(message("Bayes' theorem, by a tree"))
def bayes_by_tree(version: Version) -> Problem:
    case = draw_screening(version)
    parts = [
        _sign_part(case),
        _posterior_part(case, _by_theorem(case), follows=lambda theirs: case.kind_and_sign / theirs),
    ]
    return Problem(parts, setting=case.setting)


@generator(message("Fill in a tree for a medical test, and read it"))
def medical_tree(version: Version) -> Problem:
    case = medical_test(version)
    has, has_not = message("Allergy"), message("No allergy")
    positive, negative = message("Positive"), message("Negative")

    def box(name: str, chance: Fraction) -> NumberQuestion:
        other_branch = message("That belongs on the other branch of this pair.")
        return number_question(name, chance, quantity="chance", slips=[(1 - chance, other_branch)])

    tree = fill_in_question(
        message("Complete the tree diagram, with a decimal on each branch."),
        "tree",
        [
            [has, box(has, case.prior), positive, box(message("Positive, given the allergy"), case.hit_rate)],
            ["", "", negative, box(message("Negative, given the allergy"), 1 - case.hit_rate)],
            [
                has_not,
                box(message("No allergy"), 1 - case.prior),
                positive,
                box(message("Positive, given no allergy"), case.false_rate),
            ],
            ["", "", negative, box(message("Negative, given no allergy"), 1 - case.false_rate)],
        ],
        message("Three of the chances are in the question. Each pair of branches adds up to 1."),
        message(
            "Divide each percentage by 100, to get {prior}, {hit_rate} and {false_rate}. Take each of these "
            "from 1 to get the other branch of its pair.",
            **dict(zip(("prior", "hit_rate", "false_rate"), case.written, strict=True)),
        ),
    )
    parts = [
        Part(tree, marks=2),
        _sign_part(case, follows=lambda boxes: boxes[0] * boxes[1] + boxes[3] * boxes[4]),
        _posterior_part(case, _by_theorem(case), follows=lambda boxes, theirs: boxes[0] * boxes[1] / theirs),
    ]
    return Problem(parts, setting=case.setting)


@generator(message("Bayes' theorem, in one step"))
def posterior(version: Version) -> Problem:
    case = draw_screening(version)
    return Problem([_posterior_part(case, _by_theorem(case), marks=3)], setting=case.setting)


@generator(message("Guess which kind it is, after a run of reds"))
def guess_after_a_run(version: Version) -> Problem:
    case, run = storeroom(version), version.between(3, 6)
    repainted, ordinary = case.prior * case.hit_rate**run, (1 - case.prior) * case.false_rate**run
    question = WrittenQuestion(
        text=message(
            "You pick one, and it gives {run} reds in a row. Guess the chance that it is repainted.", run=run
        ),
        working=message(
            "It is {chance}. Bayes' theorem gives {repainted} ÷ ({repainted} + {ordinary}).",
            chance=percent(repainted / (repainted + ordinary)),
            repainted=f"{case.written[0]} × ({case.written[1]})^{run}",
            ordinary=f"{figure(1 - case.prior)} × ({case.written[2]})^{run}",
        ),
        lines=2,
    )
    return Problem([Part(question)], setting=case.setting)


@generator(message("Explain a confusion of two conditional chances"))
def confused_conditions(version: Version) -> Problem:
    case = away_from_the_wheel(version)  # the worksheet already has a storeroom
    question = WrittenQuestion(
        text=message(
            "Somebody says: “If {sign}, the chance that {kind} is {hit_rate}.” Which two probabilities have "
            "been confused, and what has been left out?",
            sign=case.sign,
            kind=case.kind,
            hit_rate=case.written[1],
        ),
        working=message(
            "P({sign} | {kind}) has been confused with P({kind} | {sign}), which is {chance}. That also "
            "depends on how rare {rare} are, and on how often the others give this result.",
            rare=case.rare_members,
            sign=case.sign,
            kind=case.kind,
            chance=percent(case.posterior),
        ),
    )
    return Problem([Part(question)], setting=case.setting)


def _by_theorem(case: Screening) -> str:
    true, false = case.paths
    return message(
        "{true} ÷ ({true} + {false}). Two paths fit the clue. Divide the one for the {kind} by their sum.",
        true=true,
        false=false,
        kind=case.rare_members,
    )


def _sign_part(case: Screening, follows: Callable[..., Fraction] | None = None) -> Part:
    question = number_question(
        joined([case.one_chosen, message("What is the chance that {event}?", event=case.sign)]),
        case.sign_chance,
        message(
            "In a tree that starts with the two kinds, two paths end this way. Multiply along each, and add."
        ),
        message(
            "{paths}. The first path is for the {kind}, and the second is for the others.",
            paths=" + ".join(case.paths),
            kind=case.rare_members,
        ),
        quantity="chance",
        slips=[
            (case.kind_and_sign, ONE_KIND_ONLY),
            (case.false_rate, COMMON_KIND_ONLY),
            ((case.hit_rate + case.false_rate) / 2, EQUALLY_COMMON),
        ],
    )
    simulation = Simulation(ONE_TRY, lambda luck, tries: case.acted_out(luck, tries)[1])
    return Part(question, follows=follows, simulation=simulation)


def _posterior_part(
    case: Screening, working: str, marks: int = 1, follows: Callable[..., Fraction] | None = None
) -> Part:
    def run(luck: "Luck", tries: int) -> "NDArray[Any]":
        rare, shows_sign = case.acted_out(luck, tries)
        return rare.compress(shows_sign)

    asked = message("Given that {sign}, what is the chance that {kind}?", sign=case.sign, kind=case.kind)
    question = number_question(
        joined([case.one_chosen, asked]),
        case.posterior,
        message(
            "Keep only the {members} that fit the clue. What share of those are {kind}?",
            kind=case.rare_members,
            members=case.members,
        ),
        working,
        quantity="chance",
        slips=[
            (case.hit_rate, remarks.REVERSED_CONDITION),
            (case.kind_and_sign, remarks.CHANCE_OF_BOTH),
            (case.hit_rate / (case.hit_rate + case.false_rate), EQUALLY_COMMON),
            (case.prior, message("That was the chance before the clue.")),
        ],
    )
    return Part(question, marks, follows, Simulation(joined([ONE_TRY, fits_if(case.sign)]), run))
