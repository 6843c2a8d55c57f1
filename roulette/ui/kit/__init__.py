"""ipywidgets controls in the house style. Classes that start with `r-` are in the stylesheets."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import ipywidgets as widgets
import traitlets
from anywidget import AnyWidget

from roulette.errors import RouletteError
from roulette.text.markup import Content, Markup, fragment, tag
from roulette.text.words import Words
from roulette.ui.kit.assets import script
from roulette.ui.kit.labels import Field, PlainLabel, Slider, Switch
from roulette.ui.typed import typed_number as typed_number

W = TypeVar("W", bound=widgets.DOMWidget)


def styled(widget: W, classes: str) -> W:
    widget._dom_classes = (*widget._dom_classes, *classes.split())
    return widget


def in_language(frame: W, words: Words) -> W:
    """A frame that tells screen readers its language, which in a notebook may not be the page's."""
    return styled(frame, f"r-lang-{words.code}")


def set_class(widget: widgets.DOMWidget, name: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(name)


def set_visible(widget: widgets.DOMWidget, visible: bool) -> None:
    """Shows or hides a widget. The browser still has a hidden one, so it must hold no secret."""
    set_class(widget, "r-hidden", not visible)


def set_available(control: widgets.Button, available: bool) -> None:
    """Greys a button out. Unlike `disabled` it keeps the focus, and a click can still say why not."""
    set_class(control, "r-off", not available)


def close_tree(widget: widgets.Widget) -> None:
    """Closes a widget with all that it holds, so that no browser can see or fire it again."""
    parts = (
        *getattr(widget, "children", ()),
        getattr(widget, "layout", None),
        getattr(widget, "style", None),
    )
    widget.close()
    for part in filter(None, parts):
        close_tree(part)


class Box(widgets.Box):
    """A container of widgets: a column, unless `classes` say otherwise.

    Screens subclass it, and may extend `close`.
    """

    children: tuple[widgets.Widget, ...]

    def __init__(self, *children: widgets.Widget, classes: str = "r-column") -> None:
        super().__init__(children=children, _dom_classes=classes.split())

    def show(self, *children: widgets.Widget) -> None:
        """Replaces the contents, and closes what is no longer there."""
        gone = [child for child in self.children if child not in children]
        self.children = children
        for child in gone:
            close_tree(child)


def column(*children: widgets.Widget, classes: str = "") -> Box:
    return Box(*children, classes=f"r-column {classes}")


def row(*children: widgets.Widget, classes: str = "") -> Box:
    """Widgets side by side, wrapping where there is no room."""
    return Box(*children, classes=f"r-row {classes}")


def card(*children: widgets.Widget, classes: str = "") -> Box:
    """A panel. With "r-narrow" it is a centred form."""
    return Box(*children, classes=f"r-column r-card {classes}")


class MarkupTrait(traitlets.TraitType[Markup, Content]):
    """A trait that the browser reads as HTML. Text that is given to it is escaped."""

    default_value = Markup()

    def validate(self, _: object, value: Content) -> Markup:
        return fragment(value)


class Html(widgets.HTML):
    """A widget that shows `Markup`. A plain `str` is shown as text, whenever it is given as its `value`."""

    value = MarkupTrait().tag(sync=True)


def html(content: Content = "", classes: str = "") -> Html:
    return Html(content, _dom_classes=("r-html", *classes.split()))


def heading(text: str, level: int = 2) -> Html:
    return html(tag(f"h{level}", text))


def paragraph(text: str, classes: str = "") -> Html:
    return html(tag("p", text), classes)


def button(text: str, on_click: Callable[[], object], classes: str = "") -> widgets.Button:
    """A button. Classes: "r-primary", "r-quiet", "r-danger", "r-autofocus" and "r-repeats".

    The second click of a double click is dropped, unless the button has "r-repeats".
    """
    control = widgets.Button(description=text, _dom_classes=("r-button", *classes.split()))
    control.on_click(lambda _: on_click())
    return control


def field(
    name: str,
    value: str = "",
    *,
    on_submit: Callable[[], object] | None = None,
    classes: str = "",
    placeholder: str = "",
) -> widgets.Text:
    """A labelled line of text; Enter submits. With "r-numeric" a phone offers digits."""
    # Sent key by key, the last keys can queue behind a click. frame.js sends the value before each one.
    control = Field(
        value,
        description=name,
        placeholder=placeholder,
        continuous_update=False,
        _dom_classes=("r-field", *classes.split()),
    )
    if on_submit:
        control.on_msg(lambda _, content, __: content == {"event": "submit"} and on_submit())
    return control


def on_change(control: W, react: Callable[[], object] | None) -> W:
    if react:
        control.observe(lambda _: getattr(control, "offering", False) or react(), "value")
    return control


class Menu(PlainLabel, widgets.Dropdown):
    value: Any
    offering = False

    def offer(self, options: Sequence[tuple[str, Any]], value: Any) -> None:
        """Replaces the options.

        ipywidgets then jumps to the first, and this keeps that jump from `on_change`.
        """
        before, self.offering = self.value, True
        try:
            self.options = options
            self.value = value
        finally:
            self.offering = False
        if value != before:
            self.notify_change(
                traitlets.Bunch(name="value", old=before, new=value, owner=self, type="change")
            )


def menu(
    name: str, options: Sequence[tuple[str, Any]], value: Any, react: Callable[[], object] | None = None
) -> Menu:
    """A choice among (label, value) pairs. The browser sends only a position."""
    return on_change(Menu(description=name, options=options, value=value, _dom_classes=("r-field",)), react)


def switch(name: str, value: bool = False, react: Callable[[], object] | None = None) -> widgets.Checkbox:
    return on_change(Switch(value, description=name, indent=False, _dom_classes=("r-switch",)), react)


def remembered(control: widgets.Checkbox, key: str) -> widgets.Checkbox:
    """A switch whose position the browser keeps under `key`, from one page to the next."""
    return styled(control, f"r-remembered r-as-{key}")


def slider(
    name: str, value: int, least: int, most: int, react: Callable[[], object] | None = None
) -> widgets.IntSlider:
    """A slider of whole numbers. A browser can move the bounds, so check the value where it is used."""
    control = Slider(value, least, most, description=name, _dom_classes=("r-field",))
    return on_change(control, react)


class Choice(Box):
    """A row of buttons, one of which is pressed. `options` are (label, value) pairs."""

    def __init__(
        self,
        options: Sequence[tuple[str, Any]],
        value: Any,
        react: Callable[[], object] | None = None,
        classes: str = "r-segments",
    ) -> None:
        self._values = [option for _, option in options]
        self._react = react
        buttons = [button(text, partial(self._choose, option), "r-toggle") for text, option in options]
        super().__init__(*buttons, classes=f"r-row {classes}")
        self.select(value)

    def select(self, value: Any) -> None:
        """Presses the button for `value`, if there is one, without reacting."""
        self.value = value
        for control, option in zip(self.children, self._values, strict=True):
            set_class(control, "r-on", option == value)

    def _choose(self, value: Any) -> None:
        self.select(value)
        if self._react:
            self._react()


class Announcer(AnyWidget):
    """Plain text that a screen reader speaks when it changes. A page has one with role "status"."""

    _esm = script(__file__, "announcer")
    role = traitlets.Unicode("status").tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)


class Alert(Announcer):
    """Where refusals show. It takes no room while it is empty."""

    def __init__(self) -> None:
        super().__init__(role="alert", _dom_classes=("r-alert",))

    @contextmanager
    def catching(self, words: Words) -> Iterator[None]:
        """Clears the alert, and shows any refusal that the block raises."""
        self.text = ""
        try:
            yield
        except RouletteError as error:
            self.text = words.of(error)


def later(seconds: float, action: Callable[[], object]) -> None:
    """Runs `action` on the kernel's event loop. Outside a kernel there is none, and nothing runs."""
    with suppress(RuntimeError):
        asyncio.get_running_loop().call_later(seconds, action)
