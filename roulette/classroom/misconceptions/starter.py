"""`CheckStarter`: the row of the console's Quizzes section that starts each day's check."""

from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets as widgets

from roulette.classroom.misconceptions.checks import Checks
from roulette.classroom.misconceptions.plan import FIRST_DAY, LAST_DAY
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.room import Room
from roulette.text.markup import tag
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.confirm import Confirm


class CheckStarter(Slot[kit.Box]):
    """`go_live` turns to the Live tab, and `to_results` to the results of the check with an id."""

    def __init__(
        self, page: LivePage, go_live: Callable[[], object], to_results: Callable[[int], object]
    ) -> None:
        super().__init__("r-card r-check-starter")
        self._page, self._go_live, self._to_results = page, go_live, to_results

    def update(self, room: Room) -> None:
        checks = Checks(room).by_day()
        self.hold(tuple(quiz.id for quiz in checks.values()), partial(self._row, checks))

    def _row(self, checks: Mapping[int, Quiz]) -> kit.Box:
        page, words = self._page, self._page.words
        step: widgets.Widget
        if LAST_DAY in checks:
            said = words("This class has had its last-day check. To repeat a check, delete it first.")
            step = kit.button(words("See what changed"), partial(self._to_results, checks[LAST_DAY].id))
        elif FIRST_DAY in checks:
            said = words("After the lessons, each student gets the form that they have not seen.")
            step = Confirm(
                words,
                words("Start the last-day check"),
                words("Start the last-day check now? Nobody can sit the first-day check after that."),
                words("Yes, start it"),
                partial(page.attempt, partial(self._start, Checks.start_last_day)),
            )
        else:
            said = words("An unmarked quiz for the first and the last day, which shows you what changed.")
            step = page.action(
                words("Start the first-day check"), partial(self._start, Checks.start_first_day)
            )
        title = kit.html(tag("h3", words("Misconception check")))
        return kit.row(title, kit.paragraph(said, "r-muted r-grow"), step)

    def _start(self, start: Callable[[Checks, Words], Quiz]) -> None:
        start(Checks(self._page.school.room()), self._page.words)
        self._go_live()
