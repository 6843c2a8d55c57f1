"""Waiting for a win, the wins of many players, every order of a few spins, and an overdue number."""

from functools import partial
from html import escape
from itertools import combinations
from math import comb

from roulette.errors import refused
from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN
from roulette.lessons.widgets.cards import remark_line
from roulette.lessons.widgets.record import record_html
from roulette.lessons.worksheets.pages import typeset
from roulette.probability.counts import chance_of, wait, wins
from roulette.rules.names import shown
from roulette.text.messages import message, message_in
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.bins import dot_rows
from roulette.ui.context import Context

BETS = ("dozen 1", "red", "17")
PLAYERS = 2000
WAITERS = 50_000
MOST_WAITS = 200
LONGEST_SHOWN = 60


class Waiting(kit.Box):
    def __init__(self, context: Context) -> None:
        self._context, words = context, context.words
        bets = [(words("Wait for {bet}", bet=shown(bet)), bet) for bet in BETS]
        self.bet = kit.Choice(bets, BETS[0], self._clear)
        self.display, self.alert, self._record = Display(words, "15em"), kit.Alert(), kit.html()
        self.remark = remark_line()
        moves = kit.row(
            kit.button(words("Spin until it comes"), partial(self._wait, 1), "r-primary r-repeats"),
            kit.button(words("Do that 10 times"), partial(self._wait, 10), "r-repeats"),
            kit.button(words("Clear"), self._clear, "r-quiet"),
        )
        title = kit.heading(words("How long is the wait?"), 3)
        super().__init__(title, self.bet, moves, self.alert, self.display, self.remark, self._record)
        self._clear()

    def _clear(self) -> None:
        self.waits: list[int] = []
        self._random = trials.generator(self._context.new_seed())
        self.alert.text = self.remark.text = self._record.value = ""
        self.display.draw(Results({}, {}))

    def _spins_until_a_win(self) -> list[str]:
        spins = [AMERICAN.pocket_at(self._random.random())]
        while spins[-1] not in AMERICAN.spots[self.bet.value].pockets:
            spins.append(AMERICAN.pocket_at(self._random.random()))
        return spins

    def _wait(self, times: int) -> None:
        words = self._context.words
        with self.alert.catching(words):
            if len(self.waits) + times > MOST_WAITS:
                raise refused("The picture holds {most} waits. Clear it to go on.", most=MOST_WAITS)
            records = [self._spins_until_a_win() for _ in range(times)]
            self.waits += map(len, records)
            self.display.draw(_waits_so_far(words, self.waits))
            self.remark.text = words.plural(
                "The latest wait was {count} spin.", "The latest wait was {count} spins.", self.waits[-1]
            )
            spins = [(pocket, AMERICAN.colours[pocket]) for pocket in records[-1][-LONGEST_SHOWN:]]
            cut = escape(words("Here are the last {count} of them.", count=LONGEST_SHOWN))
            note = f'<p class="r-muted">{cut}</p>' if self.waits[-1] > LONGEST_SHOWN else ""
            self._record.value = note + record_html(spins, words)


def _waits_so_far(words: Words, waits: list[int]) -> Results:
    end = max(10, *waits)
    rows = dot_rows(waits, room=end / 50)
    traces = [
        charts.dots(words("Earlier waits"), waits[:-1], rows[:-1]),
        charts.current(words, waits[-1], rows[-1]),
    ]
    chart = charts.chart(
        [trace | {"hoverinfo": "x"} for trace in traces],
        words("Spins until the first win"),
        "",
        xaxis={"range": [0, 1.04 * end]},
        yaxis={"visible": False, "range": [-1, max(10, *rows) + 1]},
    )
    figures = {
        words("Waits"): str(len(waits)),
        words("Shortest"): str(min(waits)),
        words("Mean"): f"{sum(waits) / len(waits):.1f}",
        words("Longest"): str(max(waits)),
    }
    return Results(figures, {words("A dot for each of your waits"): chart})


@explorer(
    message("The number of wins, for each of {players:,} players", players=PLAYERS),
    Buttons({message("Count {bet}", bet=shown(bet)): bet for bet in BETS}),
    Slider(message("Spins"), (1, 2, 5, 10, 20, 38, 100, 380, 1000), 10),
    random=True,
)
def count_of_wins(words: Words, seed: str, bet: str, spins: int) -> Results:
    tallies = trials.tallies(AMERICAN, spins, PLAYERS, trials.generator(seed))
    counts, exact = tallies[:, trials.wins(AMERICAN, bet)].sum(axis=1), wins(AMERICAN, bet, spins)
    chart = charts.simulated(words, counts, exact, words("Wins"))
    return Results(
        {
            words("Mean, simulated"): f"{counts.mean():.2f} ± {counts.std() / PLAYERS**0.5:.2f}",
            words("Mean, exactly"): f"{float(exact.mean):.2f}",
            words("Standard deviation, exactly"): f"{exact.sd:.2f}",
        },
        {words("The number of wins in {spins:,} spins, simulated and exact", spins=spins): chart},
    )


class Orders(kit.Box):
    """Every sequence of wins and losses, gathered by its number of wins: the binomial formula, spelt out."""

    def __init__(self, context: Context) -> None:
        self._words = words = context.words
        lengths = [(words.plural("{count} spin", "{count:,} spins", spins), spins) for spins in range(2, 7)]
        self.spins, self._orders = kit.Choice(lengths, 3, self._draw), kit.html()
        title = kit.heading(words("Every order of wins and losses on dozen 1"), 3)
        super().__init__(title, self.spins, self._orders)
        self._draw()

    def _draw(self) -> None:
        self._orders.value = "".join(
            self._group(self.spins.value, won) for won in range(self.spins.value + 1)
        )

    def _group(self, spins: int, won: int) -> str:
        words, size = self._words, AMERICAN.total_weight
        letters = words.of(message_in("win", "W")), words.of(message_in("loss", "L"))
        win, loss = f"<b>{escape(letters[0])}</b>", f"<i>{escape(letters[1])}</i>"
        orders = "".join(
            f"<span>{''.join(win if spin in places else loss for spin in range(spins))}</span>"
            for places in combinations(range(spins), won)
        )
        hits = chance_of(AMERICAN, BETS[0]) * size
        chance = float(wins(AMERICAN, BETS[0], spins)[won])
        name = words.plural("{count} win", "{count} wins", won)
        each = f"({hits}/{size})^{won} × ({size - hits}/{size})^{spins - won}"
        terms = f"{comb(spins, won)} × {each} ≈ {chance:#.3g}"
        return f'<p><b>{escape(name)}:</b> {typeset(terms)}</p><p class="r-orders">{orders}</p>'


@explorer(
    message("{players:,} players wait for 17", players=WAITERS),
    Slider(message("Spins already gone by with no 17"), (0, 10, 20, 37, 50, 100), 0),
    random=True,
)
def overdue(words: Words, seed: str, missed: int) -> Results:
    waits = trials.generator(seed).geometric(float(chance_of(AMERICAN, "17")), WAITERS)
    further = waits[waits > missed] - missed
    chart = charts.simulated(words, further, wait(AMERICAN, "17"), words("Further spins until 17"))
    return Results(
        {
            words("Still waiting"): f"{len(further):,}",
            words("Mean further wait"): f"{further.mean():.1f} ± {further.std() / len(further) ** 0.5:.1f}",
            words("17 comes next"): trials.share_text(int((further == 1).sum()), len(further)),
        },
        {words("The further wait for 17 after {missed} spins without it", missed=missed): chart},
    )
