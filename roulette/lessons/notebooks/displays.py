"""Catches what a notebook's cell displays, which a kernel would otherwise send straight to its page."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.getipython import get_ipython

Forms = dict[str, Any]  # one thing in each of its forms, by MIME type

_WIDGET = "application/vnd.jupyter.widget-view+json"


class DisplayCatcher(DisplayPublisher):
    """Adds each widget or `Forms` to `caught`."""

    def __init__(self, caught: list[Any]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._caught, self._shell = caught, get_ipython()

    @contextmanager
    def catching(self) -> Iterator[None]:
        if not self._shell:
            yield
            return
        before, self._shell.display_pub = self._shell.display_pub, self
        try:
            yield
        finally:
            self._draw_figures()  # even of a cell that failed, or they would come out with the next
            self._shell.display_pub = before

    def display(self, *values: object, **_: object) -> None:
        for value in values:
            if isinstance(value, widgets.Widget):
                self._caught.append(value)
            else:
                formatter = (self._shell and self._shell.display_formatter) or DisplayFormatter()
                self.publish(formatter.format(value)[0])

    def end_cell(self, value: object) -> None:
        """A cell that plots ends on the figure again, or on some part of it, which is left out."""
        drew = self._draw_figures()
        if value is not None and (not drew or _stands_alone(value)):
            self.display(value)

    def publish(self, data: Forms, *_: Any, **__: Any) -> None:
        if view := data.get(_WIDGET):
            self._caught.append(
                widgets.widget_serialization["from_json"](f"IPY_MODEL_{view['model_id']}", None)
            )
        elif data:
            self._caught.append(data)

    def clear_output(self, wait: bool = False) -> None:
        """Nothing has been shown yet."""

    def _draw_figures(self) -> bool:
        """Matplotlib waits for this event."""
        count = len(self._caught)
        if self._shell:
            self._shell.events.trigger("post_execute")
        return len(self._caught) > count


def _stands_alone(value: Any) -> bool:
    return isinstance(value, widgets.Widget) or bool(getattr(value, "_repr_html_", str)())
