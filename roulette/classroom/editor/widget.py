"""`EditorWidget`: carries the editor's markup to the browser, and its requests back."""

from collections.abc import Callable, Sequence

import traitlets
from anywidget import AnyWidget

from roulette.classroom.editor.editing import Reply
from roulette.ui import kit
from roulette.ui.kit.assets import script


class EditorWidget(AnyWidget):
    _esm = script(__file__, "editor")
    html = kit.MarkupTrait().tag(sync=True)
    lesson = traitlets.Unicode().tag(sync=True)  # the browser keeps unsaved text under it
    reply = traitlets.Dict().tag(sync=True)

    def __init__(self, lesson: str, act: Callable[[object, bytes], Reply]) -> None:
        super().__init__(lesson=lesson, _dom_classes=("r-editor-panes",))
        self._act = act
        self.on_msg(self._receive)

    def _receive(self, _: object, content: object, buffers: Sequence[bytes]) -> None:
        if isinstance(content, dict):
            reply: Reply = {"try_again": True}
            with self.hold_sync():
                try:
                    reply = self._act(content, b"".join(buffers))
                finally:  # or the page would wait
                    self.reply = reply | {"to": content.get("number")}
