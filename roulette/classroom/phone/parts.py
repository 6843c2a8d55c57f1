"""The cards, buttons and forms of a phone's screens. Their fields are those of ui/plain.py."""

import json

from roulette.classroom.markup import LITTLE_WHEEL
from roulette.text.markup import Content, Markup, fragment, tag
from roulette.ui import plain


def card(*content: Content, classes: str = "") -> Markup:
    return plain.column(content, classes=f"r-card r-narrow {classes}")


def stack(*content: Content, classes: str = "") -> Markup:
    """Lines that belong together."""
    return tag("div", content, classes=f"r-lines {classes}".strip())


def notice(title: str, said: str, *content: Content) -> Markup:
    """A card for a student who has nothing to do."""
    return card(
        LITTLE_WHEEL, tag("h2", title), tag("p", said, classes="r-muted"), content, classes="r-waiting"
    )


def button(
    name: str, move: str, classes: str = "", *, on: bool | None = None, off: bool = False, **fields: object
) -> Markup:
    """A button that sends `move` with `fields`. `on` and `off` are as in `plain.button`."""
    sent = json.dumps({field: str(value) for field, value in fields.items()})
    return plain.button(name, classes, on=on, off=off, data_move=move, data_fields=sent)


def disclosure(name: str, *content: Content) -> Markup:
    """A button that shows and hides `content`, without asking the server."""
    return fragment(plain.button(name, aria_expanded="false"), plain.column(content, classes="r-disclosed"))


def form(move: str, submit: str, *content: Content, drafts: bool = False) -> Markup:
    """A form that sends `move`. With `drafts`, each edit is drawn again, with `SeatedStudent.typed`."""
    sender = plain.button(submit, "r-primary", type=None)
    return tag("form", content, sender, classes="r-column", data_move=move, data_drafts=drafts)
