"""The commands take a lesson file wherever they take a notebook."""

import subprocess

import pytest
from click.testing import CliRunner

from roulette.cli import main
from roulette.errors import RouletteError
from roulette.lessons.hand_in import hand_in_file
from roulette.lessons.notebooks.reading import read_document
from roulette.lessons.questions.attempts import Attempts
from roulette.server.served_lesson import ServedLesson
from roulette.settings import Settings
from tests.lessons.drafts.files import EXAMPLE


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def dice(tmp_path, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("A lesson file is never run."))
    path = tmp_path / "Dice.TXT"
    path.write_text(EXAMPLE, encoding="utf-8")
    return path


def handed_in(lesson_file, entry):
    key = read_document(lesson_file).key
    number = [question for question in key.questions if question.kind == "number"][-1]
    path = lesson_file.with_name("ada.json")
    path.write_text(hand_in_file(key, "Ada", {number.id: Attempts((entry,))}).text, encoding="utf-8")
    return path


def test_its_worksheet_and_class_set_have_its_questions(dice, tmp_path):
    (roster := tmp_path / "roster.csv").write_text("name\nAda Byron\nAlan Turing\n")
    for folder, more, copies in (("one", (), 1), ("set", ("--roster", roster), 2)):
        assert run("lessons", dice, "--worksheet", tmp_path / folder, *more).exit_code == 0
        pages = [path.read_text(encoding="utf-8") for path in (tmp_path / folder).iterdir()]
        assert max(page.count("at least one six") for page in pages) == copies
        assert any("671/1296" in page for page in pages)


def test_it_marks_its_homework(dice):
    right, wrong = (run("marks", handed_in(dice, entry), "--lesson", dice) for entry in ("0.52", "4/6"))
    assert " 1/" in next(line for line in right.output.splitlines() if "Ada" in line).replace(" of ", "/")
    assert " 0/" in next(line for line in wrong.output.splitlines() if "Ada" in line).replace(" of ", "/")


def test_a_fault_is_named_with_its_line(dice, tmp_path):
    dice.write_text(EXAMPLE.replace("* 7", "- 7"), encoding="utf-8")
    result = run("lessons", dice, "--worksheet", tmp_path)
    assert result.exit_code and "Line 10 of Dice.TXT: Put * before the right option." in result.output


def test_quick_questions_alone_are_not_served(dice):
    dice.write_text("Title: Starters\n[Quick question]\nWhy?")
    with pytest.raises(RouletteError, match="nothing to show"):
        ServedLesson(dice, Settings())


@pytest.mark.slow
def test_homework_from_a_changed_copy_is_not_marked_by_our_key(tmp_path):
    assert run("lessons", 2, "--copy-text", tmp_path).exit_code == 0
    copy = tmp_path / "2-expected-value.txt"
    with copy.open("a", encoding="utf-8") as file:
        file.write("[Number]\nHow many faces has a die?\nAnswer: 6\n")
    homework = handed_in(copy, "6")
    by_ours, by_the_copy = run("marks", homework), run("marks", homework, "--lesson", copy)
    assert by_ours.exit_code and "copy of this lesson" in by_ours.output
    assert by_the_copy.exit_code == 0 and "Ada" in by_the_copy.output
