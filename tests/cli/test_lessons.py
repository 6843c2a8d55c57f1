import pytest
from click.testing import CliRunner

from roulette.cli import main
from roulette.lessons.catalogue import LESSONS
from roulette.server.lesson_hooks import directions
from roulette.server.options import ServerOptions
from roulette.text.notebooks import NOTEBOOKS
from roulette.text.words import Words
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
    for flags in ([], [], ["--seed", 2, "--table", "french"], ["--neutral"]):
        assert lessons(3, "--worksheet", tmp_path, *flags).exit_code == 0
    assert {path.name for path in tmp_path.iterdir()} == {
        f"lesson-3-{version}-{kind}.html"
        for version in ("american-0", "french-2", "american-0-neutral")
        for kind in ("worksheet", "answer-key")
    }


def test_an_edited_worksheet_is_kept(tmp_path):
    edited = tmp_path / "lesson-1-american-0-worksheet.html"
    edited.write_text("mine")
    assert "already there" in lessons(1, "--worksheet", tmp_path).output
    assert list(tmp_path.iterdir()) == [edited] and edited.read_text() == "mine"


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
