"""Lesson files for the tests."""

import base64
import re
from pathlib import Path

import pytest

from roulette.errors import RouletteError
from roulette.lessons.drafts.text_file import read_lesson

_GUIDE = Path(__file__).parents[3] / "docs" / "teachers" / "lesson-files.md"
EXAMPLE = re.search(r"```text\n(.*?)```", _GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
GIF = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


def lesson_of(parts):
    """The parts begin on line 2."""
    return read_lesson(f"Title: Dice\n{parts}".encode(), "dice.txt")


def refusal_of(parts):
    with pytest.raises(RouletteError) as refusal:
        lesson_of(parts)
    return str(refusal.value)
