import pytest

from roulette.classroom.quizzes import questions
from tests.classroom.quizzes.sitting_class import BANK, SittingClass


@pytest.fixture
def scene(tmp_path, monkeypatch):
    find = questions.find_generator
    monkeypatch.setattr(questions, "find_generator", lambda name: BANK.get(name) or find(name))
    return SittingClass(tmp_path)
