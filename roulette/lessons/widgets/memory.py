"""`BrowserMemory`: the browser keeps a student's work, because a page that closes loses its kernel."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import ipywidgets as widgets
import msgspec
import traitlets
from anywidget import AnyWidget

from roulette.lessons.marking import MAX_WRITING, MOST_ENTRIES, Work
from roulette.lessons.questions import AnyQuestion, question_id
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.assets import script
from roulette.ui.kit.confirm import Confirm

MAX_TEXT = 4 * MAX_WRITING
MOST_TEXTS = 500


class BrowserMemory(AnyWidget):
    """Texts by name. It is a `Keeper`, and what comes back is marked again.

    The script also keeps what is being typed, and how far the page is scrolled. Unless the memory
    is `lasting`, it ends with the tab.
    """

    _esm = script(__file__, "memory")
    lesson = traitlets.Unicode().tag(sync=True)
    lasting = traitlets.Bool().tag(sync=True)

    def __init__(self, lesson: str, lasting: bool) -> None:
        super().__init__(lesson=lesson, lasting=lasting, _dom_classes=("r-hidden", "r-lesson-memory"))
        self._kept: dict[str, str] | None = None  # until the browser has sent them
        self._waiting: list[tuple[str, Callable[[str], None]]] = []
        self.on_msg(self._receive)

    def keep(self, name: str, text: str) -> None:
        self.send({"name": name, "text": text})

    def when_recalled(self, name: str, use: Callable[[str], None]) -> None:
        """Calls `use`, now or later, if the browser had a text of that name when the page opened."""
        if self._kept is None:
            self._waiting.append((name, use))
        elif name in self._kept:
            use(self._kept.pop(name))

    def save(self, question: AnyQuestion, work: Work) -> Work:
        self.keep(question.id, msgspec.json.encode(work).decode())
        return work

    def mark(self) -> None:
        return None

    def forget(self) -> None:
        """Erases this lesson's texts, and opens its page afresh."""
        self.send({"forget": True})

    def recall(self, question: AnyQuestion, restore: Callable[[Work], None]) -> None:
        def use(text: str) -> None:
            with suppress(msgspec.DecodeError, UnicodeError):
                work = msgspec.json.decode(text, type=Work)
                restore(Work(work.entries[:MOST_ENTRIES], work.shown))

        self.when_recalled(question.id, use)

    def keep_typing(self, owner: str, piece: widgets.Widget) -> None:
        """The script finds each field by a class, which is also the name that its text is kept under."""
        for place, field in enumerate(_fields(piece)):
            name = question_id("r-typed", owner, str(place))
            field.add_class(name)
            self.when_recalled(name, partial(_retype, field))

    def _receive(self, _: object, content: object, __: object) -> None:
        kept = content.get("kept") if isinstance(content, dict) else None
        if self._kept is None and isinstance(kept, dict) and len(kept) <= MOST_TEXTS:
            self._kept = {
                name: text for name, text in kept.items() if isinstance(text, str) and len(text) <= MAX_TEXT
            }
            for name, use in self._waiting:
                self.when_recalled(name, use)


def start_again_note(words: Words, memory: BrowserMemory) -> widgets.Widget:
    """The next student at a shared computer must be able to tell whose answers these are, and clear them."""
    said = words("This browser keeps your answers. If they are somebody else’s, start again.")
    question = words("Erase this lesson’s answers from this browser? Hand in first, if you need them.")
    start_again = Confirm(words, words("Start again"), question, words("Yes, erase them"), memory.forget)
    return kit.row(kit.paragraph(said, "r-muted r-grow"), start_again, classes="r-start-again")


def _fields(piece: widgets.Widget) -> Iterator[widgets.Widget]:
    if isinstance(piece, widgets.Text | widgets.Textarea):
        yield piece
    for child in getattr(piece, "children", ()):
        yield from _fields(child)


def _retype(field: widgets.Widget, text: str) -> None:
    if not field.disabled:
        field.value = text
