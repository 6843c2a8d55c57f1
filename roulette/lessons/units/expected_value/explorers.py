"""Average nets, a wheel to resize, and a stake to find."""

from collections.abc import Mapping

from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS, RUNS, running_totals
from roulette.probability.distribution import Number
from roulette.probability.odds import odds
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.text.numbers import number_text
from roulette.text.words import Words
from roulette.ui.charts.theme import Figure
from roulette.ui.charts.wheel import wheel_figure
from roulette.ui.context import Context

SIZES, STAKES = range(10, 61), range(1, 21)


@explorer(
    message("The average net of $1, spin after spin"),
    Buttons({message("Red"): "red", message("Dozen 1"): "dozen 1", message("Number 17"): "17"}),
    Slider(message("Spins"), LENGTHS, 100),
    random=True,
)
def averages(words: Words, seed: str, bet: str, spins: int) -> Results:
    at, totals = running_totals(seed, trials.nets(AMERICAN, {bet: 1}), spins)
    net = odds(AMERICAN, {bet: 1})
    mean, error = float(net.mean), net.sd / spins**0.5
    traces = [
        *charts.bundle(words, at.tolist(), totals / at),
        charts.guide(words("Expected value"), [0, spins], [mean] * 2),
    ]
    reach = {"range": [mean - 7 * error, mean + 7 * error]}
    figures = {
        words("Total net of the first run"): AMERICAN.money(int(totals[0, -1]), signed=True),
        words("Its average net"): number_text(totals[0, -1] / spins),
        words("Runs that end ahead"): words("{part} of {whole}", part=(totals[:, -1] > 0).sum(), whole=RUNS),
    }
    chart = charts.chart(traces, words("Spins"), words("Average net of a spin"), yaxis=reach)
    summary = words(
        "The average net on {bet} in {runs} runs of {spins:,} spins", bet=shown(bet), runs=RUNS, spins=spins
    )
    return Results(figures, {summary: chart})


def wheel_size(context: Context) -> Explorer:
    tried: dict[int, Number] = {}

    def view(words: Words, numbers: int) -> Results:
        rules = Rules.load("outlast", numbers=numbers)
        tried[numbers] = mean = odds(rules, {"1": 1}).mean
        wheel = wheel_figure(rules)
        wheel["data"][-1]["textfont"]["size"] = min(18, 500 // len(rules.pockets))  # it is not scaled here
        return Results(
            {
                words("Pockets"): str(len(rules.pockets)),
                words("Expected net of $1"): number_text(mean),
                **_favours(words, mean),
            },
            {
                words("A wheel with {pockets}", pockets=rules.pocket_summary): wheel,
                words("The expected net at each size that you have tried"): _trail(
                    words, tried, numbers, words("Numbers on the wheel"), SIZES
                ),
            },
        )

    words = context.words
    return Explorer(
        context, words("Resize the wheel"), view, Slider(words("Numbers, besides 0 and 00"), SIZES, 20)
    )


def stakes(context: Context) -> Explorer:
    rules = Rules.load("zcasino")
    tried: dict[int, Number] = {}

    def view(words: Words, stake: int) -> Results:
        net = odds(rules, {"17": stake})
        tried[stake] = net.mean
        outcomes = zip(
            (words("Other colour"), words("Same colour"), words("Your number")), net.values, strict=True
        )
        figures = {
            **{name: rules.money(value, signed=True) for name, value in reversed(list(outcomes))},
            words("Expected net"): rules.money(net.mean, signed=True),
            **_favours(words, net.mean),
        }
        chart = _trail(words, tried, stake, words("Amount"), STAKES)
        summary = words("The expected net of each amount that you have tried")
        return Results(figures, {summary: chart})

    words = context.words
    return Explorer(context, words("Choose the stake"), view, Slider(words("Amount on 17"), STAKES, 10))


def _favours(words: Words, mean: Number) -> dict[str, str]:
    return {
        words("It favours"): words("you") if mean > 0 else words("the house") if mean < 0 else words("nobody")
    }


def _trail(words: Words, tried: Mapping[int, Number], now: int, across: str, offered: range) -> Figure:
    """Only what the student has tried, so that the picture does not do the search for them."""
    traces = [
        charts.guide(words("Fair"), [offered.start - 1, offered.stop], [0, 0]),
        charts.dots(words("Tried"), tried, map(float, tried.values())),
        charts.current(words, now, float(tried[now])),
    ]
    return charts.chart(
        traces, across, words("Expected net"), xaxis={"range": [offered.start - 1, offered.stop]}
    )
