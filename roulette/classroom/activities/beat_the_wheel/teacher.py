"""Beat the wheel, on the console."""

import ipywidgets as widgets

from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel, has_a_line
from roulette.classroom.activity import PLAY, VERDICT, ActivityPlan, offered
from roulette.classroom.pages.controls import Controls
from roulette.classroom.pages.form import PlanForm
from roulette.text.messages import message
from roulette.ui import kit


class BeatTheWheelForm(PlanForm):
    def build(self) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        tables = self.page.context.tables
        self.offer(name for name in offered(tables, "red") if has_a_line(tables[name]))
        self._goal = kit.field(self.words("Goal"), classes="r-numeric")
        self._spins = kit.field(self.words("Most spins"), "200", classes="r-numeric")
        return [self.table, self._goal, self._spins], []

    def table_changed(self) -> None:
        super().table_changed()
        self._goal.value = self._goal.value or str(2 * self.rules.bankroll)

    def planned(self) -> ActivityPlan:
        goal = kit.typed_number(self._goal.value, message("The goal"), self.words)
        spins = kit.typed_number(self._spins.value, message("The number of spins"), self.words)
        return BeatTheWheel.planned(self.rules, goal, spins, self.seed)


class BeatTheWheelControls(Controls[BeatTheWheel]):
    def during(self) -> tuple[str, list[widgets.Widget]]:
        words = self.words
        if self.activity.phase == PLAY:
            hint = words("Ask what pattern the dots make. Drawing the line closes the entries.")
            return hint, [self.advance(words("Draw the line"), VERDICT, "r-primary")]
        hint = words("Next come their chances of the goal, beside what they expected.")
        return hint, [self.finish(words("Finish and reveal"), "r-primary")]
