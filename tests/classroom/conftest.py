import os
from unittest.mock import patch

import ipywidgets
import pytest

from roulette.classroom import demo, library
from roulette.classroom.activities.one_wheel import model
from roulette.classroom.pages import controls
from roulette.classroom.phone import sync
from roulette.lessons.document import Document
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.notebooks.files import is_lesson_file
from roulette.lessons.notebooks.reading import read_document


def _read_here(path, settings):
    """In place of another process, which would take a second for each test. Its widgets go, as they would."""
    if is_lesson_file(path):
        return read_document(path, settings)
    before = set(ipywidgets.widgets.widget._instances)
    try:
        with patch.dict(os.environ, settings.to_environment()):
            return Document.from_json(build_document(path).to_json())
    finally:
        for name, widget in list(ipywidgets.widgets.widget._instances.items()):
            if name not in before:
                widget.close()


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(demo, "READINESS", 1)
    monkeypatch.setattr(model, "DOUBLE_CLICK_SECONDS", 0)
    monkeypatch.setattr(controls, "ARMING_SECONDS", 0)
    monkeypatch.setattr(sync, "CHORES_SECONDS", 0)
    monkeypatch.setattr(library, "read_document", _read_here)
    yield
    ipywidgets.Widget.close_all()
