"""`Scene`: what the stage shows of an activity, from the start of play to the reveal."""

from typing import Generic, TypeVar

import ipywidgets as widgets

from roulette.classroom.activity import Activity
from roulette.classroom.charts import predictions_chart, predictions_summary
from roulette.classroom.pages.page import LivePage
from roulette.text.markup import fragment, tag
from roulette.text.messages import joined, message
from roulette.ui import kit
from roulette.ui.charts.theme import Figure
from roulette.ui.kit.plot import Plot

Model = TypeVar("Model", bound=Activity)


class Panel(kit.Box):
    """A chart under its title, in whatever room it is given."""

    def __init__(self) -> None:
        self._title, self._plot = kit.html(), Plot(height="auto")
        super().__init__(self._title, self._plot, classes="r-column r-card r-panel")

    def draw(self, title: str, figure: Figure, summary: str) -> None:
        self._title.value = tag("h3", title)
        with self._plot.hold_sync():
            self._plot.figure, self._plot.summary = figure, summary


class Scene(kit.Box, Generic[Model]):
    """What the projector shows of an activity in play.

    A `status` line, panels, a side column that gives way to the predictions at the reveal, and a `lesson`.
    A subclass gives `update`, and `build` if it needs more than one `panel`. With "r-one-chart" in
    `layout_classes`, the side goes underneath.
    """

    layout_classes = "r-one-chart"

    def __init__(self, page: LivePage, activity: Model) -> None:
        self.page, self.words = page, page.words
        self.status = kit.styled(kit.Announcer(), "r-class-status")
        self.lesson = kit.html(classes="r-stack r-lesson")
        side, panels = self.build(activity)
        self._side = kit.column(*side, classes="r-side")
        self._answers: Panel | None = None
        charts = kit.column(*panels, classes="r-panels")
        super().__init__(
            self.status, self._side, charts, self.lesson, classes=f"r-scene {self.layout_classes}"
        )

    def build(self, activity: Model) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        """The side column's widgets, and the panels."""
        self.panel = Panel()
        return [], [self.panel]

    def update(self, activity: Model) -> None:
        raise NotImplementedError

    def reveal(self, activity: Model, *remarks: str) -> None:
        """Sets the class's predictions beside the truth."""
        words, teams = self.words, activity.teams
        if not self._answers:
            self._answers = Panel()
            self._side.show(self._answers)
            self.add_class("r-revealed")
        truths = [activity.truth(team) for team in range(len(teams))]
        told = [
            message("{group}: {said}", group=name, said=truth.sentence) if len(teams) > 1 else truth.sentence
            for name, truth in zip(teams, truths, strict=True)
        ]
        figure = predictions_chart(activity, [truth.exact for truth in truths], words)
        summary = joined(
            [message("The class’s answers beside the truth."), predictions_summary(activity), *told]
        )
        self._answers.draw(words.of(activity.asked), figure, words.of(summary))
        self.lesson.value = fragment(tag("p", words.of(line)) for line in (*told, *remarks))
