"""The form that asks about betting systems, and the Lab's limits."""

from collections.abc import Callable, Sequence

import ipywidgets as widgets
from msgspec.structs import replace

from roulette.errors import RouletteError, refused
from roulette.play.own_program import Simulation
from roulette.play.recipe import MAX_MONEY, Recipe
from roulette.play.spread import chips_of
from roulette.play.systems import CLASSIC, Proportional, kelly
from roulette.rules.table import Rules
from roulette.text.messages import message, message_in, numeric
from roulette.text.numbers import number_text, percent
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.lab.entries import CLASSICS, YOUR_OWN, ComparisonEntry
from roulette.ui.lab.findings import Comparison, Findings
from roulette.ui.lab.own_form import read_bets, read_number, spread_example
from roulette.ui.lab.own_panel import OwnPanel
from roulette.ui.lab.picker import SystemPicker
from roulette.ui.lab.unsent import TextOf, UnsentText, sent_text
from roulette.ui.lab.view import Suggestions, chosen

MAX_SPINS = 10_000
RUNS = (100, 1000, 10_000, 100_000)
_NONE = message_in("an empty field", "none")
_OWN, _SEVERAL = "Your own", "several bets"


class ComparisonForm(kit.Box):
    def __init__(
        self,
        words: Words,
        rules: Rules,
        written: Sequence[ComparisonEntry],
        alert: kit.Alert,
        submit: Callable[[], object],
    ) -> None:
        def number(name: str, value: str = "", placeholder: str = "") -> widgets.Text:
            return kit.field(name, value, on_submit=submit, classes="r-numeric", placeholder=placeholder)

        def too_big(name: str, text: str, value: str) -> widgets.Dropdown:
            return kit.menu(
                name, [(text, value), (words("Start again"), "reset"), (words("Quit"), "quit")], value
            )

        self._words, self._table, self._suggestions = words, rules, Suggestions()
        self._fitting = False
        self._simulated: tuple[Comparison, Simulation] | None = None  # the last that Your own was run
        self._written = {entry.title: entry for entry in written}
        offered = CLASSICS | {_OWN: YOUR_OWN} | {entry.title: (entry.title, entry.habit) for entry in written}
        self._picker = SystemPicker(words, offered, [*self._written, "Martingale"], alert, self._changed)
        self.own = OwnPanel(words, rules, self._changed, submit)
        self._bet = kit.menu(words("Bet"), [], None)
        self._spread = kit.field(words("Units on each"), on_submit=submit, classes="r-lab-wide")
        self._unit, self._cash = number(words("Unit")), number(words("Starting cash"))
        self._goal = number(words("Goal"), placeholder=words.of(_NONE))
        self._stop_loss = number(words("Stop-loss"), placeholder=words.of(_NONE))
        self._spins = number(words("Most spins"), "200", words("no limit"))
        self._limit = number(words("Table limit"))
        self._over = too_big(words("Over the limit"), words("Stake the limit"), "cap")
        self._short = too_big(words("Short of cash"), words("Go all-in"), "all-in")
        self._runs = kit.menu(
            words("Simulated runs"), [(words.of(number_text(runs)), runs) for runs in RUNS], RUNS[-1]
        )
        shares = [(words.of(percent(share / 100, 0)), share / 100) for share in (1, 2, 5, 10, 25, 50)]
        self._share = kit.menu(words("Proportional’s share"), [*shares, (words("Kelly’s"), "kelly")], 0.1)
        fields = (
            *(self._bet, self._unit, self._spread, self._cash, self._goal, self._spins, self._stop_loss),
            *(self._limit, self._over, self._short, self._runs, self._share),
        )
        self._unsent = UnsentText([*fields, *self.own.controls], self._changed)
        super().__init__(self._picker, self.own, kit.Box(*fields, classes="r-lab-fields"), self._unsent)
        self.fit(rules)
        for field in fields:
            kit.on_change(field, self._changed)

    def fit(self, rules: Rules) -> None:
        """Turns to another table. Whatever was typed or chosen stays."""
        self._table, self._fitting = rules, True
        cash = min(rules.bankroll, MAX_MONEY // 2 // rules.chip * rules.chip)
        several = [(self._words("Several…"), _SEVERAL)] if rules.spec.max_spots != 1 else []
        self._suggestions.offer_bets(self._bet, rules, self._words, several)
        self._suggestions.fill({self._spread: self._words.of(spread_example(rules))})
        self._suggestions.fill({self._unit: str(rules.chip)})
        self._suggestions.fill({self._cash: str(cash), self._goal: str(2 * cash)})
        self._limit.placeholder = str(rules.max_bet or self._words.of(_NONE))
        self.own.fit(rules)
        self._fitting = False
        self._changed()

    def read(self) -> Comparison:
        if not self._picker.picked:
            raise refused("Choose at least one system.")
        setting = self._setting()
        return setting._replace(entries=[self._entry(key, setting) for key in self._picker.picked])

    def answered(self, found: Findings) -> None:
        """Gives the Python of Your own the runs and the seed of its figures."""
        for entry, _, run, *_ in found.systems:
            if entry.title is YOUR_OWN[0] and run.runs:
                self._simulated = found.asked, Simulation(run.runs, run.seed)
                self._changed()

    def _setting(self, text_of: TextOf = sent_text) -> Comparison:
        """All but the systems."""
        rules = Rules.load(self._table, max_bet=self._optional(text_of(self._limit), message("The limit")))
        cash = self._chips(text_of(self._cash), message("The starting cash"), rules)
        goal = self._optional(text_of(self._goal), message("The goal"))
        if goal is not None and goal <= cash:
            raise refused("The goal must be above the starting cash.")
        return Comparison(
            rules,
            entries=[],
            bankroll=cash,
            goal=goal,
            stop_loss=self._optional(text_of(self._stop_loss), message("The stop-loss")),
            spins=self._optional(text_of(self._spins), message("The number of spins"), MAX_SPINS),
            when_short=chosen(self._short),
            when_over_limit=chosen(self._over),
            runs=chosen(self._runs),
        )

    def _entry(self, key: str, setting: Comparison) -> ComparisonEntry:
        rules = setting.rules
        if key in self._written:
            entry = self._written[key]
            if isinstance(entry.system.unit, int):
                _check_unit(rules, entry.system.unit)
            return entry
        if key == _OWN:
            recipe = self._recipe(rules)
            habit = replace(recipe, goal=None, stop_loss=None).sentence(rules)  # the heading has those two
            return ComparisonEntry(YOUR_OWN[0], habit, recipe.system(rules))
        bet, unit = chosen(self._bet), self._chips(self._unit.value, message("The unit"), rules)
        if bet == _SEVERAL:
            bet = read_bets(self._spread.value, rules, self._words)
        _check_unit(rules, unit, max(chips_of(rules, bet).values()))
        if key != "Proportional":
            return ComparisonEntry(*CLASSICS[key], CLASSIC[key](bet, unit))
        share = kelly(rules, bet) if self._share.value == "kelly" else chosen(self._share)
        if not share:
            raise refused("Kelly’s share is 0 here, because this bet does not favour the player.")
        habit = message("{share} of the cash at each spin", share=numeric(f"{float(100 * share):.3g}%"))
        return ComparisonEntry(Proportional.title, habit, Proportional(bet, unit, share))

    def _chips(self, text: str, what: str, rules: Rules) -> int:
        return rules.whole_chips(read_number(text, what, words=self._words), what)

    def _optional(self, text: str, what: str, most: int = MAX_MONEY) -> int | None:
        return read_number(text, what, most=most, words=self._words) if text.strip() else None

    def _recipe(self, rules: Rules, text_of: TextOf = sent_text) -> Recipe:
        return self.own.read(rules, text_of(self._goal), text_of(self._stop_loss), text_of)

    def _simulation(self, asked: Comparison, recipe: Recipe) -> Simulation:
        """That of the figures on the screen, for as long as the form asks what they answer."""
        if self._simulated:
            answered, simulation = self._simulated
            systems = [entry.system for entry in answered.entries]
            if answered._replace(entries=[]) == asked and recipe.system(asked.rules) in systems:
                return simulation
        return Simulation(asked.runs)

    def _changed(self) -> None:
        """Shows only the fields that count, and reads Your own back."""
        if self._fitting:
            return
        picked = self._picker.picked
        classic = any(key in CLASSICS for key in picked) or not picked
        for widget, counts in (
            (self._bet, classic),
            (self._unit, classic),
            (self._spread, classic and self._bet.value == _SEVERAL),
            (self._share, "Proportional" in picked),
            (self.own, _OWN in picked),
            (self.own.code, _OWN in picked),
        ):
            kit.set_visible(widget, counts)
        if _OWN not in picked:
            return
        self.own.show_fields_in_use(self._unsent.text_of)
        try:
            asked = self._setting(self._unsent.text_of)
            recipe = self._recipe(asked.rules, self._unsent.text_of)
            python = recipe.python(
                asked.rules,
                asked.bankroll,
                asked.spins,
                self._simulation(asked, recipe),
                when_short=asked.when_short,
                when_over_limit=asked.when_over_limit,
            )
            self.own.read_back(self._words.of(recipe.sentence(asked.rules)), python)
        except RouletteError as error:
            self.own.read_back(self._words.of(error), "")


def _check_unit(rules: Rules, unit: int, most_on_a_spot: int = 1) -> None:
    """Otherwise every stake would be cut to the limit, and the figures would be those of another unit."""
    if rules.max_bet is None or unit * most_on_a_spot <= rules.max_bet:
        return
    amounts = {"unit": rules.money(unit), "limit": rules.money(rules.max_bet)}
    if unit > rules.max_bet:
        raise refused(
            "The unit of {unit} is over the table’s limit of {limit}. Lower the unit, or raise the limit.",
            **amounts,
        )
    raise refused(
        "A unit of {unit} puts {amount} on one spot, which is over the table’s limit of {limit}.",
        amount=rules.money(unit * most_on_a_spot),
        **amounts,
    )
