from click.testing import CliRunner

from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.roster import ClassRoster
from roulette.cli import main
from roulette.roster import read_roster
from roulette.ui.kit.download import Download
from tests.classroom.pupils import class_of
from tests.classroom.screens import control, open_page, tree, wording
from tests.lessons.paper.reading import said, soup


def lesson_4(folder):
    teacher = open_page(folder, "teacher")
    for label in ("Lessons", "4. Streaks"):
        control(teacher, label).click()
    return teacher


def download(page, label):
    buttons = (each for each in tree(page) if isinstance(each, Download))
    return next(each for each in buttons if each.children[0].description == label)._make()


def test_without_names_it_says_what_to_do_and_then_uses_the_real_names(tmp_path):
    room, seats = class_of(tmp_path, 4)
    teacher = lesson_4(tmp_path)
    assert "Load a roster" in wording(teacher)
    assert download(teacher, "Class set") is None and "Load a roster" in teacher.alert.text
    for seat, name in zip(seats, ("Zoe Hall", "Ada Lovelace", "ada lovelace"), strict=False):
        Markbook(room).give_real_name(seat, name)
    teacher.look()
    _, papers = download(teacher, "Class set")
    assert said(soup(papers).select(".name b")) == ["Ada Lovelace", "Zoe Hall"]
    assert "each of 2 students. 1 more has no real name" in wording(teacher)


def test_with_a_roster_it_prints_what_the_command_does(tmp_path):
    roster, out = tmp_path / "roster.csv", tmp_path / "out"
    roster.write_text("First name,Last name,ID number\nSam,Lee,008\nSam,Lee,009\n")
    room, _ = class_of(tmp_path, 1)
    teacher = lesson_4(tmp_path)
    ClassRoster(room).take(read_roster(roster))
    teacher.look()
    control(teacher, "Version").value = "7"
    files = {}
    for whose, flags in ((" ", []), ("009", ["--student", "009"])):
        control(teacher, "Only for").value = whose
        files |= dict(download(teacher, label) for label in ("Class set", "Key to the class set"))
        arguments = ["lessons", "4", "--worksheet", str(out), "--roster", str(roster), "--seed", "7", *flags]
        CliRunner().invoke(main, arguments)
    assert len(files) == 4 and files == {path.name: path.read_bytes() for path in out.iterdir()}
    assert "Lee" not in wording(teacher)  # the tab may be on the projector
    control(teacher, "Only for").value = "sam lee"
    assert download(teacher, "Class set") is None and "could be 2 students" in teacher.alert.text
