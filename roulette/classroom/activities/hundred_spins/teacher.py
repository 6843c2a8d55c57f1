"""Everyone's hundred spins, on the console."""

import ipywidgets as widgets

from roulette.classroom.activities.hundred_spins.model import CONTESTS, SIMULATED, HundredSpins
from roulette.classroom.activity import ActivityPlan, offered
from roulette.classroom.pages.controls import Controls
from roulette.classroom.pages.form import PlanForm
from roulette.text.messages import message, message_in
from roulette.ui import kit


class HundredSpinsForm(PlanForm):
    def build(self) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        words = self.words
        contests = [(words.of(name), name) for name in CONTESTS]
        self._groups = kit.styled(
            kit.menu(words("Groups"), contests, contests[0][1], self._offer), "r-long-options"
        )
        self._spins = kit.field(words("Spins each"), "100", classes="r-numeric")
        self._stake = kit.field(words.of(message_in("each spin", "Stake")), classes="r-numeric")
        self._offer()
        return [self._groups, self.table, self._spins, self._stake], []

    def table_changed(self) -> None:
        super().table_changed()
        self._stake.value = str(self.rules.chip)

    def planned(self) -> ActivityPlan:
        spins = kit.typed_number(self._spins.value, message("The number of spins"), self.words)
        stake = kit.typed_number(self._stake.value, message("The stake"), self.words)
        return HundredSpins.planned(self.rules, CONTESTS[self._groups.value], spins, stake, self.seed)

    def _offer(self) -> None:
        self.offer(offered(self.page.context.tables, *(team.bet for team in CONTESTS[self._groups.value])))


class HundredSpinsControls(Controls[HundredSpins]):
    def during(self) -> tuple[str, list[widgets.Widget]]:
        finish = self.finish(self.words("Finish and reveal"), "r-primary")
        return self.words("Finishing plays any spins that are left."), [*self.afterwards(), finish]

    def afterwards(self) -> list[widgets.Widget]:
        return [
            self.action(self.words("Add {more:,} simulated students", more=SIMULATED), self.activity.simulate)
        ]
