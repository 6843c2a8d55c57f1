"""Workbooks written by openpyxl."""

import datetime
import io
import random
import sys
import zipfile

import openpyxl
import pytest

from roulette import RouletteError, Rules
from roulette.grids import workbooks as spin_workbooks
from roulette.wheel_tests.reading.layout import Ambiguous
from tests.wheel_tests.reading.parsing import parse_spins

AMERICAN = Rules.load("american")
SPINS = ["17", "00", "0", *random.Random(1).choices(AMERICAN.pockets, k=57)]
CELLS = [pocket if pocket == "00" else int(pocket) for pocket in SPINS]


def workbook(corner=(1, 1), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row, cells in enumerate(rows, start=corner[0]):
            for column, value in enumerate(cells, start=corner[1]):
                sheet.cell(row, column, value)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def rewritten(content, part, change):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(part) else old.read(name))
    return copy.getvalue()


def log(cells=CELLS):
    noon = datetime.datetime(2026, 3, 12, 12)
    return [
        ["Class 4B"],
        [],
        ["Spin", "When", "Result"],
        *([n, noon, c] for n, c in enumerate(cells, start=1)),
    ]


@pytest.mark.parametrize("corner", [(1, 1), (4, 3)])
def test_a_column_among_others(corner):
    content = workbook(corner, Notes=[["Spun by hand"]], Log=log(), Empty=[], Hidden=[[1], [2]])
    assert list(parse_spins(content, AMERICAN)) == SPINS
    assert list(parse_spins(content, AMERICAN, column=corner[1] + 2)) == SPINS


def test_a_grid_and_a_tally():
    assert list(parse_spins(workbook(A=[CELLS[i : i + 10] for i in range(0, 60, 10)]), AMERICAN)) == SPINS
    tally = workbook(A=[["Pocket", "Count"], [0, 4], ["00", 1500], [17.0, 2]])
    assert parse_spins(tally, AMERICAN).counts == {"0": 4, "00": 1500, "17": 2}


@pytest.mark.parametrize("bad", [37, 17.5, True, datetime.date(2026, 3, 12)])
def test_a_bad_cell_is_named_with_its_row(bad):
    with pytest.raises(RouletteError, match=r"Row 66 of sheet 'Log': .* is not on this wheel"):
        parse_spins(workbook((3, 2), Log=log([*CELLS, bad])), AMERICAN)


def test_a_cell_that_shows_an_error_is_not_dropped():
    with pytest.raises(RouletteError, match="Row 64 of sheet 'Log': '#N/A'"):
        parse_spins(workbook(Log=log([*CELLS, "#N/A"])), AMERICAN)


def test_several_sheets_of_spins():
    content = workbook(Monday=log(), Tuesday=log(CELLS[:20]))
    with pytest.raises(Ambiguous, match=r"'Monday', 'Tuesday'.*sheet="):
        parse_spins(content, AMERICAN)
    assert list(parse_spins(content, AMERICAN, sheet="tuesday")) == SPINS[:20]
    with pytest.raises(RouletteError, match=r"no sheet 'Friday'.*'Monday'"):
        parse_spins(content, AMERICAN, sheet="Friday")


def test_a_workbook_that_unpacks_to_too_much(monkeypatch):
    monkeypatch.setattr(spin_workbooks, "MAX_UNPACKED_BYTES", 2_000_000)
    content = rewritten(workbook(Log=log()), "sheet1.xml", lambda xml: xml + b" " * 3_000_000)
    assert len(content) < 20_000
    with pytest.raises(RouletteError, match="unpacks to 3 MB"):
        parse_spins(content, AMERICAN)


def test_a_stray_cell_in_the_far_corner():
    content = rewritten(
        workbook(A=[[1], [2]]), "sheet1.xml", lambda xml: xml.replace(b'"A2"', b'"XFD1048576"')
    )
    with pytest.raises(RouletteError, match="1,048,576 rows and 16,384 columns"):
        parse_spins(content, AMERICAN)


def test_a_long_text_in_very_many_cells(monkeypatch):
    monkeypatch.setattr(spin_workbooks, "MAX_TEXT", 1_000_000)

    def shared(text):
        """Excel keeps each text once, in a part of its own. openpyxl does not."""
        rows = workbook(A=[[0]] * 100)
        content = io.BytesIO(rewritten(rows, "sheet1.xml", lambda xml: xml.replace(b't="n"', b't="s"')))
        with zipfile.ZipFile(content, "a") as file:
            file.writestr("xl/sharedStrings.xml", f"<sst><si><t>{text}</t></si></sst>")
        return content.getvalue()

    assert parse_spins(shared("red"), AMERICAN).counts == {"red": 100}
    with pytest.raises(RouletteError, match="too much text"):
        parse_spins(shared("x" * 30_000), AMERICAN)


def test_other_formats_are_refused():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("content.xml", "<document/>")
    for content in (archive.getvalue(), workbook(Log=log())[:2000], b"\xd0\xcf\x11\xe0" + bytes(600)):
        with pytest.raises(RouletteError, match=r"not an \.xlsx workbook"):
            parse_spins(content, AMERICAN)


def test_damage_anywhere_gives_spins_or_a_refusal():
    content, generator = workbook(Log=log()), random.Random(1)

    def damaged(data):
        at = generator.randrange(len(data))
        return data[:at] + bytes([generator.choice(b'09AZ<>"/ \xff')]) + data[at + 1 :]

    refusals = 0
    for part in [None, "sheet1.xml", "workbook.xml", "styles.xml"] * 100:
        try:
            parse_spins(rewritten(content, part, damaged) if part else damaged(content), AMERICAN)
        except RouletteError:
            refusals += 1
    assert refusals > 50


def test_a_computer_without_the_reader_is_told_what_to_do(monkeypatch):
    monkeypatch.setitem(sys.modules, spin_workbooks.__name__, None)
    with pytest.raises(RouletteError, match="Save the sheet as CSV"):
        parse_spins(b"PK\x03\x04", Rules.load("european"))
