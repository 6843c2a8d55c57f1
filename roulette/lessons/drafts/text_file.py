"""A lesson as one text file, which holds no code. docs/teachers/lesson-files.md gives its form."""

from roulette.errors import refused
from roulette.lessons.document import Document
from roulette.lessons.drafts.building import build
from roulette.lessons.drafts.draft import Draft
from roulette.lessons.drafts.file_reading import Reading, at_line, read_text
from roulette.lessons.drafts.file_writing import write_draft as write_draft
from roulette.lessons.drafts.language import WrittenIn, read_otherwise
from roulette.settings import Settings
from roulette.text.decoding import decoded
from roulette.text.words import Words

MAX_MEGABYTES = 16
_OTHER_FORMATS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")  # Word's three, and PDF


def read_draft(content: bytes, name: str) -> Draft:
    """Refuses a damaged file with its line. A part that is only unfinished is kept, for the editor."""
    return _reading(content, name).draft


def read_lesson(content: bytes, name: str, settings: Settings | None = None) -> Document:
    """The lesson itself. A part that is unfinished or wrong is refused too, with its line."""
    draft, lines = _reading(content, name)
    if ("", "language") not in lines:
        _refuse_doubtful_numbers(Reading(draft, lines), name, (settings or Settings()).words)
    with at_line(lines["", "title"], name):
        built = build(draft, settings)
    for part_id, problem in built.problems.items():
        with at_line(lines.get((part_id, getattr(problem, "field", "")), lines[part_id, ""]), name):
            raise problem
    return built.document


def _refuse_doubtful_numbers(reading: Reading, name: str, console: Words) -> None:
    """A file that names no language is in English, unless this teacher wrote it and meant something else."""
    for part in reading.draft.parts:
        for field, typed in part.typed_numbers.items():
            if number := read_otherwise(typed, console.number_format):
                with at_line(reading.lines[part.id, field], name):
                    raise refused(
                        "{number} can be read in two ways. "
                        "Under the title, add the line “{own}” or “{english}”.",
                        number=number,
                        own=f"Language: {WrittenIn.of(console).language}",
                        english="Language: en",
                    )


def _reading(content: bytes, name: str) -> Reading:
    if len(content) > MAX_MEGABYTES * 2**20:
        raise refused("{file} is over {most} MB, and so is no lesson file.", file=name, most=MAX_MEGABYTES)
    if content.startswith(_OTHER_FORMATS):
        raise refused("{file} is not plain text. Save it again, as Plain Text (.txt).", file=name)
    return read_text(decoded(content), name)
