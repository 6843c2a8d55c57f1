import re

import pytest

from roulette.classroom import library
from roulette.classroom.library import LessonFile
from roulette.classroom.marks.file_drop import FileDrop
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.markbook import Markbook
from roulette.lessons.document import Document
from roulette.text.words import Words
from tests.classroom.marks.console import click, marks_tab, markup, said, send
from tests.classroom.marks.lesson import KEY, answer, handed_in, sheets, worked
from tests.classroom.marks.rosters import CANVAS, load
from tests.classroom.pupils import Handset, class_of, school_in
from tests.classroom.screens import contents, control, open_page, tree
from tests.text.pseudo import english_words
from tests.wording_check import casino_words


def test_the_grid_follows_the_class_and_says_each_standing_in_words(tmp_path):
    book, (seat,) = worked(tmp_path, {"half": ("2",)})
    console = marks_tab(tmp_path)
    assert "Student 0 0 of 1 · not tried ✗ wrong · not tried" in said(console)
    assert "1 answered “2”. Ανάποδα." in said(console)
    answer(book.room, seat, half=("1/2",))
    assert "Student 0 1 of 1 · not tried ↻ right later" in said(console)


def test_writing_is_read_in_full_by_question_or_by_student_and_stays_text(tmp_path):
    essay = '"><b>' + "long " * 300 + "end"
    book, (seat,) = worked(tmp_path, {"why": (essay,)})
    book.give_real_name(seat, '"><b>ada')
    console = marks_tab(tmp_path)
    assert "<b>" not in markup(console)
    click(console, "why")
    assert essay in said(console) and "<b>" not in markup(console)
    control(console, "Back to the grid").click()
    console._built["Marks"].turn_to()._open('name "><b>ada')
    assert essay in said(console) and "<b>" not in markup(console)


def test_real_names_reach_no_page_but_the_marks_tab(tmp_path):
    book, (seat,) = worked(tmp_path, {"half": ("2",)})
    console = marks_tab(tmp_path)
    control(console, "Real names").click()
    control(console, "Real name of Student 0").value = "Ada Lovelace"
    send(console, handed_in("Grace Hopper", half=("2",)))
    assert book.real_names() == {seat: "Ada Lovelace"}
    assert "Ada Lovelace" in contents(console) and "Grace Hopper" in contents(console)
    mirrored = open_page(tmp_path, "teacher")
    for tab in mirrored._pages.keys() - {"Marks"}:
        mirrored.turn_to(tab)
    for page in (mirrored, open_page(tmp_path, "projector"), Handset(tmp_path)):
        assert "Student 0" in contents(page)
        assert not re.search("Lovelace|Hopper", contents(page))


def test_giving_two_nicknames_one_name_is_never_silent(tmp_path):
    worked(tmp_path, {}, {})
    console = marks_tab(tmp_path)
    control(console, "Real names").click()
    for number in range(2):
        control(console, f"Real name of Student {number}").value = "Sam"
    assert "Student 0 + Student 1 count as one student, Sam." in said(console)


def test_a_refused_name_does_not_pass_for_saved_once_its_alert_has_gone(tmp_path):
    book, seats = worked(tmp_path, {}, {})
    console = marks_tab(tmp_path)
    control(console, "Real names").click()
    control(console, "Real name of Student 0").value = "x" * 61
    assert "at most 60" in console.alert.text
    control(console, "Real name of Student 1").value = " Bo "
    control(console, "Real name of Student 0 (not saved)").value = "Ada"
    assert "not saved" not in said(console)
    assert book.real_names() == dict(zip(seats, ("Ada", "Bo"), strict=True))


def test_a_crowd_is_sent_a_page_at_a_time_and_counted_in_full(tmp_path):
    book, _ = worked(tmp_path)
    book.room.seat_demo_students(120)
    with book.room.database.writing():
        for seat in book.room.seats():
            answer(book.room, seat.id, half=("2",))
    console = marks_tab(tmp_path)
    for _ in range(5):
        control(console, "Next students").click()
    assert re.findall(r"Demo (\d+) 0 of", said(console)) == [str(number) for number in range(101, 121)]
    assert "Marks of a rehearsal" in said(console) and "120 answered “2”" in said(console)
    control(console, "Find a student").value = "DEMO 12"
    assert re.findall(r"Demo (\d+) 0 of", said(console)) == ["12", "120"]


