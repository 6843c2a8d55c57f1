"""`PlanForm`: where the teacher sets one activity up."""

from collections.abc import Iterable, Sequence

import ipywidgets as widgets

from roulette.classroom.activity import ActivityPlan, table_brief
from roulette.classroom.pages.page import LivePage
from roulette.rules.table import Rules
from roulette.text.markup import tag
from roulette.ui import kit


def set_options(menu: kit.Menu, options: Sequence[tuple[str, object]], default: object = None) -> None:
    """Keeps what is chosen if it is still on offer."""
    values = [value for _, value in options]
    chosen = next((value for value in (menu.value, default, *values) if value in values), None)
    if list(menu.options) != list(options):
        menu.offer(options, chosen)


class PlanForm(kit.Box):
    """The form that plans an activity.

    This one asks only for a table. A subclass gives `planned`, and may give `build`.
    """

    def __init__(self, page: LivePage) -> None:
        self.page, self.words, self.seed = page, page.words, page.context.settings.seed
        self._about = kit.html(classes="r-muted")
        self.table = kit.menu(page.words("Table"), [], None)
        self.offer(page.context.tables)
        fields, below = self.build()
        super().__init__(kit.row(*fields, classes="r-form"), self._about, *below)
        kit.on_change(self.table, self.table_changed)
        self.table_changed()

    def build(self) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        """The row of fields, and what goes below it."""
        return [self.table], []

    def planned(self) -> ActivityPlan:
        raise NotImplementedError

    @property
    def rules(self) -> Rules:
        return self.page.context.tables[self.table.value]

    def offer(self, names: Iterable[str]) -> None:
        context = self.page.context
        titles = {name: self.words.of(context.tables[name].title) for name in names}
        default = context.rules("american").name
        options = [(title, name) for name, title in titles.items()]
        set_options(self.table, options, default if default in titles else "american")

    def table_changed(self) -> None:
        self._about.value = tag("p", self.words.of(table_brief(self.rules)))
