"""A user's file as a workbook's sheets or as text. Its content decides, since files are often misnamed."""

from collections.abc import Callable, Iterator
from os import PathLike, fsdecode, fstat
from pathlib import Path

from roulette.errors import refused
from roulette.grids.rows import Row
from roulette.text.decoding import decoded

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx; the old .xls, which gets a clear refusal


def read_file(path: str | PathLike[str], most_bytes: int, check_size: Callable[[int], None]) -> bytes:
    """A file's content. `check_size` must refuse more than `most_bytes`, which are never read."""
    name = fsdecode(path)
    try:
        with Path(name).expanduser().open("rb") as file:
            size = fstat(file.fileno()).st_size
            content = file.read(most_bytes + 1) if size <= most_bytes else b""  # a pipe has no size
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise refused("Cannot read {path}: {reason}.", path=repr(name[:200]), reason=reason) from None
    check_size(size)
    return content


def sheets_or_text(content: bytes, padded_numbers: bool = False) -> dict[str, Iterator[Row]] | str:
    """The rows of each of a workbook's sheets, or else the file's text.

    With `padded_numbers`, a cell that holds 7123 and is formatted to show 007123 is read as it shows.
    """
    if content.startswith(_WORKBOOK_SIGNATURES):
        try:
            from roulette.grids.workbooks import workbook_sheets
        except ImportError:  # pyproject.toml leaves its reader out where that has no wheel
            raise refused("This computer cannot read workbooks. Save the sheet as CSV (UTF-8).") from None
        return workbook_sheets(content, padded_numbers)
    if "\0" in (text := decoded(content)):
        raise refused("This is not a text file or an .xlsx workbook. Save it as CSV (UTF-8).")
    return text
