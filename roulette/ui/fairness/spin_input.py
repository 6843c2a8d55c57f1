"""`SpinInput`: a box to paste spins into, and a button to upload them."""

from collections.abc import Callable, Sequence

import msgspec
import traitlets
from anywidget import AnyWidget

from roulette.errors import RouletteError, refused
from roulette.text.words import Words
from roulette.ui.kit.assets import script
from roulette.wheel_tests.reading.files import MAX_FILE_BYTES, check_size


class _UploadPiece(msgspec.Struct):
    id: str
    name: str  # empty for pasted text
    size: int
    offset: int


class SpinInput(AnyWidget):
    """The box for pasting or uploading spins.

    The browser sends them in pieces, since ipywidgets' own controls would send one oversized message.
    """

    _esm = script(__file__, "spin_input")
    limit = traitlets.Int(MAX_FILE_BYTES).tag(sync=True)  # only spares the browser a vain upload
    labels = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        words: Words,
        on_record: Callable[[str, bytes], None],
        on_refusal: Callable[[str, RouletteError], None],
    ) -> None:
        labels = {
            "paste": words("Paste spins"),
            "test": words("Test"),
            "upload": words("Upload a file"),
            "reading": words("Reading…"),
            "sending": words("Sending… {share}", share=f"{{share}}{words.number_format.before_percent}%"),
        }
        super().__init__(labels=labels, _dom_classes=("r-column",))
        self._on_record, self._on_refusal = on_record, on_refusal
        self._received = bytearray()
        self.on_msg(self._receive)

    def _receive(self, _: object, content: object, buffers: Sequence[bytes]) -> None:
        try:
            piece = msgspec.convert(content, _UploadPiece)
        except msgspec.ValidationError:
            return
        try:
            self._add(piece, buffers)
            if len(self._received) == piece.size:
                record, self._received = bytes(self._received), bytearray()
                self._on_record(piece.name, record)
        except RouletteError as error:
            self._received = bytearray()
            self._on_refusal(piece.name, error)
        finally:
            self.send({"id": piece.id, "next": len(self._received)})

    def _add(self, piece: _UploadPiece, buffers: Sequence[bytes]) -> None:
        check_size(piece.size)
        if piece.offset == 0:
            self._received = bytearray()
        data = b"".join(buffers)
        in_place = piece.offset == len(self._received) and piece.offset + len(data) <= piece.size
        if not in_place or (piece.size and not data):
            raise refused("It did not arrive whole. Try again.")
        self._received += data
