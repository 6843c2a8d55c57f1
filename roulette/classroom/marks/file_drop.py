"""`FileDrop`: takes Hand in files from a browser, in batches, and reads them into one pile."""

from collections.abc import Callable, Sequence
from io import BytesIO

import msgspec
import traitlets
from anywidget import AnyWidget

from roulette.classroom.room import MAX_SEATS
from roulette.lessons.hand_in import MAX_BYTES, Pile, read_files
from roulette.text.messages import message
from roulette.ui.kit.assets import script

MOST_FILES, MOST_MEGABYTES = MAX_SEATS, 20
_OVERSIZED = bytes(MAX_BYTES + 1)  # stands for a file that the browser did not send


class _Batch(msgspec.Struct):
    """A browser's message. The files' contents come beside it, end to end in one buffer."""

    files: list[tuple[str, int | None]] = []  # each one's name and size, or None if it is too big to send
    first: bool = False
    last: bool = False
    cut_off: bool = False  # the browser has had no reply, and has given up


class FileDrop(AnyWidget):
    """An unseen widget. Files are dropped anywhere on its page, or chosen by an "r-choose-files" button."""

    _esm = script(__file__, "file_drop")
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)  # only spares the browser a vain upload

    def __init__(self, on_pile: Callable[[Pile], None]) -> None:
        super().__init__(_dom_classes=("r-hidden",))
        self._on_pile = on_pile
        self._start()
        self.on_msg(self._receive)

    def _start(self) -> None:
        self._pile, self._files, self._bytes = Pile([], []), 0, 0

    def _receive(self, _: object, content: object, buffers: Sequence[bytes]) -> None:
        pile: Pile | None = Pile([], [])
        try:
            pile = self._add(msgspec.convert(content, _Batch), b"".join(buffers))
        except msgspec.ValidationError:
            return
        finally:
            self.send({"more": pile is None})
        if pile is not None:
            self._start()
            self._on_pile(pile)

    def _add(self, batch: _Batch, contents: bytes) -> Pile | None:
        """The pile, once there is no more to come."""
        if batch.cut_off:
            return Pile([], [message("The files did not all arrive. Drop them again.")])
        if batch.first:
            self._start()
        self._files += len(batch.files)
        self._bytes += len(contents)
        if self._files > MOST_FILES or self._bytes > MOST_MEGABYTES * 2**20:
            refusal = message(
                "Drop at most {files:,} files, or {megabytes} MB, at a time.",
                files=MOST_FILES,
                megabytes=MOST_MEGABYTES,
            )
            return Pile([], [refusal])
        stream = BytesIO(contents)
        read = read_files(
            (name[:255], _OVERSIZED if size is None else stream.read(min(max(size, 0), len(contents))))
            for name, size in batch.files
        )
        self._pile.files.extend(read.files)
        self._pile.problems.extend(read.problems)
        return self._pile if batch.last else None
