"""The worksheet's questions that are answered in words."""

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.questions.written import WrittenQuestion
from roulette.text.messages import message


@generator(message("Predict which class will be nearer"))
def predict_nearer(version: Version) -> Problem:
    few = version.between(100, 900, 50)
    first, second = version.shuffled([few, 100 * few])
    question = WrittenQuestion(
        text=message(
            "One class spins {first:,} times, and another {second:,} times. Whose count of reds is likely "
            "to be nearer to the count that they expected? Whose proportion of reds is likely to be nearer?",
            first=first,
            second=second,
        ),
        working=message(
            "The count is likely to be nearer after {few} spins, and the proportion after {many:,}.",
            few=few,
            many=100 * few,
        ),
        lines=2,
    )
    return Problem(parts=[Part(question)])


@generator(message("Answer a friend who expects a catching up"))
def explain_catching_up(version: Version) -> Problem:
    claim = version.pick(
        (
            message("There have been too many reds, so the other colours must now catch up."),
            message("This coin has given too many heads, so tails must now catch up."),
            message("This die has given too many sixes, so the other scores must now catch up."),
        )
    )
    question = WrittenQuestion(
        text=message(
            "A friend says: “{claim} That is the law of large numbers.” Put your friend right.", claim=claim
        ),
        working=message(
            "Nothing has to catch up, because earlier results do not change the probability. "
            "The law is about the relative frequency, not the count. The gap in the count tends to grow, "
            "but it is divided by a far larger number of trials."
        ),
        lines=5,
    )
    return Problem(parts=[Part(question)])
