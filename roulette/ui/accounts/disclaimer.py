"""The warning that comes before play, beside the computed truth about the chosen table."""

from collections.abc import Callable

from roulette.probability.outlook import outlook, prospect
from roulette.rules.describe import edge_sentence
from roulette.rules.names import shown
from roulette.rules.spec import MAX_NUMBERS, MIN_NUMBERS
from roulette.rules.table import Rules
from roulette.text.markup import fragment, tag
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text, number_text
from roulette.ui import kit, plain
from roulette.ui.accounts.session import UserSession

WARNING = message(
    "At a real casino you are more than likely to lose your money, and the odds are against you."
)
CONTEXT = (
    message(
        "Each spin is independent, so no number is ever due, and no betting system turns a losing bet into a "
        "winning one."
    ),
    message(
        "This is a lesson in probability. No real money is used, and nothing here is a reason to gamble."
    ),
)
HORIZONS = (1, 100, 1000)


class DisclaimerScreen(kit.Box):
    def __init__(
        self, session: UserSession, accept: Callable[[Rules], object], log_out: Callable[[], object]
    ) -> None:
        self._context = context = session.context
        words, first = context.words, context.rules()
        names = [(words.of(table.title), name) for name, table in context.tables.items()]
        self._table = kit.menu(words("Table"), names, first.name, session.guarded(self._table_chosen))
        self._size = kit.slider(
            words("Numbers on the wheel"),
            first.numbers,
            MIN_NUMBERS,
            MAX_NUMBERS,
            session.guarded(self._tell),
        )
        self._size.continuous_update = False
        self._truth = kit.html(classes="r-truth")
        warning = kit.card(
            kit.styled(kit.heading(words("Before you play")), "r-autofocus"),
            kit.paragraph(words.of(WARNING), "r-warning"),
            *(kit.paragraph(words.of(text)) for text in CONTEXT),
            kit.row(
                kit.button(
                    words("I understand and accept"),
                    session.guarded(lambda: accept(self._rules())),
                    "r-primary",
                ),
                kit.button(words("Log out"), session.guarded(log_out), "r-quiet"),
                classes="r-answers",
            ),
        )
        truth = kit.card(
            kit.heading(words("The truth about this table")),
            kit.row(self._table, self._size, classes="r-form"),
            self._truth,
        )
        super().__init__(warning, truth, classes="r-panes r-disclaimer")
        self._table_chosen()

    def _rules(self) -> Rules:
        rules = self._context.tables[self._table.value]
        return Rules.load(rules, numbers=self._size.value if rules.spec.resizable else None)

    def _table_chosen(self) -> None:
        rules = self._context.tables[self._table.value]
        kit.set_visible(self._size, rules.spec.resizable)
        self._size.value = rules.numbers
        self._tell()

    def _tell(self) -> None:
        rules, words = self._rules(), self._context.words
        bet, verdict, long_run = outlook(rules)
        rows = [[words("Spins"), words("Expected net"), words("You are behind"), words("You are ahead")]]
        for spins, expected, *chances in (prospect(rules, bet, spins) for spins in HORIZONS):
            cells = rules.money(expected, signed=True), *(_chance(chance) for chance in chances)
            rows.append(list(map(words.of, (number_text(spins), *cells))))
        spot = words("the number {number}", number=bet) if bet in rules.pockets else shown(bet)
        chip = rules.money(rules.chip)
        caption = words("With {chip} on {spot} at every spin, and unlimited credit:", chip=chip, spot=spot)
        truth = words.of(joined([edge_sentence(rules), long_run]))
        self._truth.value = fragment(
            tag("h3", words.of(verdict)),
            tag("p", truth),
            tag("p", caption, classes="r-muted"),
            plain.table(rows, words("Your prospects")),
        )


def _chance(chance: float) -> str:
    """A chance as a percentage.

    Neither rounding nor a float's limits may make a certainty of what is only likely.
    """
    return chance_text(min(max(chance, 1e-9), 1 - 1e-9), 1)
