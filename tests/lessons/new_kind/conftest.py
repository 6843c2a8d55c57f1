import sys
from pathlib import Path

import pytest

from roulette.lessons import questions
from roulette.lessons.kinds import kinds
from tests.classroom.conftest import _no_waiting  # noqa: F401

collect_ignore = ["added"]  # or the search for doctests would import it for every test


@pytest.fixture(autouse=True)
def _with_the_new_kind(monkeypatch):
    """As if added/interval.py had been put in roulette/lessons/questions/."""
    monkeypatch.setattr(questions, "__path__", [*questions.__path__, str(Path(__file__).with_name("added"))])
    kinds.cache_clear()
    yield
    sys.modules.pop(f"{questions.__name__}.interval", None)
    kinds.cache_clear()
