"""A teacher names a student, watches the grid, drops homework and downloads the marks."""

import csv
import time
from pathlib import Path

from playwright.sync_api import expect

from roulette.classroom.coursework import Coursework
from roulette.classroom.roster import ClassRoster
from roulette.lessons.answers.values import restored
from roulette.lessons.notebooks.files import locate
from roulette.lessons.notebooks.reading import read_document
from roulette.roster import read_roster
from tests.browser.checks import button
from tests.browser.classes import (
    NO_ARMING,
    OVERHEAR,
    SMALL_PHONE,
    check,
    join,
    lock_in,
    press,
    shows,
    teacher_link,
    turn_to,
)
from tests.classroom.marks.drawn import homework_file, right
from tests.classroom.marks.rosters import roster_file
from tests.classroom.pupils import school_in

# By default the padding makes a few files more than one message to a kernel may hold.
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text, size = 250_000] of files) {
    dataTransfer.items.add(new File([text.padEnd(size)], name));
  }
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def row_of(teacher, name):
    return teacher.locator(".r-marks-grid").get_by_role("row").filter(has_text=name)


def test_real_names_homework_and_the_gradebook(serve, visit, tmp_path):
    server = serve("class", "--lesson", 2, constants=NO_ARMING)
    code = server.printed(r"class code (\w+)")[1]
    teacher = visit(teacher_link(server))
    phone = visit(server.url, SMALL_PHONE, init_script=OVERHEAR)
    projector = visit(f"{server.url}?view=projector&code={code}", init_script=OVERHEAR)
    join(phone, code, "Otter")
    days = [(cookie["expires"] - time.time()) / 86_400 for cookie in phone.context.cookies()]
    assert round(max(days)) == 180
    press(teacher, "Lead from the front")
    shows(teacher, "A bet can win or lose")
    turn_to(teacher, "Exercise 5")
    press(teacher, "Ask the class", "Marks", "Real names")
    teacher.get_by_label("Real name of Otter").fill("Ada Lovelace")
    press(teacher, "Back to the grid")
    expect(row_of(teacher, "Ada Lovelace")).to_contain_text("Otter")
    room = school_in(tmp_path / "data").room()
    key = Coursework(room).lesson("2").key
    places = {question.label: place for place, question in enumerate(key.questions)}
    asked = key.questions[places["Exercise 5"]].shared_version(room.seeds())
    slip, remark = asked.slips[0]
    lock_in(phone, typed := str(restored(slip)))
    expect(row_of(teacher, "Ada Lovelace")).to_contain_text("wrong")
    shows(teacher, f"1 answered “{typed.replace('-', '−')}”. {remark}")
    check(teacher)

    def homework(name, entry):
        entries = {places["Exercise 5"]: entry, places["Explanation 1"]: f"=<i>{name}</i>"}
        file_name, content = homework_file(key, name, entries)
        return file_name, content.decode()

    # Dropped on a fresh console, whose Marks tab has not been opened.
    teacher.reload()
    shows(teacher, "1 of 1 have answered")
    pile = [homework("ada lovelace", right), *(homework(f"Hopper {n}", "777") for n in range(9))]
    teacher.evaluate(DROP, [*pile, ("torn.json", pile[0][1][:40]), ("film.mp4", "x" * 3_000_000)])
    for said in ("Marked 10 files for 2. Expected value.", "torn.json is damaged", "film.mp4 is over 256 kB"):
        shows(teacher, said)
    expect(row_of(teacher, "Ada Lovelace")).to_contain_text("right first time")
    with teacher.expect_file_chooser() as chooser:
        press(teacher, "Choose files")
    chooser.value.set_files({"name": "again.json", "mimeType": "text/plain", "buffer": pile[1][1].encode()})
    shows(teacher, "again.json repeats Hopper-0-Expected-value.json")
    button(teacher.locator(".r-marks-grid"), "Explanation 1").click()
    shows(teacher, "=<i>Hopper 8</i>")
    check(teacher)

    with teacher.expect_download() as download:
        press(teacher, "Download marks")
    with Path(download.value.path()).open(encoding="utf-8-sig") as file:
        ada, *others = csv.DictReader(file)
    expected = {
        "name": "Ada Lovelace",
        "nickname": "Otter",
        "2. Expected value: right": "0",
        "2. Expected value: out of": "1",
        "2. Expected value: Exercise 5": "wrong",
        "2. Expected value: Exercise 5, answer": typed if typed.isdecimal() else f"'{typed}",
        "2. Expected value (homework): right": "1",
        "2. Expected value (homework): Exercise 5": "right first time",
        "2. Expected value (homework): Explanation 1, answer": "'=<i>ada lovelace</i>",
    }
    assert {heading: ada[heading] for heading in expected} == expected
    assert [row["2. Expected value (homework): Exercise 5, answer"] for row in others] == ["777"] * 9

    ClassRoster(room).take(
        read_roster(roster_file(tmp_path, "Name,ID\nLovelace Ada,007123\nGrace Hopper,8\n"))
    )
    button(teacher, "Back to the grid").click()
    button(teacher.locator(".r-marks-grid"), "Hopper 0").click()
    teacher.get_by_label("Whose homework is this?").select_option(label="Grace Hopper")
    check(teacher)
    press(teacher, "Move it to their row")
    with teacher.expect_download() as download:
        press(teacher, "Marks for the gradebook")
    lines = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    assert lines == ["Name,ID,2. Expected value (out of 18)", "Lovelace Ada,007123,1", "Grace Hopper,8,0"]
    shows(teacher, "Left out, as they are not matched to the roster: Hopper 1;")

    press(teacher, "Live")
    expect(button(teacher, "Download marks")).to_have_count(0)
    press(teacher, "Close the question", "Show the spread")
    shows(projector, remark)
    for page in (phone, projector):
        overheard = page.evaluate("overheard")
        assert "expected net" in overheard
        assert "ovelace" not in overheard and "Hopper" not in overheard


