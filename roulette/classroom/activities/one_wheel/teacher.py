"""One wheel, on the console."""

import ipywidgets as widgets

from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.activities.one_wheel.scene import HEAD_START_SECONDS
from roulette.classroom.activity import ActivityPlan
from roulette.classroom.pages.controls import Controls
from roulette.classroom.pages.form import PlanForm
from roulette.ui import kit
from roulette.ui.table.spinning import SPIN_SECONDS


class OneWheelForm(PlanForm):
    def planned(self) -> ActivityPlan:
        return OneWheel.planned(self.rules, self.seed)


class OneWheelControls(Controls[OneWheel]):
    def during(self) -> tuple[str, list[widgets.Widget]]:
        def still() -> bool:
            return not self._round.turning

        self._instant = kit.switch(self.words("Instant results"))
        spin = self.action(self.words("Close bets and spin"), self._spin, "r-primary", still)
        return "", [spin, self._instant, self.finish(self.words("Finish and reveal"), available=still)]

    def update(self, activity: OneWheel) -> None:
        self._round = activity.round()
        super().update(activity)

    def _spin(self) -> None:
        self.activity.spin(
            self._round.number, 0 if self._instant.value else SPIN_SECONDS + HEAD_START_SECONDS
        )
