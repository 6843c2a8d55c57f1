"""Average nets, a wheel to resize, and a stake to find."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS, RUNS, running_totals
from roulette.probability.distribution import Distribution, Number
from roulette.probability.odds import odds
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import message, message_in
from roulette.text.numbers import number_text
from roulette.text.words import Words
from roulette.ui.charts.theme import Figure
from roulette.ui.charts.wheel import wheel_figure

SIZES, STAKES = range(10, 61), range(1, 21)
ZCASINO = Rules.load("zcasino")
# Not the outlast table, whose zeros are white: the exercises beside this explorer have green ones.
RESIZABLE = Rules(replace(AMERICAN.spec, resizable=True, payouts={"number": 35}))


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
    finding = words(
        "After {spins:,} spins on {bet}, the average nets of {runs} runs lie from {low} to {high}. "
        "The expected value is drawn as a level line.",
        spins=spins,
        bet=shown(bet),
        runs=RUNS,
        low=number_text(totals[:, -1].min() / spins),
        high=number_text(totals[:, -1].max() / spins),
    )
    return Results(figures, {finding: chart})


@cache
def _resized(numbers: int) -> Rules:
    return Rules.load(RESIZABLE, numbers=numbers)


@cache
def _mean_on_resized(numbers: int) -> Number:
    return odds(_resized(numbers), {"1": 1}).mean


@explorer(
    message("Resize the wheel"), Slider(message("Numbers, besides 0 and 00"), SIZES, 20), remembers=True
)
def wheel_size(words: Words, numbers: int, tried: Sequence[int]) -> Results:
    rules, means = _resized(numbers), {size: _mean_on_resized(size) for size in tried}
    wheel = wheel_figure(rules)
    wheel["data"][-1]["textfont"]["size"] = min(18, 500 // len(rules.pockets))  # it is not scaled here
    finding = words("The expected net at each size that you have tried: {values}.", values=_in_words(means))
    return Results(
        {
            words("Pockets"): str(len(rules.pockets)),
            words("Expected net of $1"): number_text(means[numbers]),
            **_favours(words, means[numbers]),
        },
        {
            words("A wheel with {pockets}", pockets=rules.pocket_summary): wheel,
            finding: _tried_chart(words, means, numbers, words("Numbers on the wheel"), SIZES),
        },
    )


@cache
def _net_of(stake: int) -> Distribution:
    return odds(ZCASINO, {"17": stake})


@explorer(message("Choose the stake"), Slider(message("Amount on 17"), STAKES, 10), remembers=True)
def stakes(words: Words, stake: int, tried: Sequence[int]) -> Results:
    net, means = _net_of(stake), {amount: _net_of(amount).mean for amount in tried}
    names = words("Your number"), words("Same colour"), words("Other colour")
    outcomes = zip(names, reversed(net.values), strict=True)
    figures = {
        **{name: ZCASINO.money(value, signed=True) for name, value in outcomes},
        words("Expected net"): ZCASINO.money(net.mean, signed=True),
        **_favours(words, net.mean),
    }
    finding = words("The expected net of each amount that you have tried: {values}.", values=_in_words(means))
    return Results(figures, {finding: _tried_chart(words, means, stake, words("Amount"), STAKES)})


def _in_words(means: Mapping[int, Number]) -> str:
    return findings.points({at: number_text(mean) for at, mean in means.items()})


def _favours(words: Words, mean: Number) -> dict[str, str]:
    return {
        words("It favours"): words("you") if mean > 0 else words("the house") if mean < 0 else words("nobody")
    }


def _tried_chart(words: Words, tried: Mapping[int, Number], now: int, across: str, offered: range) -> Figure:
    """Only what the student has tried, so that the picture does not do the search for them."""
    traces = [
        charts.guide(words.of(message_in("game", "Fair")), [offered.start - 1, offered.stop], [0, 0]),
        charts.dots(words("Tried"), tried, map(float, tried.values())),
        charts.current(words, now, float(tried[now])),
    ]
    return charts.chart(
        traces, across, words("Expected net"), xaxis={"range": [offered.start - 1, offered.stop]}
    )
