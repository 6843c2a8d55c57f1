"""The Lab's view of every bet: chance, payout, edge and spread."""

from roulette.probability.bets import BetKind, bet_kinds
from roulette.rules.describe import edge_sentence
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.markup import Markup, tag
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text, number_text, percent
from roulette.text.spreadsheet import Rows
from roulette.ui import kit, plain
from roulette.ui.charts.bets import spread_chart, spread_summary
from roulette.ui.context import Context
from roulette.ui.kit.plot import Plot
from roulette.ui.lab.view import LabView, Suggestions, figures_download

COLUMNS = (
    message("Bet"), message("Staked"), message("Chance of a gain"), message("Pays"), message("Expected net"),
    message("House edge"), message("Standard deviation"),
)  # fmt: skip
_MOST_NAMED = 3


class BetsView(LabView):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context, rules)
        self._suggestions = Suggestions()
        self._kinds: list[BetKind] = []
        self._amount = kit.field(
            self.words("Amount on each spot"), on_submit=self.refresh, classes="r-numeric"
        )
        self._about, self._table = kit.column(), kit.html()
        self._plot = Plot(file_name="spread", words=self.words)
        form = kit.row(
            self._amount, kit.button(self.words("Show"), self.refresh, "r-primary"), classes="r-form"
        )
        note = self.words(
            "The edge is what a bet costs in the long run. The standard deviation is how far one spin strays."
        )
        self.show(
            kit.card(self._about, kit.paragraph(note, "r-muted"), form, self.alert),
            kit.column(
                kit.card(self._table, figures_download(self.words, self._sheet)),
                kit.card(kit.heading(self.words("The spread beside the edge"), 3), self._plot),
            ),
        )

    def fit(self) -> None:
        self._suggestions.fill({self._amount: str(self.rules.chip)})
        sentence = kit.paragraph(self.words.of(edge_sentence(self.rules)), "r-lead")
        self._about.show(kit.heading(self.words("Every bet")), sentence)

    def draw(self) -> None:
        words, money = self.words, self.rules.money
        what = message("The amount")
        amount = self.rules.whole_chips(kit.typed_number(self._amount.value, what, words), what)
        self._kinds = kinds = bet_kinds(self.rules, amount)
        rows = [list(map(words.of, COLUMNS))]
        for kind in kinds:
            pays = words("{pays} to 1", pays=kind.pays) if kind.pays else words("by the spot")
            figures = [money(kind.staked), chance_text(kind.chance), pays, number_text(kind.net.mean)]
            figures += [percent(kind.edge, 2), number_text(kind.net.sd)]
            rows.append(list(map(words.of, [_name(kind), *figures])))
        self._table.value = plain.scrolling(_labelled_table(rows), words("Every bet"))
        short = [words.of(shown(kind.names[0] if len(kind.names) == 1 else kind.kind)) for kind in kinds]
        self._plot.figure = spread_chart(kinds, short, words)
        self._plot.layout.height = f"{8 + 2.1 * len(kinds):.0f}em"
        self._plot.summary = spread_summary(kinds, short, words)

    def _sheet(self) -> tuple[str, Rows]:
        rows = [
            [name, kind.staked, kind.chance, kind.pays, kind.net.mean, kind.edge, kind.net.sd]
            for kind in self._kinds
            for name in kind.names
        ]
        words = self.words.for_files
        return words("bets"), [list(map(words.of, COLUMNS)), *rows]


def _labelled_table(rows: list[list[str]]) -> Markup:
    """Each figure carries its column's name, which a narrow screen shows in place of the header."""
    header, *body = rows
    head = tag("tr", (tag("th", name, scope="col") for name in header))
    lines = []
    for name, *figures in body:
        cells = [tag("td", cell, data_label=label) for label, cell in zip(header[1:], figures, strict=True)]
        lines.append(tag("tr", tag("th", name, scope="row"), cells))
    return tag("table", tag("thead", head), tag("tbody", lines), classes="r-lab-bets")


def _name(kind: BetKind) -> str:
    if len(kind.names) <= _MOST_NAMED:
        return joined(map(shown, kind.names), ", ")
    count = len(kind.names)
    return message(
        "{kind}, such as {bet} ({count} in all)",
        kind=shown(kind.kind),
        bet=shown(kind.names[count // 2]),
        count=count,
    )
