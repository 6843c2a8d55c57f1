"""Telling a binomial count from others, and a lopsided one from a bell."""

from typing import NamedTuple

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import wheel
from roulette.lessons.bank.writing import shuffled_choice
from roulette.lessons.questions.written import WrittenQuestion
from roulette.rules.names import shown
from roulette.text.messages import joined, message

# Bets and numbers of spins that the explorer of wins offers. A bell expects well over 10 wins.
LOPSIDED = (("17", 10), ("17", 20), ("17", 38), ("17", 100), ("dozen 1", 2), ("dozen 1", 5))
BELLS = (*((bet, spins) for bet in ("red", "dozen 1") for spins in (38, 100, 380, 1000)), ("17", 1000))

CONDITIONS = message("It has a fixed number of independent trials, each with the same chance of a win.")


class Count(NamedTuple):
    name: str
    reason: str  # why it is binomial, or why it is not


@generator(message("The shape of a count of wins"))
def shape_of_a_count(version: Version) -> Problem:
    rules, asks_for_lopsided = wheel(36, 2), version.pick((True, False))
    rights, wrongs = (LOPSIDED, BELLS) if asks_for_lopsided else (BELLS, LOPSIDED)
    chosen = [version.pick(rights), *version.shuffled(wrongs)[:2]]
    options = [
        message("Wins on {bet} in {spins:,} spins", bet=shown(bet), spins=spins) for bet, spins in chosen
    ]
    working = [
        message(
            "In {spins:,} spins, the expected count of wins on {bet} is {mean:.3g}.",
            spins=spins,
            bet=shown(bet),
            mean=spins * len(rules.spots[bet].pockets) / len(rules.pockets),
        )
        for bet, spins in chosen
    ]
    rule = message(
        "With few wins expected, the counts pile up against zero and trail off to the right. The shape is "
        "close to a normal curve once you expect at least 10 wins and 10 losses."
    )
    question = shuffled_choice(
        version,
        message("Which count has the most lopsided distribution?")
        if asks_for_lopsided
        else message("Which count has the distribution that is closest to a symmetrical bell?"),
        options[0],
        options[1:],
        message("Work out the expected number of wins for each. A small one gives a lopsided shape."),
        joined([*working, rule]),
    )
    setting = message(
        "On the American wheel, red wins with chance 18/38, dozen 1 with 12/38, and 17 with 1/38."
    )
    return Problem([Part(question)], setting=setting)


@generator(message("Which count is binomial?"))
def which_is_binomial(version: Version) -> Problem:
    binomial, others = _binomial_counts(version), [version.pick(_waits()), *_spoilt_counts(version)]
    asks_for_binomial = version.pick((True, False))
    rights, wrongs = (binomial, others) if asks_for_binomial else (others, binomial)
    right, wrong = version.pick(rights), version.shuffled(wrongs)[:2]
    explained = [right, *wrong] if asks_for_binomial else [right]
    question = shuffled_choice(
        version,
        message("Which of these counts is binomial?")
        if asks_for_binomial
        else message("Which of these counts is not binomial?"),
        right.name,
        [count.name for count in wrong],
        message("Is the number of trials fixed? Is each a win or a loss, with a chance that never changes?"),
        joined(count.reason for count in explained),
    )
    return Problem([Part(question)])


@generator(message("Name the distributions of three counts"))
def name_the_distributions(version: Version) -> Problem:
    counts = [version.pick(each) for each in (_binomial_counts(version), _waits(), _spoilt_counts(version))]
    letters = version.shuffled("ABC")
    listing = [
        message("({letter}) {count}.", letter=letter, count=count.name)
        for letter, count in sorted(zip(letters, counts, strict=True))
    ]
    asked = message(
        "One of these counts is binomial, one is geometric, and one is neither. Say which, and why."
    )
    question = WrittenQuestion(
        text=joined([asked, *listing]),
        working=message(
            "{binomial} is binomial. {conditions} {geometric} is geometric: its trials are like those, but "
            "stop at the first win. {neither} is neither. {reason}",
            binomial=letters[0],
            conditions=CONDITIONS,
            geometric=letters[1],
            neither=letters[2],
            reason=counts[2].reason,
        ),
    )
    return Problem([Part(question)])


def _binomial_counts(version: Version) -> list[Count]:
    n = version.between(8, 20)
    names = (
        message("The greens in {n} spins", n=n),
        message("The sixes in {n} rolls of a die", n=n),
        message("The heads in {n} tosses of a bent coin", n=n),
        message("The hearts in {n} cards, each put back and shuffled in before the next", n=n),
        message("The right answers in {n} blind guesses at true or false", n=n),
    )
    return [Count(name, CONDITIONS) for name in names]


def _waits() -> list[Count]:
    names = (
        message("The spins until the first red"),
        message("The rolls of a die until the first six"),
        message("The tosses of a coin until the first head"),
    )
    return [Count(name, message("A wait has no fixed number of trials.")) for name in names]


def _spoilt_counts(version: Version) -> list[Count]:
    """Counts with a fixed number of trials, which fail another of the conditions."""
    n = version.between(8, 20)
    return [
        Count(
            message("The hearts in {n} cards dealt from one pack", n=n),
            message("Each card that is dealt changes what is left, so those cards are not independent."),
        ),
        Count(
            message("The blue socks among {n} taken from a drawer of 30, with none put back", n=n),
            message("Each sock that is taken changes what is left, so the socks are not independent."),
        ),
        Count(
            message("The baskets in {n} throws, with each thrown from further away than the last", n=n),
            message("The throws get harder, so they do not all have the same chance."),
        ),
        Count(
            message("The total score in {n} rolls of a die", n=n),
            message("A score from 1 to 6 is not just a win or a loss."),
        ),
    ]
