"""`LessonLibrary`: the lessons that a class can use, each read once for each save."""

import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from roulette.classroom.coursework import Coursework
from roulette.classroom.editor.own_lessons import OwnLessons
from roulette.classroom.room import Room
from roulette.errors import RouletteError, refused
from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.document import Document
from roulette.lessons.drafts.building import build
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.reading import read_document
from roulette.settings import Settings
from roulette.store.database import Database, StorageError
from roulette.store.lesson_documents import DocumentStore
from roulette.store.own_lessons import OwnLessonRecord

_decoded: dict[str, tuple[str, Document]] = {}  # by lesson: the edition that this process last decoded


class LessonFile(msgspec.Struct, frozen=True):
    """A lesson of the library. A page may send its `name`, and never its `path`."""

    name: str  # as in `AnswerKey.lesson`
    title: str
    summary: str
    path: str  # of its notebook or text file. A lesson that was begun on the console has none
    number: int | None  # of the lesson of ours that it is, or is a copy of
    is_own: bool = False  # whether it was made, changed or dropped on the console

    @property
    def listed_title(self) -> str:
        return f"{self.name}. {self.title}" if self.name.isdecimal() else self.title

    @property
    def is_our_notebook(self) -> bool:
        """Whether its `path` is that of one of ours, which an own copy may stand in the place of."""
        return bool(self.number) and Path(self.path) == files.path_of(find(self.number))

    @property
    def is_ours(self) -> bool:
        return self.is_our_notebook and not self.is_own


def stored_document(database: Database, name: str) -> Document | None:
    """The last save that could be read. It runs nothing, so it is quick enough for every phone."""
    store = DocumentStore(database)
    with database.reading():
        if not (edition := store.reading(name).edition):
            return None
        if _decoded.get(name, ("",))[0] != edition:
            _decoded[name] = edition, Document.from_json(store.document(name))
    return _decoded[name][1]


class LessonLibrary:
    """Ours, the file that the command line `named`, and the teacher's `own` from the console.

    Of lessons with one name, each of those stands in the place of the ones before it.
    """

    def __init__(self, database: Database, settings: Settings, named: LessonFile | None = None) -> None:
        self.named, self._database, self._settings = named, database, settings
        self._store, self._words = DocumentStore(database), settings.words
        self.own = OwnLessons(database)

    def start(self, number_or_file: str | None) -> None:
        """For a new run, whose settings may differ. A teacher's own file is read, to name any fault."""
        self._store.delete_all()
        if number_or_file is None:
            return
        path = files.locate(number_or_file)
        self.named = next((each for each in self._originals() if Path(each.path) == path), None)
        if not self.named:
            save, document = files.save_of(path), read_document(path, self._settings)
            summary = self._words("Your own file, {file}.", file=path.name)
            self.named = LessonFile(document.lesson, document.title, summary, str(path), document.number)
            if not self._published(document.lesson):
                self.keep(document, save)

    def files(self) -> list[LessonFile]:
        found = {file.name: file for file in self._originals()}
        for record in self.own.all():
            found[record.name] = self._own_file(record, found.get(record.name))
        return list(found.values())

    def file(self, name: str) -> LessonFile:
        for file in self.files():
            if file.name == name:
                return file
        raise refused(
            "This lesson is your own, and the console no longer has it. "
            "Drop its file here, or start the class again with --lesson and its file."
        )

    def read(self, name: str) -> Document:
        """The lesson as it was last saved or published, or a refusal.

        It may run a notebook, so hold no transaction.
        """
        file = self.file(name)
        save, before = self._save_of(file), self._store.reading(name)
        if before.tried != save or before.problem:
            try:
                self._keep_unless_overtaken(file, save)
            except StorageError:
                raise
            except RouletteError as error:
                self._store.save_problem(name, save, self._words.of(error))
                raise
        return stored_document(self._database, name) or self.read(name)

    def keep(self, document: Document, save: str = "") -> None:
        self._store.save_document(document.lesson, secrets.token_hex(8), save, document.to_json())

    def problem(self, name: str) -> str:
        """Why the latest save of a lesson could not be read, if it could not."""
        try:
            self.file(name)
        except RouletteError as error:
            return "" if stored_document(self._database, name) else self._words.of(error)
        return self._store.reading(name).problem

    def follow_saves(self, room: Room, in_use: set[str]) -> None:
        """Reads each of these lessons if it has been saved since, and has the class's pages show it."""
        for file in self.files():
            if file.name not in in_use:
                continue
            if saved := self._store.reading(file.name).tried != self._save_of(file):
                with suppress(RouletteError):  # the console shows the `problem`
                    self.read(file.name)
            document, coursework = stored_document(self._database, file.name), Coursework(room)
            if saved or (document and not coursework.has_current(document.key)):
                with room.changing():
                    # The server and a console both do this, and the other may have got a later save.
                    if document := stored_document(self._database, file.name):
                        coursework.use(document.key)

    def _originals(self) -> list[LessonFile]:
        of = self._words.of
        ours = (
            LessonFile(
                str(each.number), of(each.title), of(each.summary), str(files.path_of(each)), each.number
            )
            for each in LESSONS
        )
        return [*ours, *filter(None, [self.named])]

    def _own_file(self, record: OwnLessonRecord, original: LessonFile | None) -> LessonFile:
        title = record.title
        if record.number and title == (ours := find(record.number).title):
            title = self._words.of(ours)
        summary, path = (original.summary, original.path) if original else ("", "")
        return LessonFile(record.name, title, summary, path, record.number, is_own=True)

    def _published(self, name: str) -> str:
        """Names what the teacher last published. Until they have, the original stands."""
        record = self.own.find(name)
        return record.published_digest if record else ""

    def _save_of(self, file: LessonFile) -> str:
        return self._published(file.name) or files.save_of(Path(file.path))

    def _keep_unless_overtaken(self, file: LessonFile, save: str) -> None:
        if published := self._published(file.name):
            document = build(self.own.published(file.name), self._settings).document
        else:
            document = read_document(Path(file.path), self._settings)
        with self._database.writing():
            now = self._store.reading(file.name)
            # Another reader may have kept this very save, and pages would draw a second edition afresh.
            if self._published(file.name) == published and (now.tried != save or now.problem):
                # Marks are kept under the first name, whatever becomes of the title.
                self.keep(msgspec.structs.replace(document, lesson=file.name), save)
