"""A class's lessons in a student's language. The class stores them in its teacher's."""

from functools import lru_cache

from roulette.classroom.coursework import UsedLesson
from roulette.classroom.library import stored_document
from roulette.lessons.document import Document
from roulette.store.database import Database
from roulette.text.words import Words


def translated(document: Document, words: Words) -> Document:
    """Made once for each language, so that `is` tells whether a phone still has the latest."""
    if words.language_in_force == document.words.language_in_force:
        return document
    return _translated(id(document), document, words.language_in_force)


def title_of(lesson: UsedLesson, database: Database, words: Words) -> str:
    document = stored_document(database, lesson.key.lesson)
    return translated(document, words).title if document else lesson.key.title


@lru_cache(maxsize=64)
def _translated(_: int, document: Document, language: str) -> Document:
    """It takes the document's `id`, since equal ones can differ: 34 and 34.0."""
    return document.in_language(language)
