"""The frame around every screen, and the navigation between a page's screens."""

from collections.abc import Callable, Mapping

import ipywidgets as widgets
from anywidget import AnyWidget

from roulette.settings import LanguageOffer
from roulette.text.markup import tag
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.kit.assets import script, stylesheet
from roulette.ui.kit.language_menu import language_menu

Pages = Mapping[str, Callable[[], widgets.Widget]]
TITLE = message("Roulette")


class _HouseStyle(AnyWidget):
    """A hidden widget that brings the stylesheet, and the ARIA attributes that ipywidgets lacks."""

    _esm = script(__file__, "frame")
    _css = stylesheet()


class Frame(kit.Box):
    """The house style around any widgets. `body.show(...)` replaces them."""

    def __init__(self, *children: widgets.Widget, classes: str = "") -> None:
        self.body = kit.column(*children, classes="r-body")
        super().__init__(kit.styled(_HouseStyle(), "r-hidden"), self.body, classes=f"r-app {classes}")


class Shell(Frame):
    """A frame with a title bar. With `whole_page` it fills a served page's window."""

    def __init__(self, context: Context, title: str = TITLE, *, whole_page: bool = False) -> None:
        super().__init__(classes="r-page" if whole_page else "")
        self._pages: Pages = {}
        self._built: dict[str, widgets.Widget] = {}
        self._tabs = kit.row(classes="r-navigation")
        self.corner = kit.row(classes="r-corner")  # for who is logged in, and the like
        self.brand = kit.html(tag("h1", context.words.of(title)), "r-brand")
        self._bar = kit.row(self.brand, self._tabs, self.corner, classes="r-bar")
        self.children = (self.children[0], self._bar, self.body)

    def offer_languages(self, words: Words, unsaved: str) -> None:
        """Adds the `language_menu`, where our own server is there to act on it."""
        if offer := LanguageOffer.from_environment():
            self._bar.children += (kit.html(language_menu(words, offer.names, unsaved)),)

    def show_screen(self, screen: widgets.Widget) -> None:
        """One screen and no navigation. Whatever was there is closed."""
        self.show_pages({})
        self.body.show(screen)

    def show_pages(self, pages: Pages, first: str | None = None) -> None:
        """A tab for each page. A page is built when it is first opened, and then kept."""
        self._pages, self._built = pages, {}
        self.body.show()
        self._choice = kit.Choice(
            [(name, name) for name in pages], None, lambda: self.turn_to(self._choice.value), "r-tabs"
        )
        kit.set_visible(self._choice, len(pages) > 1)
        self._tabs.show(self._choice)
        if pages:
            self.turn_to(first or next(iter(pages)))

    def turn_to(self, name: str) -> None:
        """Shows a page, and calls its `on_open()` if it has one."""
        self._choice.select(name)
        if name not in self._built:
            self._built[name] = self._pages[name]()
        for other, page in self._built.items():
            kit.set_visible(page, other == name)
        self.body.show(*self._built.values())
        getattr(self._built[name], "on_open", lambda: None)()
