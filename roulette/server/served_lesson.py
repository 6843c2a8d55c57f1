"""`ServedLesson`: the lesson that `roulette lessons` serves, as its notebook or file was last saved."""

import asyncio
import gzip
from pathlib import Path

from roulette.errors import RouletteError, refused
from roulette.languages import offered_languages
from roulette.lessons.carriers.page import lesson_page
from roulette.lessons.carriers.scripts import with_blocks
from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.document import Document
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.reading import read_document
from roulette.lessons.questions.question import digest_of
from roulette.rules.table import Rules
from roulette.server.scripts import PLOTLY_ROUTE
from roulette.settings import Settings
from roulette.text.words import Words

LOOK_EVERY_SECONDS = 1


class Edition:
    """One save of the lesson. Its page is drawn in a language when somebody first asks for that."""

    def __init__(self, document: Document, teachers: Words) -> None:
        self.document, self._teachers = document, teachers
        self._script = with_blocks(__file__, "pages/lesson_socket")
        # The same after a restart, if the lesson and the program are.
        self.name = digest_of(document.to_json(), self._script)
        self._own_page = self._draw(teachers)
        self._other_pages: dict[Words, asyncio.Future[bytes]] = {}

    async def packed_page(self, words: Words) -> bytes:
        if words == self._teachers:
            return self._own_page
        if words not in self._other_pages:
            self._other_pages[words] = asyncio.ensure_future(asyncio.to_thread(self._draw, words))
        return await asyncio.shield(self._other_pages[words])

    def _draw(self, words: Words) -> bytes:
        transport = {
            "edition": self.name,
            "language": "" if words == self._teachers else words.language,
            "lost": words("The connection is lost. Trying again…"),
            "full": words("Every place is taken. This page will keep trying."),
        }
        page = lesson_page(
            self.document.in_language(words.language),
            self._script,
            plotly_url=f".{PLOTLY_ROUTE}",
            live_widgets="./?view=widget&block={block}",
            languages=offered_languages(self._teachers),
            transport=transport,
        )
        return gzip.compress(page.encode(errors="replace"))


class ServedLesson:
    """Making one runs the notebook, so that a cell which fails is named before any student meets it."""

    def __init__(self, path: Path, settings: Settings) -> None:
        self.path, self._settings, self._words = path, settings, settings.words
        self._check_table(next((entry.number for entry in LESSONS if files.path_of(entry) == path), None))
        self._save = files.save_of(path)
        self.edition = self._read()

    async def follow_saves(self) -> None:
        """A page that is open keeps its edition until it is reloaded."""
        words = self._words
        while True:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            if (save := files.save_of(self.path)) == self._save:
                continue
            self._save = save
            try:
                self.edition = await asyncio.to_thread(self._read)
                said = words("Read {file} again. Students get it when they reload.", file=self.path.name)
            except RouletteError as error:
                said = words("{problem} Students keep the last save that worked.", problem=words.of(error))
            print(said, flush=True)

    def _read(self) -> Edition:
        document = read_document(self.path, self._settings)
        if files.is_lesson_file(self.path) and all(block.kind == "banner" for block in document.blocks):
            raise refused(
                "{file} has nothing to show. Quick questions are asked in a class.", file=self.path.name
            )
        self._check_table(document.number)
        self._name_cells_left_out(document)
        return Edition(document, self._words)

    def _check_table(self, number: int | None) -> None:
        if number and self._settings.table:
            find(number).check(Rules.from_json(self._settings.table))

    def _name_cells_left_out(self, document: Document) -> None:
        for cell in document.cells_left_out:
            said = self._words(
                "The output of cell {number} needs the internet or another file, so students do not see it.",
                number=cell,
            )
            print(said, flush=True)
