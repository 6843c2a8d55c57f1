"""A detective for made-up sequences, the longest run, and what follows one."""

from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS
from roulette.lessons.units.streaks.detective import Detective
from roulette.probability.streaks import longest_streak
from roulette.text.messages import message
from roulette.text.numbers import chance_text, percent
from roulette.text.words import Words

PLAYERS = 1000
SPINS = 500_000
LONGEST_WAIT = 10

detective = Detective()


@explorer(
    message("The longest run of reds, for each of {players:,} players", players=PLAYERS),
    Slider(message("Spins"), LENGTHS[:8], 10),
    random=True,
)
def longest_run(words: Words, seed: str, spins: int) -> Results:
    red = trials.wins(AMERICAN, "red")
    pockets = trials.spin(AMERICAN, PLAYERS * spins, trials.generator(seed)).reshape(PLAYERS, spins)
    longest = trials.streaks(red[pockets]).max(axis=1)
    exact = longest_streak(float(red.mean()), spins)
    chart = charts.simulated(words, longest, exact, words("Longest run of reds"), include=[0, 20])
    finding = words(
        "The longest run of reds in {spins:,} spins, simulated and exact. {spread}",
        spins=spins,
        spread=findings.spread(longest),
    )
    return Results(
        {
            words("Median"): str(exact.quantile(0.5)),
            words("5 or more, simulated"): trials.share_text(int((longest >= 5).sum()), PLAYERS),
            words("5 or more, exactly"): chance_text(exact.probability(lambda length: length >= 5), 1),
        },
        {finding: chart},
    )


@explorer(
    message("What came next, in {spins:,} spins", spins=SPINS),
    Slider(message("Blacks in a row"), range(LONGEST_WAIT + 1), 0),
    random=True,
)
def after_a_run(words: Words, seed: str, blacks: int) -> Results:
    pockets = trials.spin(AMERICAN, SPINS, trials.generator(seed))
    before = trials.streaks(trials.wins(AMERICAN, "black")[pockets])[:-1]
    red = trials.wins(AMERICAN, "red")[pockets][1:]
    waits = range(blacks + 1)
    cases = [(int(red[before >= wait].sum()), int((before >= wait).sum())) for wait in waits]
    shares = charts.dots(
        words("Red next, ± 2 standard errors"), waits, (reds / times for reds, times in cases), size=11
    )
    trace = charts.with_errors(shares, (2 * trials.standard_error(*case) for case in cases))
    axes = {"xaxis": {"range": [-0.5, LONGEST_WAIT + 0.5]}, "yaxis": {"range": [0.3, 0.7]}}
    figures = {
        words("Times it happened"): f"{cases[-1][1]:,}",
        words("Red came next"): trials.share_text(*cases[-1]),
    }
    chart = charts.chart(
        [trace], words("Blacks in a row just before"), words("Share of red"), charts.PERCENT, **axes
    )
    finding = words(
        "How often red came next, by the number of blacks in a row: {values}. "
        "The last error bar reaches {error} each way.",
        values=findings.points({wait: percent(reds / times) for wait, (reds, times) in enumerate(cases)}),
        error=percent(2 * trials.standard_error(*cases[-1])),
    )
    return Results(figures, {finding: chart})
