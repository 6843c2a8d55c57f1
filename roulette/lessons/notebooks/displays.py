"""`DisplayCatcher`: catches what a notebook's cell shows, which a kernel would send straight to its page."""

import io
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import ipywidgets as widgets
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.getipython import get_ipython

Forms = dict[str, Any]  # one thing in each of its forms, by MIME type

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class DisplayCatcher(DisplayPublisher):
    """Adds each widget or `Forms` to `caught`. What is shown inside `with output:` goes to that widget."""

    def __init__(self, caught: list[Any]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._caught, self._shell = caught, get_ipython()
        self._printed = io.StringIO()
        self._entered: list[widgets.Output] = []
        self._to_clear: set[widgets.Output | None] = set()  # at their next output. None stands for the cell

    @contextmanager
    def catching(self) -> Iterator[None]:
        self._to_clear.discard(None)
        with self._as_publisher(), self._filling_output_widgets(), redirect_stdout(self._printed):
            yield

    def display(self, *values: object, **_: object) -> None:
        for value in values:
            formatter = (self._shell and self._shell.display_formatter) or DisplayFormatter()
            self.publish(formatter.format(value)[0])

    def end_cell(self, value: object) -> None:
        """A cell that plots ends on the figure again, or on some part of it, which is left out."""
        self._take_printed()
        drew = self._draw_figures()
        if value is not None and (not drew or _stands_alone(value)):
            self.display(value)

    def publish(self, data: Forms, *_: Any, **__: Any) -> None:
        self._take_printed()
        if data:
            self._add(data)

    def clear_output(self, wait: bool = False) -> None:
        self._take_printed()
        self._to_clear.add(self._destination)
        if not wait:
            self._clear_if_due()

    @property
    def _destination(self) -> widgets.Output | None:
        return self._entered[-1] if self._entered else None

    def _add(self, data: Forms) -> None:
        self._clear_if_due()
        if output := self._destination:
            sendable = {kind: _as_sent(content) for kind, content in data.items()}
            output.outputs += ({"output_type": "display_data", "data": sendable, "metadata": {}},)
        else:
            self._caught.append(widget_in(data) or data)

    def _clear_if_due(self) -> None:
        if (output := self._destination) not in self._to_clear:
            return
        self._to_clear.remove(output)
        if output:
            output.outputs = ()
        else:
            self._caught[:] = [each for each in self._caught if not isinstance(each, dict | widgets.Widget)]

    def _take_printed(self) -> None:
        text = self._printed.getvalue()
        self._printed.seek(0)
        self._printed.truncate()
        if text.strip():
            self._add({"text/plain": text})

    def _draw_figures(self) -> bool:
        """Matplotlib waits for this event."""
        count = len(self._caught)
        if self._shell:
            self._shell.events.trigger("post_execute")
        return len(self._caught) > count

    @contextmanager
    def _as_publisher(self) -> Iterator[None]:
        if not self._shell:
            yield
            return
        before, self._shell.display_pub = self._shell.display_pub, self
        try:
            yield
        finally:
            self._draw_figures()  # even of a cell that failed, or they would come out with the next
            self._shell.display_pub = before

    @contextmanager
    def _filling_output_widgets(self) -> Iterator[None]:
        """An `Output` is usually filled by the browser, which sees nothing of this run."""

        def enter(output: widgets.Output) -> None:
            self._take_printed()
            self._entered.append(output)

        def leave(output: widgets.Output, _: object, error: BaseException | None, __: object) -> bool:
            self._take_printed()
            self._entered.pop()
            if isinstance(error, Exception):  # as in Jupyter, the widget shows it and the cell goes on
                output.append_stderr(f"{type(error).__name__}: {error}")
            return isinstance(error, Exception)

        usual = widgets.Output.__enter__, widgets.Output.__exit__
        widgets.Output.__enter__, widgets.Output.__exit__ = enter, leave
        try:
            yield
        finally:
            widgets.Output.__enter__, widgets.Output.__exit__ = usual


def widget_in(data: Forms) -> widgets.Widget | None:
    """The open widget that a display names, if any."""
    view = data.get(WIDGET_VIEW)
    found = view and widgets.widget_serialization["from_json"](f"IPY_MODEL_{view['model_id']}", None)
    return found if isinstance(found, widgets.Widget) else None


def _as_sent(content: object) -> object:
    return b64encode(content).decode() if isinstance(content, bytes) else content


def _stands_alone(value: Any) -> bool:
    return isinstance(value, widgets.Widget) or bool(getattr(value, "_repr_html_", str)())
