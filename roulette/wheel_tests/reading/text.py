"""Text as numbered rows of cells. Rows are made one at a time, so a long file costs little memory."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from roulette.grids.rows import SEPARATORS, Row, delimited
from roulette.wheel_tests.reading.record import is_value

ANY_SEPARATOR = re.compile(r"[\s,;|]+")
_SPACES = re.compile(r"\s+[-–=:]\s+|:?\s+")
_DECIMAL_COMMA = re.compile(r"\d+,0+")
_DASHED = re.compile(r"(\d{1,3}-){3,}\d{0,3}")
# A comment (but not the heading "#"), a code fence, a ruled line, or nothing.
_NOT_DATA = re.compile(r"# (?! *[|,;\t])|```|[-=|+: ]{3,}$|[\s;,]*+--[\s;,]*$|[\s\[\]]*$")
_LEADER = re.compile(r"(?<=\w)[ :]*+(?:[._·]{3,}+|…++|-{3,}+) *+(?=\w)")  # as in "Red ...... 41"
_SAMPLE_LINES = 200
_LONG_LINE = 100_000


def text_rows(text: str, on_comment: Callable[[int, list[str]], None]) -> Iterator[Row]:
    """Every row that has something in it."""
    lines = _lines(text, on_comment)
    head = list(islice(lines, _SAMPLE_LINES))
    if 2 * sum(bool(_LEADER.search(line)) and not re.search(r"[,;\t]", line) for _, line in head) > len(head):
        return ((number, _LEADER.split(line.strip())) for number, line in chain(head, lines))
    separator = _separator([line[:2000].strip() for _, line in head])
    lines = chain(head, lines)
    if separator is None:
        return ((number, [line.strip()]) for number, line in lines)
    lines = _shortened(lines, separator)
    if separator == " ":
        return ((number, _spaced_cells(line.strip())) for number, line in lines)
    if '"' in text:
        return delimited(lines, separator)
    ending = f"{separator} \n"
    return ((number, kept.split(separator)) for number, line in lines if (kept := line.rstrip(ending)))


def _lines(text: str, on_comment: Callable[[int, list[str]], None]) -> Iterator[tuple[int, str]]:
    stream = io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8-sig")
    for number, line in enumerate(stream, start=1):
        if not _NOT_DATA.match(line):
            yield number, line.replace("\xa0", " ")
        elif line.startswith("#"):
            on_comment(number, [line])


def _separator(lines: list[str]) -> str | None:
    """The one that most values stand beside. A title has few values, so it has little say."""
    if sum(bool(_DECIMAL_COMMA.fullmatch(line)) for line in lines) > max(2, 0.8 * len(lines) - 3):
        return None
    if 2 * sum(bool(_DASHED.fullmatch(line)) for line in lines) >= max(1, len(lines)):
        return "-"
    votes = [sum(map(is_value, ANY_SEPARATOR.split(line))) for line in lines]
    for separator in (*SEPARATORS, " "):  # a date has spaces, whatever separates the cells
        beside = sum(vote for vote, line in zip(votes, lines, strict=True) if separator in line)
        if beside and 2 * beside >= sum(votes):
            return separator
    return None


def _spaced_cells(line: str) -> list[str]:
    """Where columns are lined up with spaces, a heading may have a single space inside it."""
    aligned_header = "  " in line and not any(map(is_value, line.split()))
    return re.split(r"\s{2,}", line) if aligned_header else _SPACES.split(line)


def _shortened(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[tuple[int, str]]:
    """A whole record may be on one line, which is then split in stretches."""
    for number, line in lines:
        start = 0
        while (end := line.find(separator, start + _LONG_LINE)) > 0:
            yield number, line[start:end]
            start = end + 1
        yield number, line[start:]
