"""`Sections`: a tab of the console that holds several pages, of which one shows."""

from collections.abc import Callable, Mapping
from typing import Any

from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.ui import kit


class Sections(kit.Box):
    """Each page is built when it is first chosen, and has `update(room)`.

    Unless the room `has_use_for_all`, only the first is offered.
    """

    def __init__(
        self,
        page: LivePage,
        pages: Mapping[str, Callable[[], Any]],
        has_use_for_all: Callable[[Room], object] = lambda _: True,
    ) -> None:
        self._pages, self._has_use_for_all = pages, has_use_for_all
        self._built: dict[str, Any] = {}
        self._first = next(iter(pages))
        self._choice = kit.Choice([(name, name) for name in pages], self._first, page.redraw)
        super().__init__(self._choice, classes="r-column r-console-tab r-sections")

    def turn_to(self, name: str = "") -> Any:
        """Shows the page with this name, or else the first, and returns it."""
        self._choice.select(name := name or self._first)
        if name not in self._built:
            self._built[name] = self._pages[name]()
        for other, page in self._built.items():
            kit.set_visible(page, other == name)
        self.show(self._choice, *self._built.values())
        return self._built[name]

    def update(self, room: Room) -> None:
        kit.set_visible(self._choice, offers_all := bool(self._has_use_for_all(room)))
        self.turn_to(self._choice.value if offers_all else "").update(room)
