"""A workbook's whole numbers as formats such as 000000 show them. The workbook's reader ignores formats."""

import re
from collections.abc import Mapping
from xml.etree import ElementTree

# A format's pieces: a digit, or text in quotes, after a backslash, or of the kinds that need neither.
_PIECE = re.compile(r'([0#])|"([^"]*)"|\\(.)|([-/ ()])')
_WHOLE_NUMBER_CELL = re.compile(
    rb"<c\s([^<>]{0,200})(?<!/)>(?:<f\b[^<>]*/>|<f\b[^<>]*>[^<]*</f>)?<v>(\d{1,20})(?:\.0)?</v>"
)
_STYLE, _TYPE = re.compile(rb'\bs="(\d{1,9})"'), re.compile(rb'\bt="(\w+)"')
_LONGEST_FORMAT = 60


def digit_formats(styles_xml: bytes) -> dict[int, str]:
    """The formats that only lay out a whole number's digits, by the number of the style that has them."""
    styles = ElementTree.fromstring(styles_xml)
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
    used = (codes.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/*"))
    return {
        style: code
        for style, code in enumerate(used)
        if len(code) <= _LONGEST_FORMAT and not _PIECE.sub("", code) and "0" in code
    }


def with_numbers_as_shown(sheet_xml: bytes, formats: Mapping[int, str]) -> bytes:
    """A sheet in which the cells that have one of `formats` hold text."""

    def as_text(cell: re.Match[bytes]) -> bytes:
        style, kind = _STYLE.search(cell[1]), _TYPE.search(cell[1])
        if not style or int(style[1]) not in formats or (kind and kind[1] != b"n"):
            return cell[0]
        text = shown(cell[2].decode(), formats[int(style[1])]).replace("&", "&amp;").replace("<", "&lt;")
        return b'<c %s t="str"><v>%s</v>' % (_TYPE.sub(b"", cell[1]), text.encode())

    return _WHOLE_NUMBER_CELL.sub(as_text, sheet_xml) if formats else sheet_xml


def shown(digits: str, code: str) -> str:
    r"""A whole number in a format. Its places fill from the right, and the first takes what is left over.

    >>> shown("7123", "000000"), shown("7123", r'"S"00\-000'), shown("7123", "00")
    ('007123', 'S07-123', '7123')
    """
    pieces = _PIECE.findall(code)
    first_place = next((place for place, piece in enumerate(pieces) if piece[0]), 0)
    text = ""
    for place, (digit, *literal) in reversed(list(enumerate(pieces))):
        if digit:
            taken = digits if place == first_place else digits[-1:]
            digits = digits.removesuffix(taken)
            text = (taken or digit.strip("#")) + text
        else:
            text = "".join(literal) + text
    return text
