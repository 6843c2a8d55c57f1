"""The worksheet's questions that are answered in words."""

from roulette.lessons.bank.facts import bet_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.punctuation import with_semicolons
from roulette.lessons.questions.written import WrittenQuestion
from roulette.text.messages import listed, message
from roulette.text.numbers import percent


@generator(message("Predict the best bet"))
def predict_best(version: Version) -> Problem:
    bets, chip = (
        version.shuffled([version.bet(kind) for kind in ("colour", "dozen", "number")]),
        version.rules.chip,
    )
    edges = [
        message("{edge} for {bet}", edge=percent(-bet.net(chip).mean / chip, 2), bet=bet.name) for bet in bets
    ]
    question = WrittenQuestion(
        text=message(
            "Put these in order, from the best bet in the long run to the worst: {bets}. Ties are allowed.",
            bets=with_semicolons(bet.name for bet in bets),
        ),
        working=message(
            "Their house edges are {edges}. Lower is better for the player.", edges=listed(edges)
        ),
        lines=2,
    )
    return Problem(facts=bet_facts(*bets), parts=[Part(question)])


@generator(message("Explain what an expected net means"))
def explain_meaning(version: Version) -> Problem:
    text = version.pick(
        (
            message("No single spin ever gives the expected net. What, then, does that number tell you?"),
            message(
                "A friend says: “The expected net is useless, because no spin ever gives it.” "
                "Explain what that number does tell you."
            ),
        )
    )
    working = message(
        "It is the average net of a spin in the long run. Over many spins, the total net divided by the "
        "number of spins settles close to it."
    )
    return Problem(parts=[Part(WrittenQuestion(text=text, working=working, lines=5))])
