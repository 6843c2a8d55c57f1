"""Conditional chances that are found by counting: in a record of spins, or among all the outcomes."""

from fractions import Fraction

from roulette.lessons.bank import remarks
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.records import with_colours
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, first_fitting, number_question
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.units.conditional.bank.events import one_spin
from roulette.lessons.units.conditional.bank.pairs import Pair, draw_pair
from roulette.lessons.units.conditional.bank.rules import (
    ADDITION_HINT,
    COUNTED_TWICE,
    MULTIPLIED_PLAIN_CHANCES,
)
from roulette.text.messages import joined, message

RECORDED_SPINS = 30
ROUNDING = 0.006  # the most that two significant figures can move a chance
NO_CLUE = message("That is the chance with no clue.")


@generator(message("A chance, given a clue"))
def given_a_clue(version: Version) -> Problem:
    pair = draw_pair(version, lambda pair: pair.is_hard_to_guess)
    method = message("{both}/{left}. Only the outcomes that fit the clue count.", both=pair.both, left=pair.b)
    question = number_question(
        message(
            "You are told that {clue}. What is the chance that {event}?",
            clue=pair.clue.statement,
            event=pair.event.statement,
        ),
        Fraction(pair.both, pair.b),
        message("List the outcomes that fit the clue, and count them. How many of those fit the event too?"),
        joined([method, pair.shared_text]),
        quantity="chance",
        slips=[
            (pair.chance(pair.both), message("That is the chance of both. Count only what the clue leaves.")),
            (Fraction(pair.both, pair.a), remarks.REVERSED_CONDITION),
            (pair.chance(pair.a), NO_CLUE),
        ],
    )
    part = Part(question, marks=2, simulation=pair.simulation_given_clue)
    return Problem([part], pair.facts, pair.experiment.description)


@generator(message("A conditional relative frequency"))
def among_some_spins(version: Version) -> Problem:
    def draw() -> tuple[Pair, list[str], int, int]:
        pair = draw_pair(version, lambda pair: pair.is_plainly_dependent, one_spin(version.rules))
        spins = version.spins(RECORDED_SPINS)
        kept = [pocket for pocket in spins if pocket in pair.clue.outcomes]
        return pair, spins, sum(pocket in pair.shared for pocket in kept), len(kept)

    pair, spins, hits, kept = first_fitting(draw, lambda drawn: 0 < drawn[2] < drawn[3] < RECORDED_SPINS)
    question = number_question(
        message(
            "Keep only the spins in which {clue}. In what fraction of those is it true that {event}?",
            clue=pair.clue.statement,
            event=pair.event.statement,
        ),
        Fraction(hits, kept),
        message("Cross out every spin that does not fit the clue. Then count what is left."),
        message("{hits}/{kept}. Divide by the number of spins that were kept.", hits=hits, kept=kept),
        quantity="chance",
        slips=[(Fraction(hits, RECORDED_SPINS), message("Divide by the spins that you kept, not by all."))],
    )
    return Problem(
        [Part(question)],
        pair.facts,
        message("Here are {count} spins of the wheel.", count=RECORDED_SPINS),
        with_colours(version.rules, spins),
    )


@generator(message("Two events: and, given, independent, or"))
def two_events(version: Version) -> Problem:
    independent = version.pick((True, False, False))
    pair = draw_pair(version, lambda pair: pair.is_independent if independent else pair.is_hard_to_guess)
    a, b, both = map(pair.chance, (pair.a, pair.b, pair.both))

    def effect_of_clue(given: Fraction) -> int:
        return 0 if abs(given - a) < ROUNDING else 1 if given > a else 2

    both_question = number_question(
        message("What is P(A ∩ B), the chance that both happen?"),
        both,
        message("List the outcomes that fit both events."),
        joined([f"{pair.ratio(pair.both)}.", pair.shared_text]),
        quantity="chance",
        slips=[(a * b, MULTIPLIED_PLAIN_CHANCES)],
    )
    given_question = number_question(
        message("What is P(A | B)?"),
        both / b,
        message("Use P(A | B) = P(A ∩ B) ÷ P(B)."),
        f"({pair.ratio(pair.both)}) ÷ ({pair.ratio(pair.b)}).",
        quantity="chance",
        slips=[(both, remarks.CHANCE_OF_BOTH), (both / a, remarks.REVERSED_CONDITION), (a, NO_CLUE)],
    )
    independence_question = ChoiceQuestion(
        text=message("Are A and B independent?"),
        options=(
            message("Yes"),
            message("No, P(A | B) is above P(A)"),
            message("No, P(A | B) is below P(A)"),
        ),
        answer=effect_of_clue(both / b),
        hint=message("Does learning B change the chance of A?"),
        working=message(
            "Compare P(A | B) = {after} with P(A) = {before}.", after=figure(both / b), before=figure(a)
        ),
    )
    either_question = number_question(
        message("What is P(A ∪ B), the chance that at least one of them happens?"),
        a + b - both,
        ADDITION_HINT,
        f"{pair.ratio(pair.a)} + {pair.ratio(pair.b)} − {pair.ratio(pair.both)}.",
        quantity="chance",
        slips=[(a + b, COUNTED_TWICE)],
    )
    parts = [
        Part(both_question, simulation=pair.simulation(lambda a, b: a & b)),
        Part(given_question, follows=lambda theirs: theirs / b, simulation=pair.simulation_given_clue),
        Part(independence_question, follows=lambda _, their_given: effect_of_clue(their_given)),
        Part(
            either_question,
            follows=lambda their_both, *_: a + b - their_both,
            simulation=pair.simulation(lambda a, b: a | b),
        ),
    ]
    return Problem(parts, pair.facts, pair.setting)
