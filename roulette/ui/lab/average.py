"""The Lab's view of the running average closing on the expected value."""

from roulette.probability.bets import running_averages
from roulette.probability.odds import odds
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.numbers import number_text
from roulette.text.spreadsheet import Rows
from roulette.ui import kit
from roulette.ui.charts.bets import average_chart
from roulette.ui.context import Context
from roulette.ui.kit.plot import Plot
from roulette.ui.lab.view import LabView, Suggestions, chosen, figures_download

PLAYERS = 5
SPINS = (100, 1000, 10_000, 100_000)


class AverageView(LabView):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context, rules)
        self._suggestions = Suggestions()
        self._rows: list[tuple[object, ...]] = []
        self._bet = kit.menu(self.words("Bet"), [], None, self.refresh)
        self._spins = kit.menu(
            self.words("Spins"),
            [(self.words.of(number_text(spins)), spins) for spins in SPINS],
            10_000,
            self.refresh,
        )
        self._verdict = kit.styled(kit.Announcer(role="log"), "r-lead")
        self._plot = Plot(height="27em", file_name="average", words=self.words)
        note = self.words(
            "{players} players each make the same bet on every spin, with unlimited credit.", players=PLAYERS
        )
        self.show(
            kit.card(
                kit.heading(self.words("The running average")),
                kit.paragraph(note, "r-muted"),
                kit.Box(self._bet, self._spins, classes="r-lab-fields"),
                self.alert,
                kit.button(self.words("Simulate again"), self.refresh, "r-primary r-repeats"),
            ),
            kit.card(self._verdict, self._plot, figures_download(self.words, self._sheet)),
        )

    def fit(self) -> None:
        self._suggestions.offer_bets(self._bet, self.rules, self.words)

    def draw(self) -> None:
        bet, spins = chosen(self._bet), chosen(self._spins)
        net = odds(self.rules, {bet: self.rules.chip})
        marks, averages = running_averages(net, spins, PLAYERS, self.new_seed())
        lasts = [values[-1] for values in averages]
        self._verdict.text = self._plot.summary = self.words(
            "The expected net of {chip} on {bet} is {mean} a spin. After {spins:,} spins the players’ "
            "averages lie between {low} and {high}.",
            chip=self.rules.money(sum(self.rules.stakes({bet: self.rules.chip}).values())),
            bet=shown(bet),
            mean=number_text(net.mean),
            spins=spins,
            low=number_text(min(lasts)),
            high=number_text(max(lasts)),
        )
        self._plot.figure = average_chart(net, marks, averages, self.words)
        self._rows = list(zip(marks, [net.mean] * len(marks), *averages, strict=True))

    def _sheet(self) -> tuple[str, Rows]:
        words = self.words.for_files
        players = [words("player {number}", number=number + 1) for number in range(PLAYERS)]
        return "average", [[words("spins"), words("expected"), *players], *self._rows]
