"""`FileDrop`: takes files from a browser in batches. They are a lesson, a roster, or Hand in files."""

import re
from collections.abc import Callable, Sequence
from io import BytesIO

import msgspec
import traitlets
from anywidget import AnyWidget

from roulette.classroom.room import MAX_SEATS
from roulette.lessons.drafts.text_file import MAX_MEGABYTES as MAX_LESSON_MEGABYTES
from roulette.lessons.hand_in import MAX_BYTES
from roulette.lessons.homework import Pile, read_files
from roulette.roster.sheets import MAX_BYTES as MAX_ROSTER_BYTES
from roulette.text.messages import Message, message
from roulette.ui.kit.assets import script

MOST_FILES, MOST_MEGABYTES = MAX_SEATS, 20
_MAX_BYTES_ALONE = max(MAX_ROSTER_BYTES, MAX_LESSON_MEGABYTES * 2**20)
_OVERSIZED = bytes(_MAX_BYTES_ALONE + 1)  # stands for a file that the browser did not send
_SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".numbers")
# Either is enough, so that a damaged lesson is still refused as a lesson. UTF-16 is read without its zeros.
_SIGN_OF_A_LESSON = re.compile(
    rb"\A\W*title *:|^marks kept under *:|^\[(text|number|choice|written|bank question)[],]", re.I | re.M
)


class _Batch(msgspec.Struct):
    """A browser's message. The files' contents come beside it, end to end in one buffer.

    The start of a long file comes in earlier messages, which name no file.
    """

    files: list[tuple[str, int | None]] = []  # each one's name and size, or None if it is too big to send
    first: bool = False
    last: bool = False
    roster_wanted: bool = False  # the page was showing the place for a roster
    lesson_wanted: bool = False  # it was showing the lessons
    cut_off: bool = False  # the browser has had no reply, and has given up


class FileDrop(AnyWidget):
    """An unseen widget. Files are dropped anywhere on its page, or chosen by an "r-choose-files" button."""

    _esm = script(__file__, "file_drop")
    # These only spare the browser a vain upload. A roster or a lesson comes alone.
    limit, limit_alone = (traitlets.Int(most).tag(sync=True) for most in (MAX_BYTES, _MAX_BYTES_ALONE))

    def __init__(
        self,
        on_pile: Callable[[Pile], None],
        on_roster: Callable[[list[bytes]], None] | None = None,
        on_lessons: Callable[[list[tuple[str, bytes]]], None] | None = None,
    ) -> None:
        super().__init__(_dom_classes=("r-hidden",))
        self._on_pile, self._on_roster, self._on_lessons = on_pile, on_roster, on_lessons
        self._start()
        self.on_msg(self._receive)

    def _start(self) -> None:
        self._files: list[tuple[str, int | None]] = []
        self._contents = bytearray()

    def _receive(self, _: object, content: object, buffers: Sequence[bytes]) -> None:
        try:
            batch = msgspec.convert(content, _Batch)
        except msgspec.ValidationError:
            self.send({"more": False})
            return
        if batch.first:
            self._start()
        self._files += batch.files
        self._contents += b"".join(buffers)
        problem = self._problem(batch)
        self.send({"more": not (problem or batch.last)})
        if problem:
            self._start()
            self._on_pile(Pile([], [problem]))
        elif batch.last:
            self._hand_over(batch)

    def _problem(self, batch: _Batch) -> Message | None:
        if batch.cut_off:
            return message("The files did not all arrive. Drop them again.")
        if len(self._files) > MOST_FILES or len(self._contents) > MOST_MEGABYTES * 2**20:
            return message(
                "Drop at most {files:,} files, or {megabytes} MB, at a time.",
                files=MOST_FILES,
                megabytes=MOST_MEGABYTES,
            )
        return None

    def _hand_over(self, last: _Batch) -> None:
        stream, most = BytesIO(self._contents), len(self._contents)
        files = [
            (name[:255], _OVERSIZED if size is None else stream.read(min(max(size, 0), most)))
            for name, size in self._files
        ]
        self._start()
        if self._on_lessons and files and all(_is_lesson(*file, last.lesson_wanted) for file in files):
            self._on_lessons(files)
        elif self._on_roster and files and all(_is_roster(*file, last.roster_wanted) for file in files):
            self._on_roster([content for _, content in files])
        else:
            self._on_pile(read_files(files))


def _is_lesson(name: str, content: bytes, lesson_wanted: bool) -> bool:
    """Among the lessons, whatever is neither a spreadsheet nor a Hand in file is meant for one."""
    if _SIGN_OF_A_LESSON.search(content[:10_000].replace(b"\0", b"")):
        return True
    is_sheet = name.lower().endswith(_SHEETS) and not name.lower().endswith(".txt")
    return lesson_wanted and not is_sheet and (name.lower().endswith(".ipynb") or not _is_json(name, content))


def _is_json(name: str, content: bytes) -> bool:
    """A Hand in file is known by its content, since a mail program or a student may have renamed it."""
    return content[:100].lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{") or name.lower().endswith(".json")


def _is_roster(name: str, content: bytes, roster_wanted: bool) -> bool:
    return not _is_json(name, content) and (roster_wanted or name.lower().endswith(_SHEETS))
