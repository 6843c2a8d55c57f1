"""The house controls as plain HTML, for pages and lessons that are not made of ipywidgets.

They have the classes of the widgets that they look like. Further keywords become the control's attributes.
"""

from collections.abc import Iterable, Sequence

from roulette.text.markup import Attribute, Content, Markup, html_table, tag

MAX_FIELD = 200  # characters


def row(*content: Content, classes: str = "", **attributes: Attribute) -> Markup:
    """Parts side by side, wrapping where there is no room."""
    return tag("div", content, classes=f"r-row {classes}".strip(), **attributes)


def column(*content: Content, classes: str = "", **attributes: Attribute) -> Markup:
    return tag("div", content, classes=f"r-column {classes}".strip(), **attributes)


def button(
    name: Content, classes: str = "", *, on: bool | None = None, off: bool = False, **attributes: Attribute
) -> Markup:
    """A button.

    One of a set of choices says whether it is `on`. `off` greys it out, and it can still say why.
    """
    return tag(
        "button",
        name,
        classes=f"jupyter-button {classes}{' r-on' * bool(on)}".strip(),
        **{"type": "button", **attributes},
        aria_disabled=off and "true",
        aria_pressed=None if on is None else str(on).lower(),
    )


def field(label: str, name: str, value: str = "", classes: str = "", **attributes: Attribute) -> Markup:
    return _labelled(label, name, text_box(label, name, value, "", **attributes), classes)


def text_box(label: str, name: str, value: str, classes: str, **attributes: Attribute) -> Markup:
    """A line of text, which a phone neither corrects nor completes. Only a screen reader has its label."""
    usual: dict[str, Attribute] = {
        "maxlength": MAX_FIELD,
        "autocomplete": "off",
        "autocapitalize": "off",
        "autocorrect": "off",
        "spellcheck": "false",
    }
    return tag(
        "input", classes=classes, type="text", name=name, value=value, aria_label=label, **usual | attributes
    )


def text_area(label: str, name: str, value: str = "", **attributes: Attribute) -> Markup:
    area = tag("textarea", value, classes="", name=name, aria_label=label, **{"rows": 4, **attributes})
    return _labelled(label, name, area)


def menu(
    label: str,
    name: str,
    options: Iterable[tuple[str, str]],
    chosen: str = "",
    classes: str = "",
    **attributes: Attribute,
) -> Markup:
    """A choice among (label, value) pairs."""
    listed = (tag("option", shown, value=value, selected=value == chosen) for shown, value in options)
    select = tag("select", listed, classes="", name=name, aria_label=label, **attributes)
    return _labelled(label, name, select, classes)


def slider(label: str, name: str, readings: Sequence[str], place: int, **attributes: Attribute) -> Markup:
    """A choice among `readings`, whose value is a place among them."""
    handle = tag(
        "input",
        classes="",
        type="range",
        name=name,
        max=len(readings) - 1,
        value=place,
        aria_label=label,
        aria_valuetext=readings[place],
        data_readings="|".join(readings),
        **attributes,
    )
    reading = tag("span", readings[place], classes="r-reading", aria_hidden="true")
    return _labelled(label, name, [handle, reading], "r-slider")


def switch(label: str, name: str, on: bool, **attributes: Attribute) -> Markup:
    box = tag("input", classes="", type="checkbox", name=name, checked=on, **attributes)
    return tag("div", tag("label", box, label, classes="widget-label-basic"), classes="r-switch")


def table(rows: Sequence[Sequence[object]], name: str) -> Markup:
    """A table whose first row is the header. It scrolls by itself if it is too big."""
    return scrolling(html_table(rows), name)


def scrolling(content: Content, name: str, element: str = "div") -> Markup:
    """A named region that scrolls if its content is too big, by the keyboard too."""
    return tag(element, content, classes="r-scroll", tabindex=0, role="group", aria_label=name)


def _labelled(label: str, name: str, control: Content, classes: str = "") -> Markup:
    title = tag("span", label, classes="widget-label")
    return tag("label", title, control, classes=f"r-field {classes}".strip(), data_key=name)
