"""`FileDrop`: takes files from a browser in batches. They are a roster, or a pile of Hand in files."""

from collections.abc import Callable, Sequence
from io import BytesIO

import msgspec
import traitlets
from anywidget import AnyWidget

from roulette.classroom.room import MAX_SEATS
from roulette.lessons.hand_in import MAX_BYTES
from roulette.lessons.homework import Pile, read_files
from roulette.roster.sheets import MAX_BYTES as MAX_ROSTER_BYTES
from roulette.text.messages import Message, message
from roulette.ui.kit.assets import script

MOST_FILES, MOST_MEGABYTES = MAX_SEATS, 20
_OVERSIZED = bytes(MAX_ROSTER_BYTES + 1)  # stands for a file that the browser did not send
_SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".numbers")


class _Batch(msgspec.Struct):
    """A browser's message. The files' contents come beside it, end to end in one buffer.

    The start of a long file comes in earlier messages, which name no file.
    """

    files: list[tuple[str, int | None]] = []  # each one's name and size, or None if it is too big to send
    first: bool = False
    last: bool = False
    roster_wanted: bool = False  # the page was showing the place for a roster
    cut_off: bool = False  # the browser has had no reply, and has given up


class FileDrop(AnyWidget):
    """An unseen widget. Files are dropped anywhere on its page, or chosen by an "r-choose-files" button."""

    _esm = script(__file__, "file_drop")
    # These only spare the browser a vain upload. A roster comes alone.
    limit, limit_alone = (traitlets.Int(most).tag(sync=True) for most in (MAX_BYTES, MAX_ROSTER_BYTES))

    def __init__(
        self, on_pile: Callable[[Pile], None], on_roster: Callable[[list[bytes]], None] | None = None
    ) -> None:
        super().__init__(_dom_classes=("r-hidden",))
        self._on_pile, self._on_roster = on_pile, on_roster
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
            self._hand_over(batch.roster_wanted)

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

    def _hand_over(self, roster_wanted: bool) -> None:
        stream, most = BytesIO(self._contents), len(self._contents)
        files = [
            (name[:255], _OVERSIZED if size is None else stream.read(min(max(size, 0), most)))
            for name, size in self._files
        ]
        self._start()
        if self._on_roster and files and all(_is_roster(*file, roster_wanted) for file in files):
            self._on_roster([content for _, content in files])
        else:
            self._on_pile(read_files(files))


def _is_roster(name: str, content: bytes, roster_wanted: bool) -> bool:
    """A Hand in file is known by its content, since a mail program or a student may have renamed it."""
    if content[:100].lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{") or name.lower().endswith(".json"):
        return False
    return roster_wanted or name.lower().endswith(_SHEETS)
