"""`UnsentText`: what is being typed in a form, before the field is left."""

from collections.abc import Callable, Iterable

import ipywidgets as widgets
from anywidget import AnyWidget

from roulette.ui.kit.assets import script

TextOf = Callable[[widgets.ValueWidget], str]


def sent_text(control: widgets.ValueWidget) -> str:
    return control.value or ""


class UnsentText(AnyWidget):
    """Put it in the box that holds `fields`. It calls `changed` at each pause in the typing.

    The text is only for a preview. A field's own `value` still arrives once, just ahead of the click or the
    Enter that uses it; sent key by key, it could arrive after.
    """

    _esm = script(__file__, "unsent")

    def __init__(self, fields: Iterable[widgets.ValueWidget], changed: Callable[[], object]) -> None:
        super().__init__(_dom_classes=("r-hidden",))
        self._fields = {field.description: field for field in fields if isinstance(field, widgets.Text)}
        self._typed: dict[widgets.ValueWidget, tuple[str, str]] = {}  # the field's value then, and the text
        self._changed = changed
        self.on_msg(lambda _, content, __: self._hear(content))

    def text_of(self, field: widgets.ValueWidget) -> str:
        before, typed = self._typed.get(field, (None, ""))
        if before == field.value:
            return typed
        self._typed.pop(field, None)
        return sent_text(field)

    def _hear(self, content: object) -> None:
        match content:
            case {"label": str(label), "text": str(text)} if field := self._fields.get(label):
                self._typed[field] = field.value, text
                self._changed()
