import io
from datetime import datetime
from fractions import Fraction

import openpyxl
import pytest

from roulette.text import spreadsheet


def sheets(rows):
    return openpyxl.load_workbook(io.BytesIO(spreadsheet.to_xlsx(rows))).worksheets


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    when = datetime(2026, 3, 4, 9, 30)
    (sheet,) = sheets([["=1+1", "00", "1/2", "https://example.org", -5, Fraction(-1, 4), None, when]])
    assert [cell.value for cell in sheet[1]] == [
        "=1+1",
        "00",
        "1/2",
        "https://example.org",
        -5,
        -0.25,
        None,
        when,
    ]
    assert [(cell.data_type, cell.hyperlink) for cell in sheet[1][:4]] == [("s", None)] * 4


@pytest.mark.parametrize(
    "text", ["<r><t>Ada</t></r>", "<r>&</r>", '<r></r></is></c><c r="B1"><f>1+1</f></c><c r="C1"><is><r></r>']
)
def test_text_that_looks_like_the_workbooks_own_xml_stays_text(text):
    (sheet,) = sheets([[text]])
    assert [(cell.data_type, cell.value) for cell in sheet[1]] == [("s", text)]


def test_rows_past_a_sheets_limit_go_on_to_the_next(monkeypatch):
    monkeypatch.setattr(spreadsheet, "SHEET_ROWS", 2)
    assert [list(sheet.values) for sheet in sheets([[1], [2], [3]])] == [[(1,), (2,)], [(3,)]]


def test_text_for_another_program_is_left_as_it_is_unless_it_would_run():
    cells = map(spreadsheet.Verbatim, ["007123", "1e5", "-", "-, Sukarno", "=A1", "-1+1", "-,;=A1"])
    written = spreadsheet.to_csv([cells], byte_order_mark=False).decode()
    assert written == """007123,1e5,-,"-, Sukarno",'=A1,'-1+1,"'-,;'=A1"\r\n"""
