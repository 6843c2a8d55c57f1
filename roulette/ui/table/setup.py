"""`SetupScreen`: the choice of table, cash and company."""

from collections.abc import Callable

import ipywidgets as widgets

from roulette.play.npcs import MAX_NPCS, NAMES, TEMPERAMENTS, NpcChoice
from roulette.play.system import System
from roulette.play.systems import CLASSIC
from roulette.rules.describe import describe, kinds_table
from roulette.rules.settlement import expected_net
from roulette.rules.spec import MAX_NUMBERS, MIN_NUMBERS
from roulette.rules.table import Rules
from roulette.text.markup import fragment, tag
from roulette.text.messages import message
from roulette.ui import kit, plain
from roulette.ui.context import Context

# Beside the system called Bold play, "bold" alone would not say which is which.
_AT_RANDOM = {"cautious": message("Cautiously, at random"), "bold": message("Boldly, at random")}


class SetupScreen(kit.Box):
    """It starts from `rules`. `start` may refuse; `back` adds a button that returns to the game."""

    def __init__(
        self,
        context: Context,
        rules: Rules,
        start: Callable[[Rules, NpcChoice], object],
        back: Callable[[], object] | None = None,
        in_hand: bool = False,
    ) -> None:
        self._context, self._start = context, start
        words = context.words
        names = [(words.of(table.title), name) for name, table in context.tables.items()]
        first = rules.name if rules.name in context.tables else context.rules().name
        self._table = kit.Choice(names, first, self._table_chosen)
        self._cash = kit.field(words("Starting cash"), on_submit=self._submit, classes="r-numeric")
        self._count = kit.menu(words("Computer players"), [("2", 2)], 2, self._show_company)
        self._size = kit.slider(words("Numbers on the wheel"), 36, MIN_NUMBERS, MAX_NUMBERS, self._describe)
        self._size_note = kit.html()
        self._sizing = kit.column(self._size, self._size_note)
        styles = [(words.of(_AT_RANDOM[name]), name) for name in TEMPERAMENTS]
        styles += [(words.of(kind().title), name) for name, kind in CLASSIC.items()]
        self._styles = [
            kit.menu(words("{name} plays", name=name), styles, list(TEMPERAMENTS)[seat % len(TEMPERAMENTS)])
            for seat, name in enumerate(NAMES)
        ]
        self._company = kit.row(*self._styles, classes="r-form r-long-choices")
        self._about = kit.html()
        self._alert = kit.Alert()
        actions: list[widgets.Widget] = [kit.button(words("Start game"), self._submit, "r-primary")]
        if back:
            actions.append(kit.button(words("Back to the game"), back, "r-quiet"))
        form = kit.card(
            kit.styled(kit.heading(words("Choose a table")), "r-autofocus"),
            self._table,
            kit.row(self._cash, self._count, classes="r-form"),
            self._sizing,
            self._company,
            self._alert,
            *(
                [kit.paragraph(words("Starting a new game ends the one in hand."), "r-muted")]
                if in_hand
                else []
            ),
            kit.row(*actions),
        )
        super().__init__(form, kit.card(self._about), classes="r-setup")
        self._table_chosen()
        if first == rules.name:
            self._size.value, self._cash.value = rules.numbers, str(rules.bankroll)

    @property
    def _base(self) -> Rules:
        return self._context.tables[self._table.value]

    def _sized(self) -> Rules:
        return Rules.load(self._base, numbers=self._size.value if self._base.spec.resizable else None)

    def _table_chosen(self) -> None:
        self._cash.value = str(self._base.bankroll)
        kit.set_visible(self._sizing, self._base.spec.resizable)
        self._size.value = self._base.numbers
        counts = range(1 if self._base.spec.outlast else 0, MAX_NPCS + 1)  # somebody has to be outlasted
        wanted = max(self._count.value, counts[0])
        self._count.options = [(str(count), count) for count in counts]
        self._count.value = wanted
        self._show_company()
        self._describe()

    def _show_company(self) -> None:
        kit.set_visible(self._company, self._takes_systems and self._count.value > 0)
        for seat, menu in enumerate(self._styles):
            kit.set_visible(menu, seat < self._count.value)

    @property
    def _takes_systems(self) -> bool:
        return "red" in self._base.spots

    def _describe(self) -> None:
        words = self._context.words
        with self._alert.catching(words):
            rules = self._sized()
            rows = [[words.of(cell) for cell in row] for row in kinds_table(rules)]
            self._about.value = fragment(
                tag("h3", words.of(rules.title)),
                tag("p", words.of(describe(rules)), classes="r-lead"),
                plain.table(rows, words("The bets")),
            )
            net = expected_net(rules, {"1": rules.chip})
            chip, mean = rules.money(rules.chip), rules.money(net, signed=True)
            if net.denominator > 1:
                mean = message("{mean} (exactly {exact})", mean=mean, exact=str(net).replace("-", "−"))
            note = words("Expected net of {chip} on a number: {mean}.", chip=chip, mean=mean)
            self._size_note.value = tag("p", note)

    def _submit(self) -> None:
        with self._alert.catching(self._context.words):
            rules = Rules.load(
                self._sized(),
                bankroll=kit.typed_number(
                    self._cash.value, message("The starting cash"), self._context.words
                ),
            )
            styles: list[str | System] = [
                CLASSIC[menu.value]("red") if menu.value in CLASSIC else menu.value
                for menu in self._styles[: self._count.value]
            ]
            self._start(rules, styles if self._takes_systems else self._count.value)
