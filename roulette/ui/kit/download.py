"""`Download`: a button that saves a file made at the click."""

from collections.abc import Callable

from anywidget import AnyWidget

from roulette.text.spreadsheet import Rows, to_csv, to_xlsx
from roulette.ui import kit
from roulette.ui.kit.assets import script


class _Saver(AnyWidget):
    _esm = script(__file__, "download")


class Download(kit.Box):
    """A button that saves a file. `make` returns the file's name and content, or None to save nothing."""

    def __init__(self, text: str, make: Callable[[], tuple[str, bytes] | None], classes: str = "") -> None:
        self._make = make
        self._saver = kit.styled(_Saver(), "r-hidden")
        super().__init__(kit.button(text, self._save, classes), self._saver, classes="r-row")

    def _save(self) -> None:
        if made := self._make():
            self._saver.send({"name": made[0]}, [made[1]])


class SpreadsheetDownload(kit.Box):
    """Two buttons for the same rows: CSV, and a workbook that Excel opens in every locale.

    `make` returns the file's name without its ending, and its rows, or None to save nothing.
    """

    def __init__(
        self, text: str, excel_text: str, make: Callable[[], tuple[str, Rows] | None], classes: str = ""
    ) -> None:
        def file(ending: str, write: Callable[[Rows], bytes]) -> tuple[str, bytes] | None:
            made = make()
            return made and (f"{made[0]}.{ending}", write(made[1]))

        super().__init__(
            Download(text, lambda: file("csv", to_csv), classes),
            Download(excel_text, lambda: file("xlsx", to_xlsx), "r-quiet"),
            classes="r-row",
        )
