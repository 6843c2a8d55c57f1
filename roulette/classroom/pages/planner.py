"""`Planner`: the teacher chooses an activity and sets it up."""

from collections.abc import Callable

from roulette.classroom.activities import begin, kinds
from roulette.classroom.pages.form import PlanForm
from roulette.classroom.pages.page import LivePage, Slot
from roulette.text.markup import tag
from roulette.ui import kit


class Planner(kit.Box):
    def __init__(self, page: LivePage, on_start: Callable[[], object]) -> None:
        self._page, self._on_start, words = page, on_start, page.words
        choices = [(words.of(kind.model.title), kind) for kind in kinds().values() if kind.form]
        self._kind = kit.Choice(choices, choices[0][1], self._form)
        self._summary, self._slot = kit.html(classes="r-lead"), Slot[PlanForm]()
        start = page.action(words("Start the activity"), self._start, "r-primary")
        note = words("It takes the place of any activity under way, which is settled and kept.")
        super().__init__(
            kit.heading(words("Choose an activity")),
            self._kind,
            self._summary,
            self._slot,
            kit.row(start, kit.paragraph(note, "r-muted")),
            classes="r-column r-card r-console-tab",
        )
        self._form()

    def _form(self) -> PlanForm:
        kind = self._kind.value
        self._summary.value = tag("p", self._page.words.of(kind.model.summary))
        return self._slot.hold(kind, lambda: kind.form(self._page))

    def _start(self) -> None:
        begin(self._page.school.room(), self._form().planned())
        self._on_start()
