"""`LessonLibrary`: the lessons that a class can use, each read from its notebook once for each save."""

import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from roulette.classroom.coursework import Coursework
from roulette.classroom.room import Room
from roulette.errors import RouletteError, refused
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.document import Document
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.reading import read_document
from roulette.settings import Settings
from roulette.store.database import Database, StorageError
from roulette.store.lesson_documents import DocumentStore
from roulette.text.words import Words

_decoded: dict[str, tuple[str, Document]] = {}  # by lesson: the edition that this process last decoded


class LessonFile(msgspec.Struct, frozen=True):
    """A lesson's notebook. A page may send its `name`, and never its `path`."""

    name: str  # as in `AnswerKey.lesson`
    title: str
    summary: str
    path: str
    number: int | None  # of the lesson of ours that it is, or is a copy of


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
    """Ours, and the notebook that the command line `named`. A teacher's copy of ours stands in its place."""

    def __init__(self, database: Database, settings: Settings, named: LessonFile | None = None) -> None:
        self.named, self._database, self._settings = named, database, settings
        self._store, self._words = DocumentStore(database), Words(settings.neutral)

    def start(self, number_or_file: str | None) -> None:
        """For a new run, whose settings may differ. A teacher's own notebook is read, to name any fault."""
        self._store.delete_all()
        if number_or_file is None:
            return
        path = files.locate(number_or_file)
        self.named = next((each for each in self.files() if Path(each.path) == path), None)
        if not self.named:
            save, document = files.save_of(path), read_document(path, self._settings)
            summary = self._words("Your own notebook, {file}.", file=path.name)
            self.named = LessonFile(document.lesson, document.title, summary, str(path), document.number)
            self.keep(document, save)

    def files(self) -> list[LessonFile]:
        of = self._words.of
        ours = (
            LessonFile(
                str(each.number), of(each.title), of(each.summary), str(files.path_of(each)), each.number
            )
            for each in LESSONS
        )
        return list({file.name: file for file in (*ours, *filter(None, [self.named]))}.values())

    def file(self, name: str) -> LessonFile:
        for file in self.files():
            if file.name == name:
                return file
        raise refused(
            "This lesson is a notebook of your own. Start the class again with --lesson and its file."
        )

    def read(self, name: str) -> Document:
        """The lesson as it was last saved, or a refusal. It may run the notebook, so hold no transaction."""
        path = Path(self.file(name).path)
        save, before = files.save_of(path), self._store.reading(name)
        if before.tried != save or before.problem:
            try:
                # Marks are kept under the first name, whatever becomes of the title.
                self.keep(msgspec.structs.replace(read_document(path, self._settings), lesson=name), save)
            except StorageError:
                raise
            except RouletteError as error:
                self._store.save_problem(name, save, self._words.of(error))
                raise
        document = stored_document(self._database, name)
        assert document
        return document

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
            if saved := self._store.reading(file.name).tried != files.save_of(Path(file.path)):
                with suppress(RouletteError):  # the console shows the `problem`
                    self.read(file.name)
            document, coursework = stored_document(self._database, file.name), Coursework(room)
            if saved or (document and not coursework.has_current(document.key)):
                with room.changing():
                    if document:
                        coursework.use(document.key)
