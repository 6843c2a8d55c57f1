import re

import pytest
from click.testing import CliRunner

from roulette.cli import main
from roulette.lessons.bank.generator import find_generator
from roulette.lessons.catalogue import LESSONS
from roulette.server.lesson_hooks import directions
from roulette.server.options import ServerOptions
from roulette.text.notebooks import NOTEBOOKS
from roulette.text.words import Words
from tests.lessons.reading import write_notebook
from tests.wording_check import casino_words


def lessons(*arguments):
    return CliRunner().invoke(main, ["lessons", *map(str, arguments)], catch_exceptions=False)


def test_it_lists_every_lesson():
    assert all(f"{lesson.number}  {lesson.title}" in lessons().output for lesson in LESSONS)
    assert casino_words(lessons("--neutral").output.replace("roulette lessons", "")) == []


def test_copying_overwrites_nothing(tmp_path):
    folder = tmp_path / "year 11" / "lessons"
    lessons(3, "--copy", folder)
    (mine,) = folder.iterdir()
    mine.write_text("my notes")
    assert f"Kept {mine}" in lessons("--copy", folder).output
    assert mine.read_text() == "my notes"
    assert sorted(path.name for path in folder.iterdir()) == sorted(
        path.name for path in (NOTEBOOKS / "lessons").glob("*.ipynb")
    )


def test_versions_of_a_worksheet_share_a_folder(tmp_path):
    for flags in ([], [], ["--seed", 2, "--table", "french"], ["--neutral"], ["--seed", 2]):
        assert lessons(3, "--worksheet", tmp_path, *flags).exit_code == 0
    assert {path.name for path in tmp_path.iterdir()} == {
        f"lesson-3-{version}-{kind}.html"
        for version in ("american-0", "french-2", "american-0-neutral", "version-2")
        for kind in ("worksheet", "answer-key")
    }


def test_an_edited_worksheet_is_kept(tmp_path):
    edited = tmp_path / "lesson-1-american-0-worksheet.html"
    edited.write_text("mine")
    assert "already there" in lessons(1, "--worksheet", tmp_path).output
    assert list(tmp_path.iterdir()) == [edited] and edited.read_text() == "mine"


@pytest.fixture
def class_set(tmp_path):
    """Runs the command with a roster that has two students of one name."""
    roster = tmp_path / "roster.csv"
    roster.write_text("First name,Last name,ID number\nAda,Lovelace,007\nSam,Lee,008\nSam,Lee,009\n")
    return lambda *arguments: lessons(*arguments, "--roster", roster)


def test_a_class_set_is_two_files_for_each_paper_and_overwrites_nothing(class_set, tmp_path):
    out = tmp_path / "out"
    assert "Read 3 students" in class_set(4, "--worksheet", out, "--unit-test", out).output
    written = {path.name: path.read_text("utf-8") for path in out.iterdir()}
    assert set(written) == {
        f"{paper}-version-0-class-set{ending}.html"
        for paper in ("lesson-4", "unit-test")
        for ending in ("", "-answer-key")
    }
    assert all("Sam Lee (008)" in page and "Sam Lee (009)" in page for page in written.values())
    assert class_set(4, "--worksheet", out).exit_code == 0
    (tmp_path / "roster.csv").write_text("Name\nGrace Hopper\n")
    assert "already there" in class_set(4, "--worksheet", out).output
    assert written == {path.name: path.read_text("utf-8") for path in out.iterdir()}


def test_one_student_is_found_by_name_or_id_and_never_guessed(class_set, tmp_path):
    out = tmp_path / "out"
    assert "could be 2 students" in class_set(4, "--worksheet", out, "--student", "sam lee").output
    assert "No student has the name" in class_set(4, "--worksheet", out, "--student", "Bo").output
    assert not out.exists()
    for typed in ("Lovelace, Ada", "009"):
        class_set(4, "--worksheet", out, "--student", typed)
    assert {path.name for path in out.iterdir()} == {
        f"lesson-4-version-0-{student}-{kind}.html"
        for student in ("ada-lovelace-007", "sam-lee-009")
        for kind in ("worksheet", "answer-key")
    }


@pytest.mark.slow
def test_a_teachers_own_notebook_has_a_class_set(class_set, tmp_path):
    cells = (
        'from roulette.lessons import Lesson\nlesson = Lesson(title="Counts")',
        'lesson.draw("streaks/run-chance")',
    )
    class_set(write_notebook(tmp_path / "mine.ipynb", *cells), "--worksheet", tmp_path)
    assert (tmp_path / "counts-version-0-class-set.html").read_text("utf-8").count("Exercise 1") == 3


def test_the_bank_is_listed_by_the_names_that_a_lesson_draws():
    listed = re.findall(r"(?m)^   (\S+) +((?:[a-z] )+) +(.+)$", lessons("--bank").output)
    assert ("long-run/expected-count", "a b ", "A probability, and an expected frequency") in listed
    assert all(find_generator(name).title == title for name, _, title in listed)
    assert {name.partition("/")[0] for name, _, _ in listed} == {lesson.slug for lesson in LESSONS}
    assert "long-run/" not in lessons(4, "--bank").output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["99"], "no lesson '99'"),
        (["three"], f"numbered 1 to {len(LESSONS)}"),
        (["mine.ipynb"], "mine.ipynb: No such file"),
        (["./file"], "is not a Jupyter notebook"),
        (["3", "--table", "outlast"], "needs a bet on red"),
        (["--worksheet", "out", "--table", "zcasino"], "needs a bet on red"),
        (["3", "--worksheet", "out", "--table", "nonesuch"], "no table 'nonesuch'"),
        (["3", "--worksheet", "file/out"], "Cannot write"),
        (["--unit-test", "out", "--table", "outlast"], "needs a bet on red"),
        (["3", "--unit-test", "out"], "takes no number"),
        (["--copy", "file/out"], "Cannot write"),
        (["3", "--roster", "file"], "needs --worksheet DIR or --unit-test DIR"),
        (["--copy", "out", "--roster", "file"], "needs --worksheet DIR or --unit-test DIR"),
        (["3", "--worksheet", "out", "--student", "Ada"], "needs --roster FILE"),
        (["3", "--worksheet", "out", "--roster", "nonesuch.csv"], "No such file"),
        (["3", "--worksheet", "out", "--roster", "file"], "The roster file was not taken"),
        (["mine.ipynb", "--worksheet", "out"], "mine.ipynb: No such file"),
        (["99", "--bank"], "no lesson '99'"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    result = lessons(*arguments)
    assert result.exit_code == 1 and cause in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@pytest.mark.parametrize(
    ("host", "interfaces", "told"),
    [
        ("127.0.0.1", ["192.0.2.7"], "add --host 0.0.0.0"),
        ("0.0.0.0", ["192.0.2.7"], "Students open http://192.0.2.7:4321/"),
        ("0.0.0.0", [], "on no network"),
    ],
)
def test_the_teacher_is_told_where_students_go(host, interfaces, told, monkeypatch):
    monkeypatch.setattr("roulette.server.options.network_addresses", lambda: interfaces)
    assert told in directions("http://127.0.0.1:4321/", ServerOptions(host, 0), Words())
