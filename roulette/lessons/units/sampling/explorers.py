"""A sampling distribution, a hundred confidence intervals, and a p-value by simulation."""

from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN
from roulette.lessons.units.sampling.explorer import SamplingExplorer
from roulette.probability.counts import chance_of
from roulette.probability.proportion import coverage, proportion
from roulette.rules.names import shown
from roulette.text.messages import message
from roulette.text.numbers import chance_text, percent
from roulette.text.words import Words
from roulette.ui.charts.theme import SERIES, Trace

SAMPLES = 100

samples = SamplingExplorer(message("Build a sampling distribution"), size=25, cut_level=0.96)
p_value = SamplingExplorer(message("If the null hypothesis is true"), size=100, cut_level=0.8)


@explorer(
    message("A confidence interval from each of {samples} samples", samples=SAMPLES),
    Buttons({message("Estimate {bet}", bet=shown(bet)): bet for bet in ("red", "17")}),
    Slider(message("Sample size"), (25, 50, 100, 400, 1600), 100),
    Slider(message("Confidence level, %"), (50, 80, 90, 95, 99), 95),
    random=True,
)
def intervals(words: Words, seed: str, bet: str, size: int, confidence: int) -> Results:
    chance, level = float(chance_of(AMERICAN, bet)), confidence / 100
    counts = trials.generator(seed).binomial(size, chance, SAMPLES).tolist()
    ends = [proportion(count, size).interval(level) for count in counts]
    caught = [low <= chance <= high for low, high in ends]

    def stack(name: str, wanted: bool, colour: str, symbol: str) -> Trace:
        places = [place for place in range(SAMPLES) if caught[place] == wanted]
        estimates = [counts[place] / size for place in places]
        trace = charts.dots(
            name, [place + 1 for place in places], estimates, colour, symbol=symbol, size=4 if wanted else 8
        )
        bars = {
            "array": [ends[place][1] - estimate for place, estimate in zip(places, estimates, strict=True)],
            "arrayminus": [
                estimate - ends[place][0] for place, estimate in zip(places, estimates, strict=True)
            ],
            "thickness": 1.2 if wanted else 2.2,
        }
        return trace | {"error_y": bars | {"color": colour, "width": 0}, "cliponaxis": False}

    traces = [
        stack(words("Caught it"), True, SERIES[1], "circle"),
        stack(words("Missed"), False, SERIES[2], "x"),
        charts.guide(words("True chance"), [0, SAMPLES + 1], [chance, chance]),
    ]
    # One scale for every size and level, so that a narrower interval looks narrower.
    axes = {"xaxis": {"range": [0, SAMPLES + 1]}, "yaxis": {"range": [0, 1 if bet == "red" else 0.4]}}
    figures = {
        words("Caught the true chance"): words("{part} of {whole}", part=sum(caught), whole=SAMPLES),
        words("In the long run, exactly"): chance_text(coverage(chance, size, level), 1),
        words("Mean width"): percent(sum(high - low for low, high in ends) / SAMPLES),
    }
    chart = charts.chart(traces, words("Sample"), words("Proportion"), charts.PERCENT, **axes)
    finding = words(
        "Of {samples} intervals, {caught} catch the true chance, {below} lie wholly below it, "
        "and {above} wholly above. Their estimates run from {low} to {high}.",
        samples=SAMPLES,
        caught=sum(caught),
        below=sum(high < chance for _, high in ends),
        above=sum(low > chance for low, _ in ends),
        low=percent(min(counts) / size),
        high=percent(max(counts) / size),
    )
    return Results(figures, {finding: chart})
