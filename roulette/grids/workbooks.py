"""An .xlsx workbook as numbered rows of cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from roulette.errors import RouletteError, refused
from roulette.grids.padded_numbers import digit_formats, with_numbers_as_shown
from roulette.grids.rows import Row
from roulette.text.messages import message

MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 20_000_000
MAX_TEXT = 1_000_000_000

_COLUMN = re.compile(rb"""r(?<=\sr)\s*=\s*["']([A-Za-z]{1,8})[0-9]+["']""")
_ROW = re.compile(rb"""r(?<=\sr)\s*=\s*["'][A-Za-z]*([0-9]{1,10})["']""")
_STRETCH = 1_000_000
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError, OSError, LookupError, ParseError,
    CalamineError,
)  # fmt: skip
_UNREADABLE = message(
    "This is not an .xlsx workbook, or it is damaged or has a password. Save it as .xlsx or CSV."
)


def workbook_sheets(content: bytes, padded_numbers: bool) -> dict[str, Iterator[Row]]:
    """The rows of each visible sheet. A sheet is read when its rows are first asked for."""
    try:
        book = CalamineWorkbook.from_filelike(_unpacked(content, padded_numbers))
    except _DAMAGE:
        raise RouletteError(_UNREADABLE) from None
    return {
        sheet.name: _rows(book, sheet.name)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    }


def _unpacked(content: bytes, padded_numbers: bool) -> io.BytesIO:
    """A copy with no compression, so that the reader meets only bytes that have been measured."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = {
            part.filename: part for part in packed.infolist() if part.filename.endswith((".xml", ".rels"))
        }
        if "xl/workbook.xml" not in parts or any(
            part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts.values()
        ):
            raise RouletteError(_UNREADABLE)
        if (size := sum(part.file_size for part in parts.values())) > MAX_UNPACKED_BYTES:
            raise refused(
                "This workbook unpacks to {size:,.0f} MB, and the limit is {most} MB. Save the sheet as CSV.",
                size=size / 1e6,
                most=MAX_UNPACKED_BYTES // 10**6,
            )
        styles = parts.get("xl/styles.xml") if padded_numbers else None
        formats = digit_formats(packed.read(styles)) if styles else {}
        longest_text = text_cells = 0
        for name, part in parts.items():
            with packed.open(part) as file:
                xml = file.read(part.file_size)
            if name.lower().endswith("sharedstrings.xml"):
                longest_text = max(map(len, xml.split(b"si>")))
            elif b"sheetData" in xml:
                _check_extent(xml)
                text_cells += xml.count(b'"s"') + xml.count(b"'s'")
                # As text, #N/A gets named. As an error, the reader would give a blank.
                xml = with_numbers_as_shown(xml.replace(b' t="e"', b' t="str"'), formats)
            plain.writestr(name, xml)
    # A text is stored once, but each cell that shows it gets a copy.
    if longest_text * text_cells > MAX_TEXT:
        raise refused("This workbook unpacks to too much text. Save the sheet as CSV.")
    copy.seek(0)
    return copy


def _check_extent(xml: bytes) -> None:
    """The reader sets memory aside for the whole rectangle, so one stray cell far away could exhaust it."""
    letters, height = {b"A"}, xml.count(b"row>") // 2
    for start in range(0, len(xml), _STRETCH):
        end = start + _STRETCH + 100  # an overlap, for an address that lies across the join
        letters.update(_COLUMN.findall(xml, start, end))
        height = max([height, *map(int, _ROW.findall(xml, start, end))])
    width = max(
        sum((ord(c) - 64) * 26**i for i, c in enumerate(name.decode().upper()[::-1])) for name in letters
    )
    if width * height > MAX_CELLS:
        raise refused(
            "A sheet spans {height:,} rows and {width:,} columns, and the limit is {most:,} cells. "
            "Copy what you need to a new workbook.",
            height=height,
            width=width,
            most=MAX_CELLS,
        )


def _rows(book: CalamineWorkbook, name: str) -> Iterator[Row]:
    try:
        sheet: CalamineSheet = book.get_sheet_by_name(name)
    except CalamineError:
        raise RouletteError(_UNREADABLE) from None
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # rows come from the top of the sheet, but not from its left edge
    for number, values in enumerate(sheet.iter_rows(), start=1):
        if values.count("") < len(values):
            yield number, margin + [str(value).removesuffix(".0") for value in values]
