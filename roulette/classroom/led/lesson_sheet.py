"""`LessonSheet`: one lesson on the Lessons tab, with the ways to teach it and to change it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import ipywidgets as widgets

from roulette.classroom.editor import lesson_files
from roulette.classroom.editor.class_updates import publish
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonFile
from roulette.classroom.pages.page import LivePage
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.confirm import Confirm
from roulette.ui.kit.download import Download

Lead = Callable[[str, bool], object]  # takes a lesson's name, and whether it is for their own pace


class LessonSheet(kit.Box):
    def __init__(
        self, page: LivePage, lesson: LessonFile, lead: Lead, edit: Callable[[str], object], is_open: bool
    ) -> None:
        self._page, self._lesson, self._lead, words = page, lesson, lead, page.words
        about = words(
            "It goes on the projector, from where this class left it. You put its questions to the phones."
        )
        whole_room = words(
            "Each student works through all of it on their phone. The projector shows progress."
        )
        if is_open:
            aside = words(
                "It is open, so students can choose it on their phones. Closing keeps every answer."
            )
            open_or_close = page.action(
                words("Close the lesson"), lambda: self._front().close_lesson(lesson.name)
            )
        else:
            aside = words("Students can choose it on their phones, while the room carries on as it is.")
            open_or_close = page.action(words("Open for catching up"), self._open_for_catching_up)
        self.edit = page.action(words("Edit"), partial(edit, lesson.name))
        super().__init__(
            kit.row(
                kit.styled(kit.heading(lesson.title), "r-grow"),
                self.edit,
                *(self._own_buttons() if lesson.is_own else ()),
            ),
            kit.paragraph(_summary(lesson, words), "r-lead"),
            kit.heading(words("In class"), 3),
            _way(page.action(words("Lead from the front"), partial(self._begin, False), "r-primary"), about),
            _way(page.action(words("Open at their own pace"), partial(self._begin, True)), whole_room),
            _way(open_or_close, aside),
            kit.heading(words("On paper"), 3),
        )

    def _own_buttons(self) -> list[widgets.Widget]:
        page, words, lesson = self._page, self._page.words, self._lesson
        if lesson.path:
            texts = (
                words("Go back to the original"),
                words("Every answer and mark is kept. For your copy again, press Edit and then Undo."),
                words("Go back"),
            )
            give_up = partial(lesson_files.go_back_to_original, page, lesson.name)
        else:
            texts = (
                words("Delete the lesson"),
                words(
                    "Every answer and mark is kept. The lesson is gone for good, unless you have its file."
                ),
                words("Delete it"),
            )
            give_up = partial(lesson_files.delete_lesson, page, lesson.name)
        confirm = Confirm(words, *texts, partial(page.attempt, give_up), "r-quiet")
        return [Download(words("Download"), self._file), confirm]

    def _file(self) -> tuple[str, bytes] | None:
        with self._page.alert.catching(self._page.words):
            return lesson_files.as_file(self._page, self._lesson.name)
        return None

    def _front(self) -> FrontOfClass:
        return FrontOfClass(self._page.school.room())

    def _begin(self, own_pace: bool) -> None:
        publish(self._page, self._lesson.name)
        self._lead(self._lesson.name, own_pace)

    def _open_for_catching_up(self) -> None:
        publish(self._page, name := self._lesson.name)
        self._front().open_for_catching_up(self._page.library.read(name).key)


def _way(button: widgets.Button, about: str) -> kit.Box:
    return kit.row(button, kit.paragraph(about, "r-muted r-grow"), classes="r-way")


def _summary(lesson: LessonFile, words: Words) -> str:
    if not lesson.is_own:
        return lesson.summary
    if lesson.is_our_notebook:
        return words("Your own copy. It stands in the place of our lesson {number}.", number=lesson.number)
    if lesson.path:
        return words(
            "Your own copy. It is used in place of {file}, until you go back to the original.",
            file=Path(lesson.path).name,
        )
    return words("Your own lesson. It is kept for all your classes.")
