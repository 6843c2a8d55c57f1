"""Markup for a phone's controls. `content` is markup; every other argument is text, and is escaped here."""

import json
from collections.abc import Iterable
from html import escape

from roulette.classroom.markup import LITTLE_WHEEL, text


def card(*content: str, classes: str = "") -> str:
    return f'<div class="r-column r-card r-narrow {classes}">{"".join(content)}</div>'


def stack(*content: str, classes: str = "") -> str:
    """Lines that belong together."""
    return f'<div class="r-lines {classes}">{"".join(content)}</div>'


def notice(title: str, said: str, *content: str) -> str:
    return card(LITTLE_WHEEL, text("h2", title), text("p", said, "r-muted"), *content, classes="r-waiting")


def button(
    name: str, move: str, classes: str = "", *, on: bool | None = None, off: bool = False, **fields: object
) -> str:
    """Sends `move` with `fields`. One of a set of choices says whether it is `on`; `off` greys it out."""
    sent = escape(json.dumps({field: str(value) for field, value in fields.items()}))
    state = ' aria-disabled="true"' * off + ("" if on is None else f' aria-pressed="{str(on).lower()}"')
    return (
        f'<button type="button" class="jupyter-button {classes}{" r-on" * bool(on)}"{state} '
        f'data-move="{move}" data-fields="{sent}">{escape(name)}</button>'
    )


def disclosure(name: str, *content: str) -> str:
    """A button that shows and hides `content`, without asking the server."""
    return (
        f'<button type="button" class="jupyter-button" aria-expanded="false">{escape(name)}</button>'
        f'<div class="r-column r-disclosed">{"".join(content)}</div>'
    )


def choices(*buttons: str) -> str:
    return f'<div class="r-row r-segments">{"".join(buttons)}</div>'


def form(move: str, submit: str, *content: str, drafts: bool = False) -> str:
    """Sends `move` with its fields. With `drafts`, each edit is drawn again, with `SeatedStudent.typed`."""
    return (
        f'<form class="r-column" data-move="{move}"{" data-drafts" * drafts}>{"".join(content)}'
        f'<button class="jupyter-button r-primary">{escape(submit)}</button></form>'
    )


def field(
    label: str, name: str, value: str = "", *, hint: str = "", keys: str = "text", classes: str = ""
) -> str:
    """A line of text. `keys` is the keyboard that a phone offers: "text", "numeric" or "decimal"."""
    return _labelled(
        label,
        name,
        f'<input id="{name}" name="{name}" value="{escape(value)}" placeholder="{escape(hint)}" type="text" '
        f'inputmode="{keys}" maxlength="200" autocomplete="off" autocapitalize="off" autocorrect="off" '
        'spellcheck="false">',
        classes,
    )


def text_area(label: str, name: str, value: str = "", most: int = 1000) -> str:
    area = f'<textarea id="{name}" name="{name}" rows="4" maxlength="{most}">{escape(value)}</textarea>'
    return _labelled(label, name, area)


def menu(label: str, name: str, options: Iterable[tuple[str, str]], chosen: str = "") -> str:
    """A choice among (label, value) pairs."""
    listed = "".join(
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(shown)}</option>'
        for shown, value in options
    )
    return _labelled(label, name, f'<select id="{name}" name="{name}">{listed}</select>')


def _labelled(label: str, name: str, control: str, classes: str = "") -> str:
    title = f'<label class="widget-label" for="{name}">{escape(label)}</label>'
    return f'<div class="r-field {classes}" id="field-{name}">{title}{control}</div>'
