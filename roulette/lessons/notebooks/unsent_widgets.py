"""Widgets that no browser is sent until something that it is shown refers to them.

A page is sent every open widget, shown or not, and ipywidgets has no way to make one that is not open.
So this leans on its private parts. tests/lessons/test_own_widgets.py fails if an upgrade moves them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakValueDictionary

import ipywidgets as widgets
from comm import DummyComm
from ipywidgets.widgets.widget import _instances as open_widgets
from ipywidgets.widgets.widget import comm

from roulette.lessons.notebooks.displays import WIDGET_VIEW

_unsent: WeakValueDictionary[str, widgets.Widget] = WeakValueDictionary()  # by id
_usual_model_id, _usual_forms = widgets.Widget.model_id.fget, widgets.Widget._repr_mimebundle_


@contextmanager
def left_unsent() -> Iterator[list[widgets.Widget]]:
    """Holds back the widgets that are made inside it. They are then in the list, which the caller keeps."""
    widgets.Widget.model_id, widgets.Widget._repr_mimebundle_ = property(_model_id), _forms
    made: list[widgets.Widget] = []
    before, usual, comm.create_comm = set(open_widgets), comm.create_comm, DummyComm
    try:
        yield made
    finally:
        comm.create_comm = usual
        for model_id in [each for each in open_widgets if each not in before]:
            widget = _unsent[model_id] = open_widgets.pop(model_id)
            widget.comm.close()
            widget.comm = None  # it keeps its id
            made.append(widget)


def is_sent(widget: widgets.Widget) -> bool:
    return widget.comm is not None


def send(widget: widgets.Widget) -> None:
    """Opens a widget that was held back. Its state names its parts, and so they are opened first."""
    if _unsent.pop(widget._model_id, None) is None:
        return
    for output in widget.outputs if isinstance(widget, widgets.Output) else ():
        if inner := _unsent.get(output.get("data", {}).get(WIDGET_VIEW, {}).get("model_id")):
            send(inner)
    widget.open()


def _model_id(widget: widgets.Widget) -> Any:
    send(widget)
    return _usual_model_id(widget)


def _forms(widget: widgets.Widget, **options: Any) -> Any:
    send(widget)
    return _usual_forms(widget, **options)
