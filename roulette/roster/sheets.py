"""`Sheet`: the rows of a roster's file or of pasted text, before anything is known of its columns."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from os import PathLike

from roulette.errors import RouletteError, quoted, refused
from roulette.grids.files import read_file, sheets_or_text
from roulette.grids.rows import SEPARATORS, Row, delimited
from roulette.roster.headings import count_known, looks_like_id
from roulette.roster.students import MAX_STUDENTS
from roulette.text.messages import Message, message

MAX_BYTES = 5_000_000
MOST_TITLE_ROWS = 30
_MOST_ROWS = 2 * MAX_STUDENTS  # with room for those that are not students
_MOST_COLUMNS = 1000
_OTHER_FORMATS = re.compile(r"\s*(%PDF|[{\[]\s*[\"{\[\\]|<[!?a-zA-Z])")
# As word processors and notes put them on the clipboard.
_LINE_BREAKS = str.maketrans(dict.fromkeys("\v\f\u2028\u2029", "\n"))
_LIST_MARK = re.compile(r"(\d{1,4}[.)]\s*|\d{1,3}\s+|[-*•–]\s+)(?=\D)")
# What keeps a spreadsheet from taking 007123 for a number, and what one adds to 7123.
_SPREADSHEET_MARKS = re.compile(r"""'(\d.*)|="(.*)"|(\d+)\.0""")


@dataclass(frozen=True)
class Sheet:
    """The rows that have something in them, with the spaces around each cell taken off."""

    rows: list[Row]
    name: str = ""  # in a workbook
    separator: str = ""  # in text

    def place(self, number: int) -> Message:
        """A row's place, as a sentence gives it."""
        return (
            message("row {number:,}", number=number)
            if self.name
            else message("line {number:,}", number=number)
        )

    @property
    def has_known_headings(self) -> bool:
        return any(count_known(cells) for _, cells in self.rows[:MOST_TITLE_ROWS])


def file_sheets(path: str | PathLike[str]) -> list[Sheet]:
    return sheets_of(read_file(path, MAX_BYTES, check_size))


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise refused(
            "That is too big for a roster: the limit is {most} MB. "
            "Delete the columns of marks, and save it again.",
            most=MAX_BYTES // 10**6,
        )


def sheets_of(content: bytes) -> list[Sheet]:
    """The sheets that could be the roster: those with known headings, or else all that are not empty."""
    check_size(len(content))
    found = sheets_or_text(content, padded_numbers=True)
    if isinstance(found, str):
        sheets = [_text_sheet(found)]
    else:
        sheets = [Sheet(_tidied(rows), name) for name, rows in found.items()]
    if not (filled := [sheet for sheet in sheets if sheet.rows]):
        raise refused("There are no names to read.")
    return [sheet for sheet in filled if sheet.has_known_headings] or filled


def too_many_students() -> RouletteError:
    return refused("A roster may have at most {most:,} students.", most=MAX_STUDENTS)


def _text_sheet(text: str) -> Sheet:
    if _OTHER_FORMATS.match(text):
        raise refused("This is not a list of names, a CSV file or an .xlsx workbook. Save it as CSV (UTF-8).")
    lines = list(enumerate(io.StringIO(text.translate(_LINE_BREAKS), newline=None), start=1))
    head = list(islice((line.strip(" \n") for _, line in lines if line.strip()), MOST_TITLE_ROWS))
    if not (separator := _separator(head)):
        return Sheet(_listed_names(_tidied((number, [_unquoted(line)]) for number, line in lines)))
    if separator == " ":
        return Sheet(_tidied((number, _cells(line, " ")) for number, line in lines))
    return Sheet(_tidied(delimited(lines, separator)), separator=separator)


def _separator(lines: list[str]) -> str:
    """The one that shows most known headings, or else is in most lines. A space stands for several."""
    known = {each: max([0, *(_headings_in(line, each) for line in lines)]) for each in (*SEPARATORS, " ")}
    if max(known.values()):
        return max(known, key=known.__getitem__)
    for separator in SEPARATORS:
        split = [line for line in lines if len(_cells(line, separator)) > 1]
        if separator == ",":
            split = [line for line in split if not _is_last_comma_first(line)]
        if 2 * len(split) > len(lines) or (split and separator == "\t"):
            return separator
    return ""


def _cells(line: str, separator: str) -> list[str]:
    """A rough split, which takes no separator from inside quotes."""
    if separator == " ":
        return re.split(r"\s{2,}", line.strip())
    return re.sub(r'"[^"]*"', lambda cell: cell[0].replace(separator, " "), line[:20_000]).split(separator)


def _headings_in(line: str, separator: str) -> int:
    """How many known headings a separator parts a line into. "Student, Test" is a name."""
    cells = _cells(line, separator)
    known = count_known(cells) if len(cells) > 1 else 0
    return 0 if known == 1 and separator == "," and _is_last_comma_first(line) else known


def _is_last_comma_first(line: str) -> bool:
    """Whether a line's commas are those of a name, as in "King, Jr., Martin", and not a spreadsheet's."""
    return (
        '"' not in line and not re.search(r",(\S|$)", line) and not any(map(looks_like_id, line.split(", ")))
    )


def _unquoted(line: str) -> str:
    """A spreadsheet with one column still quotes a name that has a comma."""
    whole = re.fullmatch(r'"((?:[^"]|"")*)"', line.strip())
    return whole[1].replace('""', '"') if whole else line


def _listed_names(rows: list[Row]) -> list[Row]:
    """Lines as people type them: perhaps numbered, and perhaps with an id before or after each name."""
    if 2 * sum(bool(_LIST_MARK.match(line)) for _, (line,) in rows) > len(rows):
        rows = [
            (n, [line[mark.end() :] if (mark := _LIST_MARK.match(line)) else line]) for n, (line,) in rows
        ]
    split = [(number, _name_and_id(line)) for number, (line,) in rows]
    return split if 2 * sum(len(cells) > 1 for _, cells in split) > len(rows) else rows


def _name_and_id(line: str) -> list[str]:
    """
    >>> _name_and_id("Ada Lovelace <ada@example.org>"), _name_and_id("007123 - Ada Lovelace")
    (['Ada Lovelace', 'ada@example.org'], ['Ada Lovelace', '007123'])
    """
    words = line.split()
    for word, others in ((words[-1], words[:-1]), (words[0], words[1:])):
        if others and looks_like_id(an_id := word.strip("<>()[],;:")):
            return [" ".join(others).strip(" -–,:"), an_id]
    return [line]


def _tidied(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(_filled(rows), _MOST_ROWS + 1))
    if len(kept) > _MOST_ROWS:
        raise too_many_students()
    return kept


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    for number, cells in rows:
        if any(cell.strip() for cell in cells[_MOST_COLUMNS:]):
            raise refused(
                "A roster may have at most {most:,} columns, and the row that starts with {text} has more.",
                most=_MOST_COLUMNS,
                text=quoted(cells[0]),
            )
        if any(letter.isalnum() for cell in cells for letter in cell):  # not empty, nor a ruled line
            yield number, [_as_typed(cell.strip().strip("\ufeff")) for cell in cells[:_MOST_COLUMNS]]


def _as_typed(cell: str) -> str:
    marked = _SPREADSHEET_MARKS.fullmatch(cell)
    return "".join(marked.groups("")) if marked else cell
