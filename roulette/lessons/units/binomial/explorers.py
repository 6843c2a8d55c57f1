"""Waiting for a win, the wins of many players, every order of a few spins, and an overdue number."""

from functools import cache

from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN
from roulette.lessons.units.binomial.orders import Orders
from roulette.lessons.units.binomial.waiting import BETS, Waiting
from roulette.probability.counts import chance_of, wait, wins
from roulette.probability.distribution import Distribution
from roulette.rules.names import shown
from roulette.text.messages import message, numeric
from roulette.text.words import Words

PLAYERS = 2000
WAITERS = 50_000
SPIN_COUNTS = (1, 2, 5, 10, 20, 38, 100, 380, 1000)

waiting, orders = Waiting(), Orders()


@cache
def _exact_wins(bet: str, spins: int) -> tuple[Distribution, Distribution]:
    """In full, and as it is drawn."""
    exact = wins(AMERICAN, bet, spins)
    return exact, charts.drawable(exact)


@cache
def _exact_wait() -> Distribution:
    return charts.drawable(wait(AMERICAN, "17"))


@explorer(
    message("The number of wins, for each of {players:,} players", players=PLAYERS),
    Buttons({message("Count {bet}", bet=shown(bet)): bet for bet in BETS}),
    Slider(message("Spins"), SPIN_COUNTS, 10),
    random=True,
)
def count_of_wins(words: Words, seed: str, bet: str, spins: int) -> Results:
    counts = trials.generator(seed).binomial(spins, float(chance_of(AMERICAN, bet)), PLAYERS)
    exact, drawable = _exact_wins(bet, spins)
    chart = charts.simulated(words, counts, drawable, words("Wins"))
    finding = words.plural(
        "The number of wins in {count} spin, simulated and exact. {spread}",
        "The number of wins in {count:,} spins, simulated and exact. {spread}",
        spins,
        spread=findings.spread(counts),
    )
    return Results(
        {
            words("Mean, simulated"): trials.mean_text(counts, 2),
            words("Mean, exactly"): numeric(f"{float(exact.mean):.2f}"),
            words("Standard deviation, exactly"): numeric(f"{exact.sd:.2f}"),
        },
        {finding: chart},
    )


@explorer(
    message("{players:,} players wait for 17", players=WAITERS),
    Slider(message("Spins already gone by with no 17"), (0, 10, 20, 37, 50, 100), 0),
    random=True,
)
def overdue(words: Words, seed: str, missed: int) -> Results:
    waits = trials.generator(seed).geometric(float(chance_of(AMERICAN, "17")), WAITERS)
    further = waits[waits > missed] - missed
    chart = charts.simulated(words, further, _exact_wait(), words("Further spins until 17"))
    finding = words(
        "The further wait for 17 after {missed} spins without it. {spread}",
        missed=missed,
        spread=findings.spread(further),
    )
    return Results(
        {
            words("Still waiting"): numeric(f"{len(further):,}"),
            words("Mean further wait"): trials.mean_text(further),
            words("17 comes next"): trials.share_text(int((further == 1).sum()), len(further)),
        },
        {finding: chart},
    )
