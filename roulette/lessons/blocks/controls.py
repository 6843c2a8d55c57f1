"""The controls and live parts of a block's view. carriers/blocks.js turns their use into actions.

An action carries every named field of its block, and its button's `value`.
"""

from collections.abc import Sequence

import msgspec

from roulette.text.markup import Attribute, Content, Markup, tag
from roulette.ui import plain
from roulette.ui.charts.theme import Figure


def button(
    name: Content,
    action: str,
    classes: str = "",
    *,
    value: str | int | None = None,
    on: bool | None = None,
    off: bool = False,
    **attributes: Attribute,
) -> Markup:
    """The second click of a double click is dropped, unless `classes` has "r-repeats"."""
    return plain.button(name, classes, on=on, off=off, data_action=action, value=value, **attributes)


def choices(labels: Sequence[Content], action: str, chosen: int | None, classes: str = "") -> Markup:
    """A row of buttons, one of which is pressed. The action's `value` is a place among them."""
    buttons = (button(label, action, value=place, on=place == chosen) for place, label in enumerate(labels))
    return plain.row(buttons, classes=f"r-segments {classes}")


def alert(classes: str = "") -> Markup:
    """Where the block's refusals show. It takes no room while it is empty."""
    return tag("div", classes=f"r-alert {classes}".strip(), role="alert", data_keep=True, data_key="alert")


def remark(text: Content = "", *, right: bool = False) -> Markup:
    """A line that a screen reader speaks when it changes, so draw it even while it is empty."""
    return tag("div", text, classes="r-remark" + " r-right" * right, role="log", data_key="remark")


def chart(figure: Figure, finding: str, height: str = "21em") -> Markup:
    """A Plotly figure, drawn by chart.element.js. A screen reader is told its `finding` instead."""
    return scripted(
        "r-plot", figure, classes="r-plot", style=f"height:{height}", role="img", aria_label=finding
    )


def slow_part(question_id: str, seed: str, meanwhile: str) -> Markup:
    """A place that carriers/page.js fills with the question's `slow_part`, so that no answer waits for it."""
    return tag(
        "r-slow-part",
        tag("p", meanwhile, classes="r-muted"),
        data_question=question_id,
        data_seed=seed,
        data_key=seed,
        data_keep=True,
        aria_live="polite",
    )


def scripted(element: str, data: object, classes: str = "", **attributes: Attribute) -> Markup:
    """A custom element, which a file NAME.element.js defines. It draws its own contents from `data`."""
    encoded = msgspec.json.encode(data, enc_hook=_as_plain_value).decode()
    return tag(element, classes=classes, data_json=encoded, data_own_contents=True, **attributes)


def _as_plain_value(value: object) -> object:
    """For NumPy's numbers and arrays, and for subclasses of `str`."""
    return value.tolist() if hasattr(value, "tolist") else str(value)