def test_a_drop_in_batches_names_each_bad_file_and_marks_the_rest(tmp_path):
    worked(tmp_path)
    console = open_page(tmp_path, "teacher")
    ada = handed_in("Ada", half=("0.5",))
    send(console, handed_in("Abandoned"), last=False)
    send(console, ("<b>.json", b"{"), ada, ("photo.jpg", bytes(300_000)), last=False)
    send(
        console,
        ("again.json", ada[1]),
        handed_in("Bo"),
        handed_in("Cy", "3"),
        ("all.zip", b"PK"),
        first=False,
    )
    shown = said(console)
    assert "Marked 2 files for Μισά." in shown and "Ada 1 of 2" in shown and "Abandoned" not in shown
    for problem in (
        "<b>.json is damaged",
        "photo.jpg is over",
        "again.json repeats",
        "Cy-3.json is for another",
    ):
        assert problem in shown
    assert "all.zip is an archive" in shown and "practice and not an exam" in shown
    assert "<b>.json" not in contents(console)
    send(console, handed_in("Di", "3"))
    assert "No file was marked. Di-3.json is for another lesson" in said(console)


@pytest.mark.parametrize(("count", "size"), [(2000, 1), (80, 256 * 1024)], ids=["2,000 files", "20 MB"])
@pytest.mark.parametrize("extra", [0, 1])
def test_a_drop_is_read_up_to_its_limits_and_refused_whole_past_them(count, size, extra):
    piles = []
    receiver = FileDrop(piles.append)
    send(receiver, *[("a", b"x" * size)] * count, last=False)
    send(receiver, *[("b", b"x")] * extra, first=False)
    ((_, problems),) = piles
    refusal = ["Drop at most 2,000 files, or 20 MB, at a time."]
    assert problems == (refusal if extra else ["a is damaged, or was not saved by Hand in."] * count)


def test_a_drop_that_is_cut_off_says_so_and_the_next_is_marked(tmp_path):
    worked(tmp_path)
    console = open_page(tmp_path, "teacher")
    send(console, handed_in("Ada"), last=False)
    receiver = next(widget for widget in tree(console) if isinstance(widget, FileDrop))
    receiver._handle_custom_msg({"cut_off": True}, [])
    assert "No file was marked. The files did not all arrive." in said(console)
    send(console, handed_in("Bo"))
    assert "Marked 1 file" in said(console)


def test_a_corrected_file_is_offered_in_place_of_the_first_even_after_a_reload(tmp_path):
    book, _ = worked(tmp_path)
    console = open_page(tmp_path, "teacher")
    names = ("Ada", "Bo", "Cy", "Di")
    send(console, *(handed_in(name, half=("2",)) for name in names))
    send(console, *(handed_in(name, half=("0.5",)) for name in names), handed_in("Di", pick=("0",)))
    assert "The marked file has 0 of 2, and Ada-Μισά.json would have 1 of 2." in said(console)
    console = marks_tab(tmp_path)
    for name in ("Replace it", "Keep the first"):
        control(console, name).click()
    assert "3 files are waiting" in said(console)
    control(console, "Replace them all").click()
    (sheet,) = sheets(book)
    assert list(map(sheet.right, sheet.rows)) == [1, 0, 1, 0] and "handed in again" not in said(console)


@pytest.mark.parametrize("named", [True, False])
def test_only_the_command_line_names_a_notebook_to_run(tmp_path, monkeypatch, named):
    run, document = [], Document(KEY.lesson, KEY.title, KEY.questions)
    monkeypatch.setattr(library, "read_document", lambda path, _: run.append(path.name) or document)
    mine = LessonFile(KEY.lesson, KEY.title, "", "mine.ipynb", None)
    console = open_page(tmp_path, "teacher", lesson=mine if named else None)
    send(console, handed_in("Ada"), handed_in("Bo", "other.ipynb"), handed_in("Cy", "other.ipynb"))
    assert run == ["mine.ipynb"] * named
    assert ("Marked 1 file" in said(console)) == named
    assert "start the class with --lesson" in said(console)