def test_drops_at_both_limits_and_a_corrected_file(serve, visit, tmp_path):
    teacher = visit(teacher_link(serve("class", "--lesson", 2)))
    press(teacher, "Marks")
    key = read_document(locate("2")).key
    place = [question.label for question in key.questions].index("Exercise 5")

    def homework(number, entry=None, size=0):
        """Most answer nothing, since it takes seconds to draw the numbers of 2,000."""
        name, content = homework_file(key, f"Student {number}", {place: entry} if entry else {})
        return name, content.decode(), size

    megabytes_20 = [homework(number, size=10_485 + (number < 1520)) for number in range(2000)]
    assert sum(size for _, _, size in megabytes_20) == 20 * 2**20
    for too_much in ([homework(n) for n in range(2001)], [homework(0, size=10_487), *megabytes_20[1:]]):
        teacher.evaluate(DROP, too_much)
        shows(teacher, "Drop at most 2,000 files, or 20 MB, at a time.")
        press(teacher, "Dismiss")
        expect(teacher.get_by_text("Drop at most")).to_have_count(0)
    teacher.evaluate(DROP, megabytes_20)
    shows(teacher, "Marked 2,000 files for 2. Expected value.")
    teacher.evaluate(DROP, [homework(0, right)])
    shows(teacher, "Student 0 has handed in again")
    check(teacher)
    press(teacher, "Replace it")
    expect(row_of(teacher, "Student 0")).to_contain_text("right first time")


def test_a_nickname_is_never_typeset(serve, visit, tmp_path):
    server = serve("class", "--lesson", 2)
    teacher, room = visit(teacher_link(server)), school_in(tmp_path / "data").room()
    names = [r"$$\Huge A$$", r"\(x\) <i>&amp;", r"\begin{a}\end{a}", "$1 or $2", r"\$ `~` @@0@@"]
    for name in names:
        room.join(name, name)
    press(teacher, "Marks", "Real names")
    labels = teacher.locator(".r-real-names label")
    expect(labels).to_have_count(len(names))
    teacher.wait_for_load_state("networkidle")
    press(teacher, "Back to the grid", "Real names")  # by now MathJax has loaded, and sets a formula at once
    expect(labels).to_have_text([f"Real name of {name}" for name in names])
    teacher.get_by_label(names[0]).fill("Ada")
    expect(teacher.locator("mjx-container")).to_have_count(0)
