"""`AddressMenu`: where the teacher chooses the address in the QR code. It shows only if there are several."""

from functools import partial

from roulette.classroom.pages.page import LivePage
from roulette.ui import kit


class AddressMenu(kit.Box):
    def __init__(self, page: LivePage) -> None:
        self._page, self._address = page, page.join_address
        self._menu = kit.menu(page.words("Address for phones"), [], None, self._chose)
        super().__init__(self._menu, classes="r-column r-address-menu")

    def update(self) -> None:
        offered, current = self._address.offered, self._address.current
        options = [(f"{address} ({interface})", address) for address, interface in offered.items()]
        if (options, current) != (list(self._menu.options), self._menu.value):
            self._menu.offer(options, current)
        kit.set_visible(self, len(offered) > 1)

    def _chose(self) -> None:
        if self._menu.value != self._address.current:  # or it was `update` that moved the menu
            self._page.attempt(partial(self._address.choose, self._menu.value))
