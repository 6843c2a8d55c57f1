"""`LastPlace`: brings a reloaded console back to the part that it was editing."""

from collections.abc import Callable

import traitlets
from anywidget import AnyWidget

from roulette.ui.kit.assets import script


class LastPlace(AnyWidget):
    """An unseen widget. Its `place` is empty unless the editor shows, since a console may be mirrored."""

    _esm = script(__file__, "last_place")
    place = traitlets.Dict().tag(sync=True)

    def __init__(self, resume: Callable[[str, str], None]) -> None:
        super().__init__(_dom_classes=("r-hidden",))
        self._resume = resume
        self.on_msg(self._receive)

    def _receive(self, _: object, content: object, __: object) -> None:
        match content:
            case {"lesson": str(lesson), "part": str(part)} if lesson.isprintable():
                self._resume(lesson, part)