def test_homework_is_removed_only_after_a_question(tmp_path):
    book, _ = worked(tmp_path)
    console = open_page(tmp_path, "teacher")
    send(console, handed_in("Ada", half=("2",)), handed_in("Bo"), handed_in("Cy"))
    click(console, "name bo")
    for name in ("Remove this homework…", "Yes, remove it", "Remove all this homework…"):
        control(console, name).click()
    assert [student.name for student in sheets(book)[0].rows] == ["Ada", "Cy"]
    control(console, "Yes, remove it").click()
    assert [sheet.homework for sheet in sheets(book)] == [False]


def test_the_console_names_who_is_left_out_of_the_gradebook_and_takes_a_stray_files_owner(tmp_path):
    book, _ = worked(tmp_path)
    console = marks_tab(tmp_path)
    control(console, "Marks for the gradebook").click()
    assert "no roster" in console.alert.text
    _, zoe, _ = load(book, CANVAS)
    send(console, handed_in("007123", half=("2",)), handed_in("Zoe Itoh", half=("0.5",)))
    assert "“Zoe Itoh”, which is not on the roster" in said(console)
    control(console, "Marks for the gradebook").click()
    assert "Left out, as they are not matched to the roster: Zoe Itoh." in said(console)
    click(console, "name zoe itoh")
    control(console, "Whose homework is this?").value = zoe
    for name in ("Move it to their row", "Marks for the gradebook"):
        control(console, name).click()
    assert "Itoh" not in said(console) and "Μισά is out of 2. Students with a score: 2 of 3." in said(console)


def test_another_class_shows_nothing_of_this_one(tmp_path):
    book, (seat,) = worked(tmp_path, {"half": ("2",)})
    book.give_real_name(seat, "Ada Lovelace")
    console = marks_tab(tmp_path)
    send(console, ("Hopper.json", b""))
    console.turn_to("Classes")
    control(console, "Name").value = "Period <1>"
    for name in ("Save the name", "Start a new class"):
        control(console, name).click()
    assert "Period" not in console.brand.value
    console.turn_to("Marks")
    assert not re.search("Lovelace|Hopper|Ανάποδα", contents(console))
    school_in(tmp_path).reopen(book.room.id)
    assert "Ada Lovelace" in said(console) and "Period &lt;1&gt;" in console.brand.value


def every_view(folder, **options):
    class_of(folder, 0)
    console = marks_tab(folder, **options)
    yield said(console)
    book, seats = worked(folder, {"half": ("2",), "why": ("Ω",)}, {"half": ("-0.5", "0.5")}, {})
    for seat in seats[1:]:
        book.give_real_name(seat, "Ω")
    for opened in ("half", "why", "guess", "seat 1", "names", ""):
        console._built[console.words("Marks")].turn_to()._open(opened)
        yield said(console)
    send(console, ("ψ", handed_in("Ω", half=("3",))[1]), ("δ", handed_in("Ω", half=("4",))[1]))
    send(console, ("λ", handed_in("Ω", half=("2",))[1]), ("β", b""), ("ξ", handed_in("Ω", "3")[1]))
    yield said(console)
    load(book, "Name\nΩ\n")
    send(console, ("φ", handed_in("Ψ", half=("2",))[1]))
    for opened in ("", "name ψ"):
        control(console, console.words("Marks for the gradebook")).click()
        console._built[console.words("Marks")].turn_to()._open(opened)
        yield re.sub(r"class-\S+", "", said(console))


def test_no_text_bypasses_the_catalogue(tmp_path, pseudo_locale):
    theirs = ("Student", "http", "host", school_in(tmp_path).open_class().code)
    assert Words()("Marks") != "Marks"
    assert [word for view in every_view(tmp_path) for word in english_words(view, "0.5", *theirs)] == []


def test_every_view_is_neutral(tmp_path):
    assert [word for view in every_view(tmp_path, neutral=True) for word in casino_words(view)] == []
    book = Markbook(school_in(tmp_path).room())
    assert casino_words(str(gradebook_rows(sheets(book), Words(neutral=True)))) == []
