"""A detective for made-up sequences, the longest run, and what follows one."""

from functools import partial
from html import escape

from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS
from roulette.lessons.units.streaks import sequences
from roulette.lessons.widgets.cards import remark_line
from roulette.probability.streaks import longest_streak
from roulette.text.messages import message
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.distributions import distribution_chart
from roulette.ui.context import Context

AIM = 100
PLAYERS = 1000
SPINS = 500_000
LONGEST_WAIT = 10


class Detective(kit.Box):
    def __init__(self, context: Context) -> None:
        self._context, words = context, context.words
        self.field = kit.field(
            words("Your sequence of R and B"), on_submit=self._examine, placeholder="RBBR…"
        )
        self.field.continuous_update = True  # for the running count
        self._examining = False
        self.field.observe(lambda _: self._show_sequence(), "value")
        self._strip, self.alert, self.display = kit.html(), kit.Alert(), Display(words, "15em")
        self.verdict = remark_line()
        keys = [
            kit.button(words("Red"), partial(self._add, "R"), "r-repeats r-colour-key r-red"),
            kit.button(words("Black"), partial(self._add, "B"), "r-repeats r-colour-key r-black"),
        ]
        moves = kit.row(
            *keys,
            kit.button(words("Examine it"), self._examine, "r-primary"),
            kit.button(words("Use real spins"), self._spin),
            kit.button(words("Clear"), partial(self._set, ""), "r-quiet"),
        )
        title = kit.heading(words("Can you fool the detective?"), 3)
        super().__init__(title, self.field, moves, self._strip, self.alert, self.verdict, self.display)
        self._show_sequence()

    def _add(self, letter: str) -> None:
        self._set(self.field.value + letter)

    def _set(self, text: str) -> None:
        self.field.value = text

    def _spin(self) -> None:
        self._set("".join(trials.generator(self._context.new_seed()).choice(list(sequences.COLOURS), AIM)))
        self._examine()

    def _show_sequence(self) -> None:
        self.verdict.text, self._strip.value, words = "", "", self._context.words
        with self.alert.catching(words):
            letters = sequences.read(self.field.value)
            beads = "".join(f'<span class="r-{sequences.COLOURS[c]}">{c}</span>' for c in letters)
            count = escape(words("{typed} so far. Aim for {aim}.", typed=len(letters), aim=AIM))
            self._strip.value = (
                f'<p class="r-beads" aria-hidden="true">{beads}</p><p class="r-muted">{count}</p>'
            )

        # The last keys may arrive after the click, so an examination follows the text until it is cleared.
        self._examining &= bool(self.field.value)
        if self._examining:
            self._examine()
        if not self.verdict.text:
            self.display.draw(Results({}, {}))

    def _examine(self) -> None:
        self._examining, words = bool(self.field.value), self._context.words
        with self.alert.catching(words):
            case = sequences.Case(sequences.read(self.field.value))
            self.verdict.text = words.of(case.verdict)
            pictures = {
                words("{clue}, in real sequences of this length and in yours", clue=name): charts.with_mark(
                    distribution_chart(real, name, name=words("Real spins"), words=words, include=[yours]),
                    yours,
                    words("Yours"),
                )
                for name, real, yours in (
                    (words("Number of runs"), case.real_runs, case.runs),
                    (words("Longest run"), case.real_longest, case.longest),
                )
            }
            figures = {
                words("Your runs"): str(case.runs),
                words("Typical"): str(case.real_runs.quantile(0.5)),
                words("Your longest run"): str(case.longest),
                words("Typical longest"): str(case.real_longest.quantile(0.5)),
            }
            self.display.draw(Results(figures, pictures))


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
    return Results(
        {
            words("Median"): str(exact.quantile(0.5)),
            words("5 or more, simulated"): trials.share_text(int((longest >= 5).sum()), PLAYERS),
            words("5 or more, exactly"): chance_text(exact.probability(lambda length: length >= 5), 1),
        },
        {words("The longest run of reds in {spins:,} spins, simulated and exact", spins=spins): chart},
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
    summary = words("How often red followed 0 to {blacks} blacks in a row", blacks=blacks)
    return Results(figures, {summary: chart})
