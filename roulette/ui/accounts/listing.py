"""A numbered list of any length, shown a page at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import traitlets
from anywidget import AnyWidget

from roulette.rules.table import Rules
from roulette.ui import kit
from roulette.ui.accounts.session import UserSession
from roulette.ui.kit.assets import script

Cell = int | str | tuple[str, ...]  # a row's number, text, or text with its classes and a note


class Captions(NamedTuple):
    name: str
    go_to: str  # the field for a row's number
    typed: str  # that number, as a refusal names it
    opener: str = ""


class RowsView(AnyWidget):
    _esm = script(__file__, "listing")
    name = traitlets.Unicode().tag(sync=True)
    opener = traitlets.Unicode().tag(sync=True)
    format = traitlets.Dict().tag(sync=True)
    rows: "traitlets.List[Sequence[Cell]]" = traitlets.List().tag(sync=True)


class PagedList(kit.Box):
    """A list that shows one page of its rows. `fetch(first, last)` gives the headings, then those rows."""

    def __init__(
        self,
        session: UserSession,
        captions: Captions,
        count: int,
        fetch: Callable[[int, int], list[Sequence[Cell]]],
        *,
        page: int,
        first: int = 1,
        on_open: Callable[[int], None] | None = None,
    ) -> None:
        self._captions, self._count, self._fetch, self._page = captions, count, fetch, page
        self._words = words = session.context.words
        self.rows = RowsView(
            name=words.of(captions.name),
            opener=words.of(captions.opener),
            format=words.number_format.for_scripts,
        )
        self.rows.add_class("r-listing")
        if on_open:
            self.rows.on_msg(lambda _, content, __: self._opened(content, session, on_open))
        self._place = kit.html(classes="r-muted r-grow")
        self._earlier = kit.button(words("Earlier"), session.guarded(lambda: self._turn(-1)), "r-repeats")
        self._later = kit.button(words("Later"), session.guarded(lambda: self._turn(1)), "r-repeats")
        self._wanted = kit.field(
            words.of(captions.go_to), on_submit=session.guarded(self._jump), classes="r-numeric"
        )
        go = kit.button(words("Go"), session.guarded(self._jump))
        pager = kit.row(self._earlier, self._later, self._place, kit.row(self._wanted, go), classes="r-pager")
        kit.set_visible(pager, count > page)
        super().__init__(self.rows, pager)
        self._go(first)

    def _opened(self, content: object, session: UserSession, on_open: Callable[[int], None]) -> None:
        if isinstance(content, dict) and type(number := content.get("open")) is int:
            session.guarded(lambda: on_open(number))()

    def _turn(self, pages: int) -> None:
        self._go(self.first + pages * self._page)

    def _jump(self) -> None:
        self._go(kit.typed_number(self._wanted.value, self._captions.typed, self._words))

    def _go(self, first: int) -> None:
        self.first = max(1, min(first, self._count - self._page + 1))
        last = min(self.first + self._page - 1, self._count)
        self.rows.rows = self._fetch(self.first, last)
        self._place.value = self._words(
            "{first:,} to {last:,} of {all:,}", first=self.first, last=last, all=self._count
        )
        kit.set_available(self._earlier, self.first > 1)
        kit.set_available(self._later, last < self._count)


def net_cell(session: UserSession, rules: Rules, net: int) -> Cell:
    return session.money(rules, net, signed=True), "r-gain" if net > 0 else "r-drop" if net < 0 else ""
