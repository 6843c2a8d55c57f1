"""Rows as a CSV file or as an Excel workbook, with text left as text."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from functools import lru_cache

Rows = Iterable[Iterable[object]]
SHEET_ROWS = 2**20  # the most that Excel holds on one sheet

# Where a cell would start as a formula. Some locales also split cells at semicolons.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
# Text that Excel would turn into another number or a date: 00, 1/2, 1e5. It leaves 17 as 17.
_NUMERIC = re.compile(r"(?!(?:0|[1-9]\d{0,10})\Z)\d[\d .,:/%eE+-]*")
# A dash that stands for nothing, as in "-" or in the name "-, Sukarno". It cannot begin a formula.
_LONE_DASH = re.compile(r"\A\s*-+(?=,|\s*\Z)")


class Verbatim(str):
    """Text for another program, such as the id 007123. It gets an apostrophe only if it `would_run`."""


def would_run(text: str) -> bool:
    """Whether a spreadsheet that opens a CSV file would take some of this cell for a formula.

    >>> [would_run(text) for text in ("=A1", "Ada;@A1", "007123", "-", "-, Sukarno")]
    [True, True, False, False, False]
    """
    return bool(_FORMULA.search(_LONE_DASH.sub("x", text)))


def to_csv(rows: Rows, byte_order_mark: bool = True) -> bytes:
    r"""A CSV file in UTF-8, which Excel reads as such only after a `byte_order_mark`.

    Text that it would alter gets an apostrophe in front.

    >>> to_csv([["=1+1", "00", "17", -5, Fraction(-1, 19), None]])
    b"\xef\xbb\xbf'=1+1,'00,17,-5,-0.052632,\r\n"
    """
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig" if byte_order_mark else "utf-8", errors="replace")


def to_xlsx(rows: Rows) -> bytes:
    """A workbook, for Excel where a decimal has a comma, which opens a CSV file as one column."""
    import xlsxwriter

    file = io.BytesIO()
    settings = {"constant_memory": True, "nan_inf_to_errors": True, "default_date_format": "yyyy-mm-dd hh:mm"}
    with xlsxwriter.Workbook(file, settings) as book:
        for number, row in enumerate(rows):
            if not (line := number % SHEET_ROWS):
                sheet = book.add_worksheet()
                sheet.set_column(0, 63, 16)
            for column, value in enumerate(row):
                # `write` would take some text for a formula or a link.
                write = sheet.write_string if isinstance(value, str) else sheet.write
                write(line, column, value)
    return file.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return value if isinstance(value, Verbatim) and not would_run(value) else _kept_as_text(value)
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    return round(float(value), 6) if isinstance(value, Fraction) else value


@lru_cache(maxsize=1024)  # most cells repeat one above them
def _kept_as_text(text: str) -> str:
    return f"'{text}" if _NUMERIC.fullmatch(text) else _FORMULA.sub("'", text)
