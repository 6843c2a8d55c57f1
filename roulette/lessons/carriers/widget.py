"""Blocks as Jupyter widgets."""

import secrets
from collections.abc import Callable
from itertools import chain

import ipywidgets as widgets
import msgspec
import traitlets

from roulette.lessons.blocks.block import Block
from roulette.lessons.carriers.scripts import with_blocks
from roulette.lessons.document import Document
from roulette.lessons.questions.question import Question
from roulette.lessons.student_copy import Reply, StudentCopy
from roulette.text.markup import Markup
from roulette.ui import kit
from roulette.ui.kit.plot import PlotlyWidget
from roulette.ui.kit.shell import Frame


class BlockWidget(PlotlyWidget):
    """Shows the markup of a block, and hands each action to `act`. The browser is sent nothing else."""

    _esm = with_blocks(__file__, "widget")
    html = kit.MarkupTrait().tag(sync=True)
    lesson = traitlets.Unicode().tag(sync=True)  # widgets with the same one share their unsent text

    def __init__(self, act: Callable[[object], Reply] = lambda _: Reply(), lesson: str = "") -> None:
        super().__init__(lesson=lesson, _dom_classes=("r-blocks",))
        self._act = act
        self.on_msg(self._receive)

    def show(self, markup: Markup) -> None:
        self.html = markup

    def _receive(self, _: object, content: object, __: object) -> None:
        if isinstance(content, dict) and "action" in content:
            reply = Reply()
            try:
                reply = self._act(content["action"])
            finally:  # or the block would wait for ever
                self.send(
                    {"to": content.get("number"), "reply": msgspec.structs.asdict(reply) | {"views": {}}}
                )


class LessonBlock(kit.Box):
    """What a method of `Lesson` returns: one of its blocks, in the house style."""

    def __init__(self, block: Block, lesson: "LessonWidgets", *children: widgets.Widget) -> None:
        self.block, self.lesson, self.document = block, lesson, lesson.student_copy.document
        super().__init__(*children, classes="r-app r-lesson")


class LessonWidgets:
    """The widgets of one `Lesson`, which follow its student's copy."""

    def __init__(self, student_copy: StudentCopy) -> None:
        self.student_copy, self._name = student_copy, secrets.token_hex(8)
        self._shown: dict[str, list[BlockWidget]] = {}
        self._withheld: frozenset[str] = frozenset()  # fingerprints
        self._style = Frame().children[0]  # shared, so that the stylesheet is sent once

    def add(self, block: Block, document: Document) -> LessonBlock:
        """`document` is the lesson with `block` in it."""
        if isinstance(block, Question) and block.fingerprint in self._withheld:
            return LessonBlock(block, self)
        self.student_copy.revise(document)
        widget = BlockWidget(self._act, self._name)
        self._shown.setdefault(block.id, []).append(widget)
        for each in document.blocks:
            if each.is_affected_by(block, self.student_copy.context):
                self._show(each, self.student_copy.view(each))
        return LessonBlock(block, self, self._style, widget)

    def withhold(self) -> None:
        """Empties the lesson, and shows none of its questions again. Trying one would give up its answer."""
        document = self.student_copy.document
        self._withheld = frozenset(question.fingerprint for question in document.key.questions)
        self.student_copy.revise(msgspec.structs.replace(document, blocks=()))
        for widget in chain.from_iterable(self._shown.values()):
            widget.show(Markup())
        self._shown.clear()

    def _act(self, sent: object) -> Reply:
        reply = self.student_copy.act(sent)
        for block_id, view in reply.views.items():
            self._show(self.student_copy.document.block(block_id), Markup(view))
        return reply

    def _show(self, block: Block, view: Markup) -> None:
        for widget in self._shown[block.id]:
            widget.show(block.framed(view))
