"""How a lesson comes to be the teacher's own, how it leaves as a file, and how it is given up."""

from itertools import count
from pathlib import Path

from msgspec.structs import replace

from roulette.classroom.coursework import QUICK
from roulette.classroom.editor.class_updates import is_in_use, publish
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonFile
from roulette.classroom.pages.page import LivePage
from roulette.errors import refused
from roulette.lessons.authoring import MAX_TITLE
from roulette.lessons.drafts.copying import copy_of
from roulette.lessons.drafts.draft import Draft, new_draft, new_lesson_name
from roulette.lessons.drafts.file_writing import tidied
from roulette.lessons.drafts.language import WrittenIn
from roulette.lessons.drafts.text_file import read_draft, read_lesson, write_draft
from roulette.lessons.notebooks.files import content_of, is_lesson_file
from roulette.lessons.paper.handout import TITLE_IN_FILE_NAME
from roulette.names import as_file_name

_ROOM_FOR_A_NUMBER = len(" (999)")


def begin_lesson(page: LivePage) -> str:
    """Returns the name of a new lesson with nothing in it."""
    draft = new_draft(_unused_title(page, page.words("Untitled lesson")), WrittenIn.of(page.words))
    page.library.own.add(draft)
    publish(page, draft.lesson)
    return draft.lesson


def make_copy(page: LivePage, name: str) -> list[str]:
    """Unless the teacher has one. Returns a message for each thing that only the original can hold."""
    if (lesson := page.library.file(name)).is_own:
        return []
    document = page.library.read(name)
    draft, left_out = (text, []) if (text := draft_in_file(lesson)) else copy_of(document)
    with page.school.database.writing():
        if not page.library.own.find(name):  # another console may have made one meanwhile
            page.library.own.add(replace(draft, lesson=name))
    if not left_out:  # it is the same lesson, so a class that is using it sees no change
        publish(page, name)
    return left_out


def draft_in_file(lesson: LessonFile) -> Draft | None:
    """A text file has more than its document does: hidden parts, and quick questions."""
    path = Path(lesson.path)
    return read_draft(content_of(path), path.name) if is_lesson_file(path) else None


def as_file(page: LivePage, name: str) -> tuple[str, bytes]:
    if not is_in_use(page.school.room(), name):
        publish(page, name)  # so that Hand in files from this file are marked by it
    draft = page.library.own.ready(name)
    stem = as_file_name(page.library.file(name).title.lower(), TITLE_IN_FILE_NAME) or "lesson"
    return f"{stem}.txt", write_draft(tidied(draft)).encode()


def dropped_draft(page: LivePage, files: list[tuple[str, bytes]]) -> Draft:
    if len(files) > 1:
        raise refused("Drop one lesson file at a time.")
    ((name, content),) = files
    if name.lower().endswith(".ipynb"):
        raise refused("A notebook is a program. To use it, start the class with --lesson and its file.")
    read_lesson(content, name, page.context.settings)  # refuses a part that is wrong, with its line
    draft = read_draft(content, name)
    return replace(draft, lesson=new_lesson_name()) if draft.lesson == QUICK else draft


def take(page: LivePage, draft: Draft, beside: bool = False) -> str:
    """In the place of any lesson of the same name, or else `beside` it. Returns its name."""
    if beside:
        draft = replace(draft, lesson=new_lesson_name())
    if all(lesson.name != draft.lesson for lesson in page.library.files()):
        draft = replace(draft, title=_unused_title(page, draft.title))
    page.library.own.add(draft)
    publish(page, draft.lesson)
    return draft.lesson


def go_back_to_original(page: LivePage, name: str) -> None:
    page.library.own.set_aside(name)
    publish(page, name)


def delete_lesson(page: LivePage, name: str) -> None:
    """Each class keeps its own copy of the questions, and so its marks."""
    with (room := page.school.room()).changing():
        FrontOfClass(room).close_lesson(name)
        if is_in_use(room, name):
            FrontOfClass(room).put_away()
        page.library.own.delete(name)


def _unused_title(page: LivePage, title: str) -> str:
    taken = {lesson.title for lesson in page.library.files()}
    numbered = (f"{title[: MAX_TITLE - _ROOM_FOR_A_NUMBER]} ({number})" for number in count(2))
    return next(each for each in numbered if each not in taken) if title in taken else title
