"""`Editor`: a lesson's outline, the form for one part, and its preview."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import msgspec

from roulette.classroom.coursework import Coursework
from roulette.classroom.editor import changes
from roulette.classroom.editor.choosing import chooser_view
from roulette.classroom.editor.class_updates import is_in_use, publish
from roulette.classroom.editor.editing import Editing, Reply, Request
from roulette.classroom.editor.form import PartForm, typing_in
from roulette.classroom.editor.outline import Outline
from roulette.classroom.editor.preview import Preview
from roulette.classroom.editor.widget import EditorWidget
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.errors import RouletteError, refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Block, unknown_action
from roulette.lessons.drafts.blocks import quick_question_of
from roulette.lessons.drafts.building import Built, build
from roulette.lessons.drafts.draft import Draft, Part
from roulette.store.class_work import CourseworkStore
from roulette.store.database import StorageError
from roulette.text.markup import Markup, fragment, tag
from roulette.ui import kit, plain


class _Made(NamedTuple):
    """What a part makes, in a lesson that shows it."""

    lesson: Built
    blocks: list[Block]
    problem: RouletteError | None


class Editor(kit.Box):
    """`notes` are said until the teacher's first move."""

    def __init__(
        self,
        page: LivePage,
        name: str,
        on_done: Callable[[], object],
        part: str = "",
        notes: Sequence[str] = (),
    ) -> None:
        self._page, self._on_done, self._notes, self._words = page, on_done, notes, page.words
        self.editing = Editing(page.library.own, name, page.words, part)
        self.panes, self._preview = EditorWidget(name, self._act), Preview(page)
        self._drawn: Hashable = None
        self._last_built: dict[str, tuple[Draft, Built]] = {}  # by what it was for
        self.update(page.school.room())  # so that the browser has its markup from the start
        super().__init__(self.panes, self._preview, classes="r-editor")

    def update(self, room: Room) -> None:
        """A class that is answering redraws the console all the time, so this seldom draws."""
        editing = self.editing
        record, in_use = editing.own.record(editing.name), is_in_use(room, editing.name)
        if self._drawn != (record, in_use):
            self._draw(room, editing.own.draft(editing.name), in_use, record.has_unpublished_changes)
            self._drawn = record, in_use

    def _act(self, sent: object, picture: bytes) -> Reply:
        page, reply = self._page, {}
        page.alert.text = ""
        try:
            request = msgspec.convert(sent, Request)
            self._notes = ()
            reply = (
                self._publish(request)
                if request.name in ("done", "update")
                else self.editing.act(request, picture)
            )
        except msgspec.ValidationError:
            page.alert.text = self._words.of(unknown_action())
        except RouletteError as error:
            page.alert.text, reply = self._words.of(error), {"try_again": isinstance(error, StorageError)}
        self._drawn = None
        page.redraw()
        return reply

    def _publish(self, request: Request) -> Reply:
        if self.editing.clashes:
            raise refused("Another console changed the same text. Choose which to keep first.")
        publish(self._page, self.editing.name)
        if request.name == "done":
            self._on_done()
        return {}

    def _built(self, draft: Draft, purpose: str) -> Built:
        """Choosing another part changes no draft, and so builds nothing."""
        if purpose not in self._last_built or self._last_built[purpose][0] != draft:
            built = build(changes.with_usable_title(draft), self._page.context.settings)
            self._last_built[purpose] = draft, built
        return self._last_built[purpose][1]

    def _draw(self, room: Room, draft: Draft, in_use: bool, is_changed: bool) -> None:
        editing, words, built = self.editing, self._words, self._built(draft, "outline")
        outline, selected = Outline(draft, built, words), editing.selected_part(draft)
        shown = editing.chooser.candidate if editing.chooser else selected
        made = self._made_by(shown, draft) if shown else _Made(built, [], None)
        if editing.chooser or not selected:
            where = words("It will come after “{part}”.", part=outline.name(selected)) if selected else ""
            middle = chooser_view(editing.chooser, draft, where, words)
        else:
            form = PartForm(selected, draft, made.blocks, made.problem, words)
            middle = form.view(outline, self._is_answered(room, made.blocks))
        self.panes.html = fragment(
            self._toolbar(draft, in_use, is_changed),
            self._notices(draft),
            outline.view(editing.selected),
            middle,
        )
        if made.problem:
            note = words.of(made.problem) if editing.chooser else words("It shows here once it is finished.")
        else:
            note = words("This part has no slide of its own.") if shown else words("A part shows here.")
        self._preview.look_at(shown.id if shown else "", made.lesson.document, made.blocks, note)

    def _made_by(self, part: Part, draft: Draft) -> _Made:
        if part not in draft.parts:
            built = self._built(changes.with_part(draft, part, self.editing.selected), "preview")
        elif part.hidden:
            built = self._built(changes.with_hidden(draft, {part.id}, False), "preview")
        else:
            built = self._built(draft, "outline")
        blocks, problem = built.blocks.get(part.id, []), built.problems.get(part.id)
        if part.kind == "quick" and not problem:
            blocks = [quick_question_of(part, draft).made(1, self._words)]
        return _Made(built, blocks, problem)

    def _is_answered(self, room: Room, blocks: list[Block]) -> bool:
        if not (used := Coursework(room).lesson(self.editing.name)):
            return False
        answered = CourseworkStore(room.database).questions_answered(used.id)
        marks = {used.key.counts_for(question) for question in used.key.questions if question.id in answered}
        return any(block.id in marks for block in blocks)

    def _toolbar(self, draft: Draft, in_use: bool, is_changed: bool) -> Markup:
        own, name, words = self.editing.own, self.editing.name, self._words
        saved = (
            words("Saved. The class does not have these changes yet.")
            if in_use and is_changed
            else words("Saved")
        )
        return plain.row(
            plain.field(words("Title"), changes.TITLE, draft.title, "", **typing_in("")),
            controls.button(words("Undo"), "undo", "r-repeats", off=not own.can_undo(name)),
            controls.button(words("Redo"), "redo", "r-repeats", off=not own.can_redo(name)),
            tag(
                "p",
                classes="r-saved r-muted r-grow",
                data_saved=saved,
                data_unsaved=words("Saving…"),
                data_own_contents=True,
            ),
            in_use
            and controls.button(words("Update the class"), "update", off=not is_changed, data_key="update"),
            controls.button(words("Done"), "done", "r-primary", data_key="done"),
            classes="r-editor-bar",
            data_key="bar",
        )

    def _notices(self, draft: Draft) -> Markup:
        words, problem = self._words, changes.title_problem(draft)
        said = [*map(words.of, self._notes), words.of(problem) if problem else ""]
        return plain.column(
            any(said) and tag("p", " ".join(said)),
            (self._clash(draft, *place) for place in list(self.editing.clashes)),
            classes="r-editor-notices",
            aria_live="assertive",
            data_key="notices",
        )

    def _clash(self, draft: Draft, part: str, field: str) -> Markup:
        words, place = self._words, {"data_part": part, "data_field": field}
        try:
            theirs = changes.typed_in(draft, part, field)
        except RouletteError:
            theirs = ""
        said = words(
            "Another console changed this text while you typed, so yours is not saved. It now reads:"
        )
        return plain.row(
            tag("div", tag("p", said), tag("blockquote", theirs, tabindex=0), classes="r-grow"),
            plain.button(words("Keep mine"), data_action="keep mine", on=None, off=False, **place),
            plain.button(words("Keep theirs"), data_action="keep theirs", on=None, off=False, **place),
        )
