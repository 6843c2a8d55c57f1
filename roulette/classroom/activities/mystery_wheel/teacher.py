"""Mystery wheel, on the console."""

import ipywidgets as widgets

from roulette.classroom.activities.mystery_wheel.model import (
    COIN,
    FAIR,
    LEVEL,
    WEIGHTS,
    MysteryWheel,
    checked_spins,
    power_text,
)
from roulette.classroom.activity import VERDICT, ActivityPlan
from roulette.classroom.pages.controls import Controls
from roulette.classroom.pages.form import PlanForm, set_options
from roulette.errors import RouletteError
from roulette.rules.layout import label_order
from roulette.text.markup import tag
from roulette.text.messages import message
from roulette.ui import kit


class MysteryWheelForm(PlanForm):
    """The form that plans a mystery wheel.

    The console may be on the projector, so the secret shows only on request, and not after the start.
    """

    def build(self) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        words = self.words
        self._spins = kit.on_change(
            kit.field(words("Spins in all"), "1500", classes="r-numeric"), self._show_power
        )
        weights = [(words("{weight:g} times as likely", weight=weight), weight) for weight in WEIGHTS]
        self._weight = kit.menu(words("A biased pocket is"), weights, 2, self._show_power)
        self._power = kit.html(classes="r-lead r-power")
        self._secret = kit.menu(words("The secret"), [], None)
        own = words("Choose the secret myself (keep this screen from the class)")
        self._own = kit.switch(own, False, self._show_secret)
        toss = words(
            "The computer tosses a coin for a fair or a biased wheel, and tells nobody, not even you."
        )
        self._toss = kit.paragraph(toss, "r-muted")
        self.offer(name for name, rules in self.page.context.tables.items() if not rules.biased)
        self._show_secret()
        return [self.table, self._spins, self._weight], [self._power, self._own, self._toss, self._secret]

    def table_changed(self) -> None:
        words, pockets = self.words, sorted(self.rules.pockets, key=label_order)
        options = [(words("Bias pocket {pocket}", pocket=pocket), pocket) for pocket in pockets]
        set_options(self._secret, [(words("A fair wheel"), FAIR), *options])
        self._show_power()

    def planned(self) -> ActivityPlan:
        secret = self._secret.value if self._own.value else COIN
        planned = MysteryWheel.planned(self.rules, self._count(), secret, self._weight.value)
        self._own.value, self._secret.value = False, FAIR
        return planned

    def _show_secret(self) -> None:
        kit.set_visible(self._secret, self._own.value)
        kit.set_visible(self._toss, not self._own.value)

    def _count(self) -> int:
        return checked_spins(
            self.rules, kit.typed_number(self._spins.value, message("The number of spins"), self.words)
        )

    def _show_power(self) -> None:
        from roulette.wheel_tests.power import power, spins_needed

        try:
            said = self.words(
                "The test’s power is {power}: its chance of catching that bias, at the {level:.0%} level. "
                "For 80% it needs {spins:,} spins.",
                power=power_text(power(self.rules, self._count(), self._weight.value)),
                level=LEVEL,
                spins=spins_needed(self.rules, self._weight.value),
            )
        except RouletteError as error:
            said = self.words.of(error)
        self._power.value = tag("p", said)


class MysteryWheelControls(Controls[MysteryWheel]):
    def during(self) -> tuple[str, list[widgets.Widget]]:
        words, activity = self.words, self.activity

        def all_spun() -> bool:
            return activity.spun() == activity.plan.spins

        if activity.phase == VERDICT:
            reveal = self.finish(words("Reveal the secret"), "r-primary")
            return words("Ask the class whether the test is right."), [reveal]
        rest = self.action(words("Spin the rest"), activity.spin_the_rest, available=lambda: not all_spun())
        verdict = self.advance(words("Give the verdict"), VERDICT, "r-primary", all_spun)
        # The verdict waits for every spin, so it is the one that may lie where Start play was.
        return words("The verdict waits for the last spin, and closes the vote."), [verdict, rest]
