"""`LessonWorker`: the Python that assets/worker.js runs for a lesson's page, inside the browser."""

import json
import os
import sys
from collections.abc import Iterable

import msgspec

from roulette.lessons.carriers.page_session import PageReply, PageSession
from roulette.lessons.document import Document
from roulette.site.scorm.session import Launch, ScormSession
from roulette.text.words import LANGUAGE_VARIABLE


class _PackageWanted(BaseException):
    """It is no `Exception`, so that no code on the way takes it for a package that cannot be had."""


class _NotYetLoaded:
    """Stops the import of a package that has yet to be loaded, since a browser cannot fetch one meanwhile.

    It is the first of Python's finders, because a package's files are there before they are compiled.
    """

    def __init__(self, packages: Iterable[str]) -> None:
        self.packages = set(packages)

    def find_spec(self, name: str, *_: object) -> None:
        if name in self.packages:
            raise _PackageWanted(name)


class LessonWorker:
    """The session of one page. Every text that goes in or out is JSON.

    `on_offer` names the packages that worker.js can load. Only a SCORM package has a `launch`.
    """

    def __init__(self, document: str, on_offer: str, launch: str = "null") -> None:
        self._document = document
        self._launch: Launch | None = msgspec.json.decode(launch, type=Launch | None)
        self._session: PageSession | None = None
        self._not_yet_loaded = _NotYetLoaded(json.loads(on_offer))
        sys.meta_path.insert(0, self._not_yet_loaded)

    def note_loaded(self, package: str) -> None:
        self._not_yet_loaded.packages.discard(package)

    def answer(self, request: str) -> str:
        """Either the `reply`, or the package that is `wanted` before the request is made again."""
        try:
            self._session = self._session or self._new_session()
            return msgspec.json.encode({"reply": _reply(self._session, request)}).decode()
        except _PackageWanted as wanted:
            return json.dumps({"wanted": wanted.args[0]})

    def _new_session(self) -> PageSession:
        document = Document.from_json(self._document)
        os.environ[LANGUAGE_VARIABLE] = document.words.language_in_force  # as in a page's kernel
        return ScormSession(document, self._launch) if self._launch else PageSession(document)


def _reply(session: PageSession, request: str) -> PageReply:
    words = session.document.words
    try:
        return session.answer(json.loads(request))
    except ModuleNotFoundError as error:
        return PageReply(
            refusal=words("This part needs {package}, which this site lacks.", package=error.name)
        )
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        return PageReply(refusal=words("This part cannot run in a browser. {cause}", cause=cause))
