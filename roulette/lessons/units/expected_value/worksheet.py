from roulette.lessons.paper.facts import bet_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, net_of_record, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.rules.names import shown
from roulette.rules.settlement import house_edge
from roulette.text.messages import message
from roulette.text.numbers import percent


def worksheet(version: Version) -> Worksheet:
    money, stake, record = version.money, version.stake(), version.spins(20)
    spins = version.pick(range(150, 1000, 50))
    nets = {bet: version.net(bet, stake) for bet in ("red", "17", "dozen 1")}
    pays = version.rules.spots["17"].pays
    edges = [percent(house_edge(version.rules, {bet: stake}), 2) for bet in nets]

    def mean(bet: str) -> NumberQuestion:
        return number_question(
            message("What is the expected net of {stake} on {bet}?", stake=money(stake), bet=shown(bet)),
            nets[bet].mean,
            message("Multiply each net by its chance, and add. A loss is negative."),
            f"{version.terms(nets[bet])}.",
            quantity="money",
        )

    return Worksheet(
        facts=bet_facts(version.rules, "red", "dozen 1", "17"),
        predict=WrittenQuestion(
            text=message(
                "Put red, dozen 1 and 17 in order, from the best bet in the long run to the worst. Ties "
                "are allowed."
            ),
            working=message(
                "Their house edges are {red} for red, {number} for 17, {dozen} for dozen 1. Lower is "
                "better for the player.",
                red=edges[0],
                number=edges[1],
                dozen=edges[2],
            ),
            lines=2,
        ),
        record_text=message("Here are 20 spins of the wheel. Your net is what you gain, less what you lose."),
        record=record,
        on_record=1,
        questions=[
            net_of_record(version.rules, "red", stake, record),
            *map(mean, nets),
            number_question(
                message("What is the house edge on 17: the expected loss, as a share of what you put down?"),
                house_edge(version.rules, {"17": stake}),
                message("Start from the expected net on 17, and change its sign."),
                f"{figure(-nets['17'].mean)} ÷ {stake:,}.",
                quantity="chance",
            ),
            number_question(
                message(
                    "You put {stake} on red and {stake} on 17, on each of {spins} spins. What is your "
                    "expected net in all?",
                    stake=money(stake),
                    spins=spins,
                ),
                spins * (nets["red"].mean + nets["17"].mean),
                message("Expected values add, even within one spin."),
                message(
                    "Add {red} and {number}, and multiply by {spins}.",
                    red=figure(nets["red"].mean),
                    number=figure(nets["17"].mean),
                    spins=spins,
                ),
                quantity="money",
            ),
            number_question(
                message(
                    "A win on 17 gains {pays} times what you put down. What multiple would make that bet "
                    "fair?",
                    pays=pays,
                ),
                pays - nets["17"].mean / (stake * version.chance("17")),
                message("Call the multiple x, and set the expected net to 0."),
                message(
                    "In {terms}, replace {gain:,} by {stake:,}x, and make the sum 0.",
                    terms=version.terms(nets["17"]),
                    gain=stake * pays,
                    stake=stake,
                ),
            ),
        ],
        explain=WrittenQuestion(
            text=message(
                "No single spin ever gives the expected net. What, then, does that number tell you?"
            ),
            working=message(
                "It is the average net of a spin in the long run. Over many spins each outcome turns up "
                "in about the share that its chance says, so the total divided by the number of spins "
                "settles there."
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    stake, spins = version.stake(), version.pick(range(120, 400, 40))
    net = version.net("17", stake)
    return ExamQuestion(
        message("A player puts {stake} on 17 on every spin.", stake=version.money(stake)),
        [
            Part(
                number_question(
                    message("What is the expected net of one spin?"),
                    net.mean,
                    working=f"{version.terms(net)}.",
                    quantity="money",
                ),
                marks=2,
            ),
            Part(
                number_question(
                    message("What is the expected net of {spins} spins?", spins=spins),
                    spins * net.mean,
                    working=f"{spins} × ({figure(net.mean)}).",
                    quantity="money",
                ),
                marks=1,
            ),
        ],
    )
