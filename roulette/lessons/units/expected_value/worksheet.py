from roulette.lessons.exam.questions import ExamPart, ExamQuestion
from roulette.lessons.worksheets.sheet import Problem, Setter, Worksheet, figure
from roulette.rules.names import shown
from roulette.rules.settlement import house_edge
from roulette.text.messages import message
from roulette.text.numbers import percent


def worksheet(setter: Setter) -> Worksheet:
    money, stake, record = setter.money, setter.stake(), setter.spins(20)
    spins = setter.pick(range(150, 1000, 50))
    nets = {bet: setter.net(bet, stake) for bet in ("red", "17", "dozen 1")}
    pays = setter.rules.spots["17"].pays
    edges = [percent(house_edge(setter.rules, {bet: stake}), 2) for bet in nets]

    def mean(bet: str) -> Problem:
        return Problem(
            message("What is the expected net of {stake} on {bet}?", stake=money(stake), bet=shown(bet)),
            nets[bet].mean,
            message("Multiply each net by its chance, and add. A loss is negative."),
            f"{setter.terms(nets[bet])}.",
            quantity="money",
        )

    return Worksheet(
        facts=setter.bet_facts("red", "dozen 1", "17"),
        predict=message(
            "Put red, dozen 1 and 17 in order, from the best bet in the long run to the worst. Ties "
            "are allowed."
        ),
        outcome=message(
            "Their house edges are {red} for red, {number} for 17, {dozen} for dozen 1. Lower is "
            "better for the player.",
            red=edges[0],
            number=edges[1],
            dozen=edges[2],
        ),
        record_text=message("Here are 20 spins of the wheel. Your net is what you gain, less what you lose."),
        record=record,
        on_record=1,
        questions=[
            setter.net_of_record("red", stake, record),
            *map(mean, nets),
            Problem(
                message("What is the house edge on 17: the expected loss, as a share of what you put down?"),
                house_edge(setter.rules, {"17": stake}),
                message("Start from the expected net on 17, and change its sign."),
                f"{figure(-nets['17'].mean)} ÷ {stake:,}.",
                quantity="chance",
            ),
            Problem(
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
            Problem(
                message(
                    "A win on 17 gains {pays} times what you put down. What multiple would make that bet "
                    "fair?",
                    pays=pays,
                ),
                pays - nets["17"].mean / (stake * setter.chance("17")),
                message("Call the multiple x, and set the expected net to 0."),
                message(
                    "In {terms}, replace {gain:,} by {stake:,}x, and make the sum 0.",
                    terms=setter.terms(nets["17"]),
                    gain=stake * pays,
                    stake=stake,
                ),
            ),
        ],
        explain=message("No single spin ever gives the expected net. What, then, does that number tell you?"),
        explanation=message(
            "It is the average net of a spin in the long run. Over many spins each outcome turns up "
            "in about the share that its chance says, so the total divided by the number of spins "
            "settles there."
        ),
    )


def exam_question(setter: Setter) -> ExamQuestion:
    stake, spins = setter.stake(), setter.pick(range(120, 400, 40))
    net = setter.net("17", stake)
    return ExamQuestion(
        message("A player puts {stake} on 17 on every spin.", stake=setter.money(stake)),
        [
            ExamPart(
                message("What is the expected net of one spin?"),
                2,
                f"{setter.terms(net)}.",
                net.mean,
                quantity="money",
            ),
            ExamPart(
                message("What is the expected net of {spins} spins?", spins=spins),
                1,
                f"{spins} × ({figure(net.mean)}).",
                spins * net.mean,
                quantity="money",
            ),
        ],
    )
