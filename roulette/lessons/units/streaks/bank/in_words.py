"""The worksheet's guess and its explanation."""

from roulette.lessons.bank.facts import event_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.questions.written import WrittenQuestion
from roulette.probability.streaks import streak_chance
from roulette.text.messages import message
from roulette.text.numbers import chance_text


@generator(message("Guess the chance of a run somewhere"))
def guess_a_run(version: Version) -> Problem:
    bet, length, spins = version.bet("colour"), version.between(4, 6), version.between(60, 150, 10)
    question = WrittenQuestion(
        text=message(
            "Guess the chance that, somewhere in {spins} spins, the ball lands on {bet} {size} "
            "times in a row.",
            spins=spins,
            bet=bet.name,
            size=length,
        ),
        working=message(
            "It is {chance}. A run has many places to start.",
            chance=chance_text(streak_chance(bet.chance, length, spins), 1),
        ),
        lines=2,
    )
    return Problem([Part(question)], event_facts(bet))


@generator(message("Explain why a change is not due"))
def explain_not_due(version: Version) -> Problem:
    bet, length = version.bet("colour"), version.between(5, 9)
    question = WrittenQuestion(
        text=message(
            "“It is rare to land on {bet} {longer} times in a row. So after {size} times, a change is almost "
            "certain.” The first sentence is true. Why is the second one wrong?",
            bet=bet.name,
            longer=length + 1,
            size=length,
        ),
        working=message(
            "The whole run is rare before it starts, but {size} of its spins have already happened. The next "
            "spin is independent of them, so the run goes on with chance {ratio}.",
            size=length,
            ratio=version.ratio(bet.chance),
        ),
        lines=5,
    )
    return Problem([Part(question)], event_facts(bet))
