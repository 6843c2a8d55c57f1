"""What makes a poll accurate: a sample that is random and large, whatever the population's size."""

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.text.messages import joined, message

POLLS = message("Poll A"), message("Poll B")
AT_RANDOM = message("Picked at random from the list of all voters")
# How a sample was chosen, and why that is biased.
BIASED_WAYS = (
    (message("Chose to reply on a website"), message("People with strong views are more likely to reply.")),
    (message("Chose to phone a radio show"), message("People with strong views are more likely to phone.")),
    (message("Asked outside a football match"), message("Football fans are more likely to want a stadium.")),
    (message("Asked in sports shops"), message("People who like sport are more likely to want a stadium.")),
)


@generator(message("Polls of a small place and a large one"))
def polls_of_two_places(version: Version) -> Problem:
    size = version.between(500, 1200, 100)
    sizes = version.pick(((size, size), (size, size), (size, 2 * size), (2 * size, size)))
    voters = version.shuffled([version.between(2, 9) * 100_000, version.between(10, 60, 5) * 1_000_000])
    if sizes[0] == sizes[1]:
        answer, found = 2, message("The samples are the same size, so the margins are about the same.")
    else:
        answer = sizes.index(max(sizes))
        found = message("{poll} has the larger sample, so it has the smaller margin.", poll=POLLS[answer])
    why = message(
        "The margin is 1.96 × √(p̂(1 − p̂) ÷ n). The size of the population is not in that formula, which "
        "holds because each sample is far less than 10% of its population."
    )
    question = ChoiceQuestion(
        text=message("Which poll has the smaller margin of error?"),
        options=(*POLLS, message("Their margins are about the same")),
        answer=answer,
        hint=message("Write down the formula for the margin of error. Which of these numbers does it use?"),
        working=joined([why, found]),
    )
    setting = message(
        "Two polls take random samples of voters, in different places. In each sample, {percent}% say yes.",
        percent=version.between(35, 65),
    )
    rows: list[tuple[str | int, ...]] = [
        ("", message("Voters"), message("Sample size")),
        *zip(POLLS, voters, sizes, strict=True),
    ]
    return Problem([Part(question)], setting=setting, diagram=Diagram.of("table", "", rows))


@generator(message("Which poll to trust"))
def which_poll_to_trust(version: Version) -> Problem:
    """Sometimes both are random, so that choosing the smaller poll is no rule to learn."""
    small, large = (version.between(500, 1200, 100), AT_RANDOM), version.between(5000, 20_000, 1000)
    way, fault = version.pick((*BIASED_WAYS, (AT_RANDOM, "")))
    polls = version.shuffled([small, (large, way)])
    answer = polls.index(small if fault else (large, way))
    if fault:
        verdict = message(
            "So the larger poll is biased, and its size does not cure that. {poll} is random.",
            poll=POLLS[answer],
        )
    else:
        verdict = message(
            "Both samples are random. {poll} is larger, so its margin of error is smaller.",
            poll=POLLS[answer],
        )
    question = ChoiceQuestion(
        text=message("Which poll should you trust more?"),
        options=(*POLLS, message("They deserve the same trust")),
        answer=answer,
        hint=message("First ask whether each sample is random. Only then look at its size."),
        working=joined([fault, verdict]),
    )
    rows: list[tuple[str | int, ...]] = [
        ("", message("Sample size"), message("The people in it")),
        *((name, *poll) for name, poll in zip(POLLS, polls, strict=True)),
    ]
    setting = message("Two polls estimate the proportion of a large city’s voters who want a new stadium.")
    return Problem([Part(question)], setting=setting, diagram=Diagram.of("table", "", rows))
