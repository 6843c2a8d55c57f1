"""`Sittings`: a lesson's sittings on the Lessons tab, each with its time and a way to lead it from there."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from roulette.classroom.editor.outline import time_taken
from roulette.classroom.led.slides import slides_of
from roulette.classroom.library import stored_document
from roulette.classroom.pages.page import LivePage, Slot
from roulette.errors import RouletteError
from roulette.lessons.document import Document
from roulette.lessons.drafts.building import build
from roulette.lessons.timing import sittings
from roulette.text.markup import tag
from roulette.ui import kit

PAUSE_SECONDS = 0.5  # reading a notebook takes a process, so one that is only passed over is not read


class Sittings(Slot[kit.Box]):
    """`lead` takes a lesson's name, and the id of the block to start from."""

    def __init__(self, page: LivePage, lead: Callable[[str, str], object]) -> None:
        super().__init__("r-sittings")
        self._page, self._lead, self._name = page, lead, ""

    def update(self, name: str) -> None:
        """With no `name`, it is empty."""
        page, own = self._page, self._page.library.own
        is_new, self._name = name != self._name, name
        if (record := own.find(name)) and record.has_unpublished_changes:
            self.hold(record, lambda: self._listing(build(own.ready(name), page.context.settings).document))
        elif document := stored_document(page.school.database, name):
            self.hold(slides_of(document), partial(self._listing, document))
        else:
            self.hold(None, kit.Box)
            if name and is_new:
                kit.later(PAUSE_SECONDS, partial(self._read_if_still_chosen, name))

    def _read_if_still_chosen(self, name: str) -> None:
        """In a thread, so that the console answers clicks meanwhile."""

        def read() -> None:
            with suppress(RouletteError):  # leading or editing it says why
                self._page.library.read(name)

        if name == self._name:
            reading = asyncio.get_running_loop().run_in_executor(None, read)
            reading.add_done_callback(lambda _: self._page.redraw())

    def _listing(self, document: Document) -> kit.Box:
        page, words, planned = self._page, self._page.words, sittings(document)
        times = [kit.html(tag("p", time_taken(sitting, words))) for sitting in planned]
        if not planned[1:]:
            return kit.column(kit.heading(words("Estimated time"), 3), *times)
        starts = [
            page.action(
                words("Sitting {number}: {title}", number=number, title=sitting.title),
                partial(self._lead, self._name, sitting.start),
            )
            for number, sitting in enumerate(planned, 1)
        ]
        return kit.column(
            kit.heading(words("Lead a sitting from its start"), 3),
            kit.Box(*map(kit.column, starts, times), classes="r-sitting-list"),
        )
