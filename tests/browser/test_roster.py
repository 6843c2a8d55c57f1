"""A roster from the command line and from a dropped file, to a phone that scans its slip."""

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.checks import button
from tests.browser.classes import OVERHEAR, SMALL_PHONE, check, press, shows, teacher_link
from tests.roster.samples import CANVAS


def saved(teacher, name):
    with teacher.expect_download() as saving:
        press(teacher, name)
    return BeautifulSoup(saving.value.path().read_text("utf-8"), "html.parser")


def test_from_a_roster_to_a_scanned_slip_and_an_erased_student(serve, visit, tmp_path):
    server = serve("class", "--roster", CANVAS)
    teacher = visit(teacher_link(server))
    assert "Read 4 students" in server.output and "Print slips" in server.output
    press(teacher, "Students")
    # Longer than one message to the kernel may be.
    (later := tmp_path / "later.csv").write_text(
        "Student,ID\nAda Lovelace,1001\n" + ("," * 999 + "\n") * 2500 + "Grace Hopper,1005\n"
    )
    with teacher.expect_file_chooser() as choosing:
        press(teacher, "Choose a file")
    choosing.value.set_files(later)
    shows(teacher, "1 is new: 'Grace Hopper'")
    check(teacher)
    press(teacher, "Take the roster")
    teacher.get_by_label("Admit only the roster").check()
    shows(teacher, "Use your personal code")
    code, nickname, *_ = (each.text for each in saved(teacher, "Newcomers’ slips")("dd"))

    phone, asked_for = visit(server.url, SMALL_PHONE, init_script=OVERHEAR), []
    expect(phone.get_by_label("Personal code", exact=True)).to_be_visible()
    check(teacher, phone)
    phone.goto("about:blank")
    phone.on("request", lambda request: asked_for.append(f"{request.url.split('#')[0]} {request.headers}"))
    phone.goto(f"{server.url}#seat={code}")
    shows(phone, "You are in")
    shows(phone, nickname)
    shows(teacher, "1 of 5 here")
    assert phone.url == server.url and code not in "".join(asked_for) + server.output
    assert "Hopper" not in phone.evaluate("window.overheard")

    teacher.get_by_label("Student", exact=True).select_option(label=nickname)
    assert "Grace Hopper" in saved(teacher, "Export").h1.text
    press(teacher, "Erase…", "Erase for good")
    shows(phone, "no longer has your seat")
    phone.goto(f"{server.url}#seat={code}")
    expect(phone.get_by_role("alert")).to_contain_text("No seat in this class has that personal code")
    expect(button(phone, "Join")).to_have_count(0)
